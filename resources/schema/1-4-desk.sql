ALTER TABLE learners ADD COLUMN number TEXT NOT NULL DEFAULT '';

-- The id of a shipped lesson, of a user's own, or of an assignment.
ALTER TABLE takes ADD COLUMN lesson TEXT;

ALTER TABLE takes ADD COLUMN comment TEXT NOT NULL DEFAULT '';

-- The engine's score stays in `overall`, and its flags in `assessments`.
ALTER TABLE takes ADD COLUMN teacher_score REAL;

ALTER TABLE takes ADD COLUMN rulings TEXT NOT NULL DEFAULT '[]';

-- The percentage of checks that passed, after the teacher's rulings.
ALTER TABLE takes ADD COLUMN sounds_right REAL;

CREATE INDEX takes_by_time ON takes (time);

CREATE INDEX takes_by_lesson ON takes (lesson, learner_id);

-- Each sound of a scored take, with the teacher's rulings applied and without omitted words.
CREATE TABLE sound_tallies (
    take_id INTEGER NOT NULL REFERENCES takes ON DELETE CASCADE,
    label TEXT NOT NULL,
    said INTEGER NOT NULL,
    flagged INTEGER NOT NULL,
    score_sum REAL NOT NULL,
    PRIMARY KEY (take_id, label)
) WITHOUT ROWID;

CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL
);

CREATE TABLE class_members (
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    PRIMARY KEY (class_id, learner_id)
);

-- The UUIDs of learners who were merged into another, so that their next bundle finds its place.
CREATE TABLE learner_aliases (
    uuid TEXT PRIMARY KEY,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE
);

CREATE TABLE pins (
    learner_id INTEGER PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    hash TEXT NOT NULL
);

CREATE TABLE teacher_password (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    hash TEXT NOT NULL
);

-- `lesson` is a copy, so that editing the original does not change work that has been set.
CREATE TABLE assignments (
    uuid TEXT PRIMARY KEY,
    lesson TEXT NOT NULL,
    due TEXT NOT NULL,
    strictness TEXT NOT NULL,
    counts TEXT NOT NULL CHECK (counts IN ('first', 'best', 'last')),
    set_here INTEGER NOT NULL,
    class_id INTEGER REFERENCES classes ON DELETE SET NULL
);

CREATE TABLE hand_ins (
    assignment TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    time TEXT NOT NULL,
    PRIMARY KEY (assignment, learner_id)
);

CREATE TABLE model_voices (
    text TEXT NOT NULL,
    language TEXT NOT NULL,
    rate INTEGER NOT NULL,
    samples BLOB NOT NULL,
    PRIMARY KEY (text, language)
);
