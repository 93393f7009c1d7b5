-- It grows whenever one of the learner's takes is added, changed or deleted.
ALTER TABLE learners ADD COLUMN changes INTEGER NOT NULL DEFAULT 0;

CREATE TRIGGER take_added AFTER INSERT ON takes
BEGIN UPDATE learners SET changes = changes + 1 WHERE id = NEW.learner_id; END;

CREATE TRIGGER take_changed AFTER UPDATE ON takes
BEGIN UPDATE learners SET changes = changes + 1 WHERE id IN (OLD.learner_id, NEW.learner_id); END;

CREATE TRIGGER take_deleted AFTER DELETE ON takes
BEGIN UPDATE learners SET changes = changes + 1 WHERE id = OLD.learner_id; END;

-- A learner's row of the class table. It holds while their `changes` and the `rules` are the same.
CREATE TABLE known_glances (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    language TEXT NOT NULL,
    basis TEXT NOT NULL,
    glance TEXT NOT NULL,
    PRIMARY KEY (learner_id, language)
);
