-- Each learner's habits as they were last worked out, so that a class's need not be again.
-- `basis` is a digest of what they came from. The row goes with its newest result, and so with
-- its learner, and it does not travel in a bundle.
CREATE TABLE known_habits (
    learner INTEGER NOT NULL,
    language TEXT NOT NULL,
    newest INTEGER NOT NULL REFERENCES assessments ON DELETE CASCADE,
    basis TEXT NOT NULL,
    habits TEXT NOT NULL,
    PRIMARY KEY (learner, language)
);

CREATE INDEX known_habits_by_result ON known_habits (newest);
