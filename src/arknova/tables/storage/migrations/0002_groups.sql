-- Alerts. A row of `alerts` waits until `due`, and then gets a delivery for each address.
CREATE TABLE push_key (private_key TEXT NOT NULL);
CREATE TABLE push_subscriptions (
    endpoint TEXT PRIMARY KEY,
    visitor TEXT NOT NULL,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    language TEXT NOT NULL,
    site TEXT NOT NULL,
    renewed REAL NOT NULL
);
CREATE INDEX push_subscriptions_by_visitor ON push_subscriptions (visitor);
CREATE TABLE alerts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    seat INTEGER,
    visitor TEXT,
    sender TEXT NOT NULL,
    club TEXT NOT NULL,
    due REAL
);
CREATE INDEX alerts_by_table ON alerts (table_id);
CREATE INDEX alerts_by_due ON alerts (due);
CREATE TABLE deliveries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    alert INTEGER NOT NULL REFERENCES alerts ON DELETE CASCADE,
    service TEXT NOT NULL,
    endpoint TEXT REFERENCES push_subscriptions ON DELETE CASCADE,
    attempts INTEGER NOT NULL,
    due REAL NOT NULL
);
CREATE INDEX deliveries_by_alert ON deliveries (alert);

-- Messages, and what each seat keeps to itself.
CREATE TABLE messages (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    sent REAL NOT NULL,
    PRIMARY KEY (table_id, number)
);
CREATE TABLE read_marks (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE TABLE private_notes (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    text TEXT NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
);

-- Clubs. `removed_under` is the invitation that no longer lets a removed member in.
CREATE TABLE clubs (id TEXT PRIMARY KEY, name TEXT NOT NULL, invitation TEXT NOT NULL);
CREATE TABLE club_seasons (
    club_id TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    number INTEGER NOT NULL,
    started REAL NOT NULL,
    PRIMARY KEY (club_id, number)
) WITHOUT ROWID;
CREATE TABLE club_members (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    club_id TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    visitor TEXT NOT NULL,
    name TEXT NOT NULL,
    founder INTEGER NOT NULL,
    active INTEGER NOT NULL,
    removed_under TEXT,
    UNIQUE (club_id, visitor)
);
CREATE INDEX club_members_by_visitor ON club_members (visitor);
CREATE TABLE club_tables (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    club_id TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    maker TEXT NOT NULL,
    finished INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX club_tables_by_club ON club_tables (club_id, finished);
CREATE TABLE club_invitations (
    table_id TEXT NOT NULL REFERENCES club_tables ON DELETE CASCADE,
    member INTEGER NOT NULL REFERENCES club_members ON DELETE CASCADE,
    declined INTEGER NOT NULL,
    PRIMARY KEY (table_id, member)
) WITHOUT ROWID;
CREATE INDEX club_invitations_by_member ON club_invitations (member);
CREATE TABLE club_games (
    id INTEGER PRIMARY KEY,
    club_id TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    table_id TEXT UNIQUE REFERENCES tables ON DELETE SET NULL,
    season INTEGER NOT NULL,
    finished REAL NOT NULL
);
CREATE INDEX club_games_by_season ON club_games (club_id, season);
CREATE TABLE club_placings (
    game INTEGER NOT NULL REFERENCES club_games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    member INTEGER REFERENCES club_members ON DELETE CASCADE,
    name TEXT,
    bot TEXT,
    score INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    resigned INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE INDEX club_placings_by_member ON club_placings (member);

-- Shared deals. The seed is text because it has 128 bits. A withdrawn try has no name.
CREATE TABLE deals (
    id TEXT PRIMARY KEY,
    options TEXT NOT NULL,
    seed TEXT NOT NULL,
    day TEXT UNIQUE,
    maker TEXT
);
CREATE INDEX deals_by_maker ON deals (maker);
CREATE TABLE deal_tries (
    id INTEGER PRIMARY KEY,
    deal_id TEXT NOT NULL REFERENCES deals ON DELETE CASCADE,
    table_id TEXT UNIQUE REFERENCES tables ON DELETE SET NULL,
    kind TEXT NOT NULL CHECK (kind IN ('first', 'later', 'bot')),
    visitor TEXT,
    name TEXT,
    started REAL NOT NULL,
    ended INTEGER NOT NULL,
    score INTEGER,
    assisted INTEGER NOT NULL
);
CREATE INDEX deal_tries_by_deal ON deal_tries (deal_id, kind);
CREATE INDEX deal_tries_by_visitor ON deal_tries (visitor);
