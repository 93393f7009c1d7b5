-- A teacher's right or wrong on a take that they have heard. Never the tutor's own suggestion.
CREATE TABLE teacher_marks (
    take_id INTEGER PRIMARY KEY REFERENCES takes ON DELETE CASCADE,
    is_right INTEGER NOT NULL CHECK (is_right IN (0, 1))
);

-- The `model_version` of the engine that last scored a take on this computer, or tried to.
ALTER TABLE takes ADD COLUMN checked_version TEXT;

-- Set only where a take keeps an older result, as marked homework does. Trends read these.
ALTER TABLE takes ADD COLUMN latest_overall REAL;

ALTER TABLE takes ADD COLUMN latest_engine TEXT;

ALTER TABLE takes ADD COLUMN latest_version TEXT;

-- The result behind those three columns.
CREATE TABLE latest_results (
    take_id INTEGER PRIMARY KEY REFERENCES takes ON DELETE CASCADE,
    assessment TEXT NOT NULL
);

-- What each earlier engine made of a take that has been scored again.
CREATE TABLE earlier_results (
    take_id INTEGER NOT NULL REFERENCES takes ON DELETE CASCADE,
    engine_version TEXT NOT NULL,
    assessment TEXT NOT NULL,
    UNIQUE (take_id, engine_version)
);

-- What a calibration reads of a take's sound, so that a new one need not hear it again.
CREATE TABLE sketches (
    take_id INTEGER PRIMARY KEY REFERENCES takes ON DELETE CASCADE,
    engine_version TEXT NOT NULL,
    sketch BLOB NOT NULL
);

-- The rows that `tutor calibrate` was given, kept to learn from again after an update.
CREATE TABLE marked_samples (
    digest TEXT PRIMARY KEY,
    language TEXT NOT NULL,
    speaker TEXT NOT NULL,
    mark REAL NOT NULL,
    kind TEXT NOT NULL,
    entry TEXT NOT NULL,
    engine_version TEXT NOT NULL,
    assessment TEXT NOT NULL,
    sketch BLOB NOT NULL
);

CREATE TABLE sample_sounds (
    digest TEXT PRIMARY KEY REFERENCES marked_samples ON DELETE CASCADE,
    rate INTEGER NOT NULL,
    samples BLOB NOT NULL
);

-- The arrays of a calibration, as npz. Those made by 0.2 have their weights in `calibration`.
ALTER TABLE calibrations ADD COLUMN arrays BLOB;

-- The latest test of what an engine could learn from the marks in a language.
CREATE TABLE trials (
    language TEXT NOT NULL,
    engine_version TEXT NOT NULL,
    trial TEXT NOT NULL,
    PRIMARY KEY (language, engine_version)
);

-- Where the teacher has asked the tutor to learn, or not to.
CREATE TABLE learning_choices (
    language TEXT PRIMARY KEY,
    wanted INTEGER NOT NULL
);
