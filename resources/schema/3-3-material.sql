-- A learner's personal dictionary: corrections that hold in every text.
CREATE TABLE own_readings (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    language TEXT NOT NULL,
    written TEXT NOT NULL COLLATE NOCASE,
    reading TEXT NOT NULL,
    accents TEXT NOT NULL,
    PRIMARY KEY (learner_id, language, written)
);

-- A native speaker's sentences, which are the models of a lesson for shadowing. They are no takes.
CREATE TABLE clips (
    text TEXT NOT NULL,
    lesson TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE,
    rate INTEGER NOT NULL,
    samples BLOB NOT NULL,
    PRIMARY KEY (lesson, text)
);
