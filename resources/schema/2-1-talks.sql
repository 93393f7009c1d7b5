-- A talk's `text` in this table is its title, so that lists read only small rows.
ALTER TABLE takes ADD COLUMN is_talk INTEGER NOT NULL DEFAULT 0;

-- `text` is the script or the transcript, and is empty until a talk with no script is transcribed.
CREATE TABLE talks (
    take_id INTEGER PRIMARY KEY REFERENCES takes ON DELETE CASCADE,
    transcribed INTEGER NOT NULL,
    time_limit REAL,
    text TEXT NOT NULL
);
