-- Lessons that users made. One with no owner is a teacher's.
CREATE TABLE lessons (
    id TEXT PRIMARY KEY,
    owner_id INTEGER REFERENCES learners ON DELETE CASCADE,
    language TEXT NOT NULL,
    title TEXT NOT NULL,
    items TEXT NOT NULL
);

-- When each text that a learner has said is due again, by FSRS. Deleting the take that was
-- reviewed last forgets the text.
CREATE TABLE cards (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    language TEXT NOT NULL,
    text TEXT NOT NULL,
    take_id INTEGER NOT NULL REFERENCES takes ON DELETE CASCADE,
    reviewed TEXT NOT NULL,
    due TEXT NOT NULL,
    memory TEXT NOT NULL,
    PRIMARY KEY (learner_id, language, text)
);

CREATE INDEX cards_by_due ON cards (learner_id, language, due);

CREATE INDEX cards_by_take ON cards (take_id);

-- The latest day's set, kept so that it does not change as the learner works through it.
CREATE TABLE daily_sets (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    language TEXT NOT NULL,
    day TEXT NOT NULL,
    picks TEXT NOT NULL,
    PRIMARY KEY (learner_id, language)
);

-- The latest listening quiz on each pair.
CREATE TABLE quizzes (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    correct INTEGER NOT NULL,
    asked INTEGER NOT NULL,
    PRIMARY KEY (learner_id, lesson)
);
