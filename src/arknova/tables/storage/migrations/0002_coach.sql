-- What one turn adds to a seat's review: JSON of that `format`, compressed with zlib.
CREATE TABLE review_findings (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    format INTEGER NOT NULL,
    finding BLOB NOT NULL,
    PRIMARY KEY (table_id, seat, turn)
);

-- The finished reviews of seats that a person played alone.
CREATE TABLE reviews (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    mean_loss REAL NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;

-- Their costliest turns. `attempt` is the table at which one is being solved.
CREATE TABLE puzzles (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    loss REAL NOT NULL,
    solved INTEGER NOT NULL DEFAULT 0,
    attempt TEXT REFERENCES tables ON DELETE SET NULL,
    PRIMARY KEY (table_id, seat, turn)
) WITHOUT ROWID;
CREATE INDEX puzzles_by_attempt ON puzzles (attempt);
