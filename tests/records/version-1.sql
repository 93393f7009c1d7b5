-- A dump of a database that version 0.1 wrote, with a stand-in engine's results. Never edit it.
PRAGMA application_id = 1416983666;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE assessments (
    take_id INTEGER PRIMARY KEY REFERENCES takes ON DELETE CASCADE,
    options TEXT NOT NULL,
    assessment TEXT NOT NULL
);
INSERT INTO "assessments" VALUES(1,'{"strictness":"standard","judge_accent":true}','{"id":null,"status":"scored","message":null,"language":"en","engine":"classic","model_version":"test","scores":{"overall":80.0,"accuracy":80.0,"fluency":88.0,"prosody":76.0,"completeness":100.0,"intelligibility":91.0,"band":4.3,"rhythm":null,"accent":null},"words":[{"text":"right","start":0.2,"end":0.56,"score":41.0,"error":"mispronounced","units":[{"label":"R","start":0.2,"end":0.32,"score":10.0,"flagged":true,"heard":"L","length":null},{"label":"AY","start":0.32,"end":0.44,"score":95.0,"flagged":false,"heard":null,"length":null},{"label":"T","start":0.44,"end":0.56,"score":95.0,"flagged":false,"heard":null,"length":null}],"span":[0,5],"beats":[{"label":"R AY T","start":0.2,"end":0.56,"expected":0.342,"shortest":0.2394,"longest":0.44460000000000005,"length":null}],"stress":null,"accent":null}],"insertions":[],"pauses":[],"pairs":[],"measures":{},"pitch":{"start":0.0,"step":0.01,"hertz":[180.0,182.4971074860093,184.97688398080246,187.4221187776357,189.81584090388458,192.14143690683375,194.3827661581261,196.5242728766091,198.55109409209211,200.44916280070004,202.2053055958811,203.80733409746827,205.2441295442369,206.50571996285112,207.58334937761265,208.46953858066757,209.1581370408994,209.6443655912387,209.92484959812163,209.99764238288626,209.86223873255295,209.5195784062181,208.97203961272498,208.2234225048799,207.27892280477045,206.14509574323796,204.8298105637788,203.34219590663764,201.69257645214975,199.8924012630551,197.9541643231187,195.89131782355346,193.71817879907437,191.44982976156996,189.10201402103567,186.69102642028645,184.233600241796,181.7467910715784,179.24785842614492,176.75414596409675,174.28296111373544,171.8514549521272,169.4765031693114,167.17458894381255,164.96168854234966,162.85316043772968,160.86363871449444,159.00693150213093,157.29592514076217,155.74249474444943,154.3574217828348,153.1503192531425,152.12956496187715,151.30224337927277,150.6740964700471,150.24948384171694]},"talk":null}');
INSERT INTO "assessments" VALUES(2,'{"strictness":"standard","judge_accent":true}','{"id":null,"status":"scored","message":null,"language":"ja","engine":"classic","model_version":"test","scores":{"overall":80.0,"accuracy":80.0,"fluency":88.0,"prosody":76.0,"completeness":100.0,"intelligibility":91.0,"band":4.3,"rhythm":null,"accent":null},"words":[{"text":"雨","start":0.2,"end":0.44,"score":94.0,"error":null,"units":[{"label":"ア","start":0.2,"end":0.32,"score":95.0,"flagged":false,"heard":null,"length":null},{"label":"メ","start":0.32,"end":0.44,"score":95.0,"flagged":false,"heard":null,"length":null}],"span":[0,1],"beats":[{"label":"ア","start":0.2,"end":0.32,"expected":0.11399999999999999,"shortest":0.07979999999999998,"longest":0.1482,"length":null},{"label":"メ","start":0.32,"end":0.44,"expected":0.11399999999999999,"shortest":0.07979999999999998,"longest":0.1482,"length":null}],"stress":null,"accent":{"expected":[1],"heard":1,"flagged":false,"high":[true,false]}}],"insertions":[],"pauses":[],"pairs":[],"measures":{},"pitch":{"start":0.0,"step":0.01,"hertz":[180.0,182.4971074860093,184.97688398080246,187.4221187776357,189.81584090388458,192.14143690683375,194.3827661581261,196.5242728766091,198.55109409209211,200.44916280070004,202.2053055958811,203.80733409746827,205.2441295442369,206.50571996285112,207.58334937761265,208.46953858066757,209.1581370408994,209.6443655912387,209.92484959812163,209.99764238288626,209.86223873255295,209.5195784062181,208.97203961272498,208.2234225048799,207.27892280477045,206.14509574323796,204.8298105637788,203.34219590663764,201.69257645214975,199.8924012630551,197.9541643231187,195.89131782355346,193.71817879907437,191.44982976156996,189.10201402103567,186.69102642028645,184.233600241796,181.7467910715784,179.24785842614492,176.75414596409675,174.28296111373544,171.8514549521272,169.4765031693114,167.17458894381255]},"talk":null}');
CREATE TABLE assignments (
    uuid TEXT PRIMARY KEY,
    lesson TEXT NOT NULL,
    due TEXT NOT NULL,
    strictness TEXT NOT NULL,
    counts TEXT NOT NULL CHECK (counts IN ('first', 'best', 'last')),
    set_here INTEGER NOT NULL,
    class_id INTEGER REFERENCES classes ON DELETE SET NULL
);
CREATE TABLE calibrations (
    id TEXT PRIMARY KEY,
    language TEXT NOT NULL,
    engine_version TEXT NOT NULL,
    time TEXT NOT NULL,
    calibration TEXT NOT NULL
);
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
INSERT INTO "cards" VALUES(1,'en','right',1,'2027-01-02','2027-01-03','{"card_id": 1, "state": 2, "step": null, "stability": 1.2931, "difficulty": 5.112170705601056, "due": "2027-01-03T00:00:00+00:00", "last_review": "2027-01-02T00:00:00+00:00"}');
CREATE TABLE class_members (
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    PRIMARY KEY (class_id, learner_id)
);
INSERT INTO "class_members" VALUES(1,1);
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL
);
INSERT INTO "classes" VALUES(1,'2A');
CREATE TABLE daily_sets (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    language TEXT NOT NULL,
    day TEXT NOT NULL,
    picks TEXT NOT NULL,
    PRIMARY KEY (learner_id, language)
);
CREATE TABLE hand_ins (
    assignment TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    time TEXT NOT NULL,
    PRIMARY KEY (assignment, learner_id)
);
CREATE TABLE learner_aliases (
    uuid TEXT PRIMARY KEY,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE
);
CREATE TABLE learners (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL
, number TEXT NOT NULL DEFAULT '');
INSERT INTO "learners" VALUES(1,'19a82ad8-74d4-47d9-a5f1-edaf99bbdac7','Learner','7');
CREATE TABLE lessons (
    id TEXT PRIMARY KEY,
    owner_id INTEGER REFERENCES learners ON DELETE CASCADE,
    language TEXT NOT NULL,
    title TEXT NOT NULL,
    items TEXT NOT NULL
);
CREATE TABLE model_voices (
    text TEXT NOT NULL,
    language TEXT NOT NULL,
    rate INTEGER NOT NULL,
    samples BLOB NOT NULL,
    PRIMARY KEY (text, language)
);
CREATE TABLE pins (
    learner_id INTEGER PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    hash TEXT NOT NULL
);
CREATE TABLE profiles (
    learner_id INTEGER PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    language TEXT NOT NULL,
    first_language TEXT NOT NULL
);
INSERT INTO "profiles" VALUES(1,'en','ja');
CREATE TABLE quizzes (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    correct INTEGER NOT NULL,
    asked INTEGER NOT NULL,
    PRIMARY KEY (learner_id, lesson)
);
CREATE TABLE raters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE
);
INSERT INTO "raters" VALUES(1,'A');
CREATE TABLE ratings (
    take_id INTEGER NOT NULL REFERENCES takes ON DELETE CASCADE,
    rater_id INTEGER NOT NULL REFERENCES raters ON DELETE CASCADE,
    rating REAL NOT NULL CHECK (rating BETWEEN 1 AND 5),
    PRIMARY KEY (take_id, rater_id)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(1,1,4.0);
CREATE TABLE readings (
    text TEXT NOT NULL,
    language TEXT NOT NULL,
    corrections TEXT NOT NULL,
    PRIMARY KEY (text, language)
);
CREATE TABLE sound_tallies (
    take_id INTEGER NOT NULL REFERENCES takes ON DELETE CASCADE,
    label TEXT NOT NULL,
    said INTEGER NOT NULL,
    flagged INTEGER NOT NULL,
    score_sum REAL NOT NULL,
    PRIMARY KEY (take_id, label)
) WITHOUT ROWID;
INSERT INTO "sound_tallies" VALUES(1,'AY',1,0,95.0);
INSERT INTO "sound_tallies" VALUES(1,'R',1,0,100.0);
INSERT INTO "sound_tallies" VALUES(1,'T',1,0,95.0);
INSERT INTO "sound_tallies" VALUES(2,'ア',1,0,95.0);
INSERT INTO "sound_tallies" VALUES(2,'メ',1,0,95.0);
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
, lesson TEXT, comment TEXT NOT NULL DEFAULT '', teacher_score REAL, rulings TEXT NOT NULL DEFAULT '[]', sounds_right REAL);
INSERT INTO "takes" VALUES(1,'73622ff7-df99-49ad-b3c4-8728848054c9',1,'2027-01-02T13:01:52.247+00:00','right','en','[]','microphone',0.3,'scored',80.0,'classic','test',NULL,'Good',70.0,'[{"word":0,"unit":0,"label":"R","flagged":false}]',100.0);
INSERT INTO "takes" VALUES(2,'b74fcca5-619c-4e16-bea8-715eab55de36',1,'2027-01-02T13:01:53.275+00:00','雨','ja','[]','microphone',0.3,'scored',80.0,'classic','test',NULL,'',NULL,'[]',100.0);
CREATE TABLE teacher_password (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    hash TEXT NOT NULL
);
CREATE TABLE transcripts (
    take_id INTEGER NOT NULL REFERENCES takes ON DELETE CASCADE,
    rater_id INTEGER NOT NULL REFERENCES raters ON DELETE CASCADE,
    text TEXT NOT NULL,
    PRIMARY KEY (take_id, rater_id)
) WITHOUT ROWID;
CREATE INDEX takes_by_learner ON takes (learner_id, time);
CREATE INDEX cards_by_due ON cards (learner_id, language, due);
CREATE INDEX cards_by_take ON cards (take_id);
CREATE INDEX takes_by_time ON takes (time);
CREATE INDEX takes_by_lesson ON takes (lesson, learner_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('learners',1);
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('takes',2);
INSERT INTO "sqlite_sequence" VALUES('raters',1);
COMMIT;
