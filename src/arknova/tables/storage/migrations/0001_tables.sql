-- Tables, their turns and who holds their seats.

CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    updated REAL NOT NULL,
    bots_due INTEGER NOT NULL,
    maker TEXT,
    state TEXT NOT NULL,
    ending BLOB
);
CREATE INDEX tables_with_bots_due ON tables (id) WHERE bots_due;
CREATE INDEX tables_by_maker ON tables (maker);

CREATE TABLE turns (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER,
    start BLOB NOT NULL,
    PRIMARY KEY (table_id, number)
);

CREATE TABLE entries (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    version INTEGER NOT NULL,
    seat INTEGER,
    move TEXT,
    undo_to INTEGER,
    events TEXT NOT NULL,
    PRIMARY KEY (table_id, turn, version)
) WITHOUT ROWID;

CREATE TABLE holders (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    visitor TEXT,
    token TEXT,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX holders_by_visitor ON holders (visitor, table_id);

CREATE TABLE listings (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    visitor TEXT NOT NULL,
    finished REAL,
    PRIMARY KEY (table_id, visitor)
) WITHOUT ROWID;
CREATE INDEX listings_by_visitor ON listings (visitor, finished);

CREATE TABLE invitations (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    digest TEXT NOT NULL,
    PRIMARY KEY (table_id, digest)
) WITHOUT ROWID;

CREATE TABLE keys (digest TEXT PRIMARY KEY, visitor TEXT NOT NULL) WITHOUT ROWID;
CREATE INDEX keys_by_visitor ON keys (visitor);
