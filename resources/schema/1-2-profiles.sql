CREATE TABLE profiles (
    learner_id INTEGER PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    language TEXT NOT NULL,
    first_language TEXT NOT NULL
);
