ALTER TABLE learners ADD COLUMN email TEXT NOT NULL DEFAULT '';

ALTER TABLE assignments ADD COLUMN instructions TEXT NOT NULL DEFAULT '';

-- The name of the closed term that it belongs to. The present term has none.
ALTER TABLE classes ADD COLUMN term TEXT NOT NULL DEFAULT '';

ALTER TABLE assignments ADD COLUMN term TEXT NOT NULL DEFAULT '';

-- A mark that a teacher has given, which no rescoring moves, or only a comment.
-- It names its homework, so that it can be read on a computer that lacks the assignment.
CREATE TABLE marks (
    assignment TEXT NOT NULL,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    title TEXT NOT NULL,
    due TEXT NOT NULL,
    mark REAL CHECK (mark BETWEEN 0 AND 100),
    comment TEXT NOT NULL,
    PRIMARY KEY (assignment, learner_id)
);

-- What a teacher decided on an item that has no take: it counts as 0, or is left out of the mark.
CREATE TABLE missing_items (
    assignment TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    item INTEGER NOT NULL,
    excused INTEGER NOT NULL,
    PRIMARY KEY (assignment, learner_id, item)
);

CREATE TABLE saved_phrases (text TEXT PRIMARY KEY);

-- One collecting of a zip or a folder, which can be undone.
CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    name TEXT NOT NULL,
    time TEXT NOT NULL
);

-- `participant` is Moodle's number for the sender. `problem` is empty unless the file is unusable.
-- `samples`, at 16 kHz, is what the teacher may need to hear: the speech that became no take.
CREATE TABLE sent_files (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    learner_id INTEGER REFERENCES learners ON DELETE CASCADE,
    name TEXT NOT NULL,
    digest TEXT NOT NULL,
    time TEXT NOT NULL,
    participant TEXT NOT NULL,
    problem TEXT NOT NULL,
    dismissed INTEGER NOT NULL,
    samples BLOB NOT NULL
);

-- Where in its file a take was said. It is `doubtful` if it may be other speech.
CREATE TABLE found_takes (
    take_id INTEGER PRIMARY KEY REFERENCES takes ON DELETE CASCADE,
    file_id INTEGER NOT NULL REFERENCES sent_files ON DELETE CASCADE,
    start REAL NOT NULL,
    doubtful INTEGER NOT NULL
);

CREATE INDEX found_takes_by_file ON found_takes (file_id);

-- Learners whom an import added, and who go with it if they have nothing else.
CREATE TABLE imported_learners (
    learner_id INTEGER PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE
);

-- So that collecting a hand-in again does not bring a deleted take back.
CREATE TABLE deleted_takes (
    uuid TEXT PRIMARY KEY,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE
);
