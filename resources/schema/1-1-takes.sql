CREATE TABLE learners (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL
);

CREATE TABLE takes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid TEXT NOT NULL UNIQUE,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    time TEXT NOT NULL,
    text TEXT NOT NULL,
    language TEXT NOT NULL,
    corrections TEXT NOT NULL,
    source TEXT NOT NULL CHECK (source IN ('microphone', 'file')),
    seconds REAL NOT NULL,
    status TEXT NOT NULL DEFAULT 'unscored',
    overall REAL,
    engine TEXT,
    model_version TEXT
);

CREATE INDEX takes_by_learner ON takes (learner_id, time);

-- Kilobytes of JSON a take, kept apart so that lists and totals read only small rows.
CREATE TABLE assessments (
    take_id INTEGER PRIMARY KEY REFERENCES takes ON DELETE CASCADE,
    options TEXT NOT NULL,
    assessment TEXT NOT NULL
);

CREATE TABLE readings (
    text TEXT NOT NULL,
    language TEXT NOT NULL,
    corrections TEXT NOT NULL,
    PRIMARY KEY (text, language)
);
