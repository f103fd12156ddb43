-- In every table, times are milliseconds since 1970 in UTC.

CREATE TABLE users (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  folded_name TEXT NOT NULL UNIQUE,
  outline TEXT,  -- This and the next are the same for names that look alike.
  folded_outline TEXT,
  kind TEXT NOT NULL,
  admin INTEGER NOT NULL DEFAULT 0,
  on_miss TEXT,
  away_until INTEGER,
  barred TEXT,  -- A deleted account keeps its row, so that others' games stay whole.
  owner TEXT REFERENCES users,  -- Of a bot account.
  password_hash TEXT,
  settings TEXT NOT NULL DEFAULT '{}',
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX users_by_owner ON users (owner) WHERE owner IS NOT NULL;
CREATE INDEX users_by_outline ON users (outline);
CREATE INDEX users_by_folded_outline ON users (folded_outline);

CREATE TABLE sign_ins (
  token_hash TEXT PRIMARY KEY,
  user TEXT NOT NULL REFERENCES users,
  created_at INTEGER NOT NULL,
  address TEXT NOT NULL,
  agent TEXT NOT NULL,
  expires_at INTEGER  -- A bot's token lasts until it is replaced.
) STRICT, WITHOUT ROWID;
CREATE INDEX sign_ins_by_user ON sign_ins (user);

CREATE TABLE links (
  token_hash TEXT PRIMARY KEY,
  purpose TEXT NOT NULL,
  user TEXT REFERENCES users,
  expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE addresses (
  user TEXT NOT NULL REFERENCES users,
  address TEXT NOT NULL,
  seen_at INTEGER NOT NULL,
  PRIMARY KEY (user, address)
) STRICT, WITHOUT ROWID;
CREATE INDEX addresses_by_age ON addresses (seen_at);

CREATE TABLE ratings (
  user TEXT PRIMARY KEY REFERENCES users,
  mu REAL NOT NULL,
  sigma REAL NOT NULL,
  score REAL NOT NULL,
  games INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_score ON ratings (score);

CREATE TABLE programs (
  user TEXT NOT NULL REFERENCES users,
  name TEXT NOT NULL,
  source TEXT NOT NULL,
  PRIMARY KEY (user, name)
) STRICT;

-- What each Idempotency-Key made.
CREATE TABLE receipts (
  key_hash TEXT PRIMARY KEY,
  request_hash TEXT NOT NULL,
  made TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX receipts_by_age ON receipts (created_at);
