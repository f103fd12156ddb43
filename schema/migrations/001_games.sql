-- Times are milliseconds since 1970 in UTC. Blobs are as server/store/codec.cpp packs them.

CREATE TABLE users (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  folded_name TEXT NOT NULL UNIQUE,
  kind TEXT NOT NULL,
  admin INTEGER NOT NULL,
  owner TEXT REFERENCES users,  -- Of a bot account.
  password_hash TEXT,
  settings TEXT NOT NULL DEFAULT '{}',
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX users_by_owner ON users (owner) WHERE owner IS NOT NULL;

CREATE TABLE sign_ins (
  token_hash TEXT PRIMARY KEY,
  user TEXT NOT NULL REFERENCES users,
  created_at INTEGER NOT NULL,
  expires_at INTEGER  -- A bot's token lasts until it is replaced.
) STRICT, WITHOUT ROWID;
CREATE INDEX sign_ins_by_user ON sign_ins (user);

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

-- One row: the last time at which the server is known to have been up.
CREATE TABLE uptime (one INTEGER PRIMARY KEY CHECK (one = 1), seen_at INTEGER NOT NULL) STRICT;

CREATE TABLE games (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  creator TEXT NOT NULL REFERENCES users,
  created_at INTEGER NOT NULL,
  seats INTEGER NOT NULL,
  turn_length INTEGER NOT NULL,
  skill TEXT NOT NULL,
  rules TEXT NOT NULL,
  rules_version INTEGER NOT NULL,
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  map_seed INTEGER,
  hexes_to_win INTEGER NOT NULL,
  status TEXT NOT NULL,
  turn INTEGER NOT NULL DEFAULT 0,
  seed_hash TEXT,
  deadline INTEGER,
  deadline_set_at INTEGER NOT NULL DEFAULT 0,
  pause_cause TEXT,
  time_left INTEGER,
  result TEXT
) STRICT;
CREATE INDEX games_by_status ON games (status, number);
CREATE INDEX games_by_creator ON games (creator, status, number);

CREATE TABLE game_maps (
  game INTEGER PRIMARY KEY REFERENCES games,
  terrain BLOB NOT NULL,
  start BLOB NOT NULL
) STRICT;

CREATE TABLE players (
  game INTEGER NOT NULL REFERENCES games,
  seat INTEGER NOT NULL,
  user TEXT REFERENCES users,  -- Null for the computer.
  is_out INTEGER NOT NULL,
  resigned INTEGER NOT NULL,
  draw INTEGER NOT NULL,
  PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user, game);

-- The columns from resolved_at to report are null while the turn is open.
CREATE TABLE turns (
  game INTEGER NOT NULL REFERENCES games,
  turn INTEGER NOT NULL,
  seed TEXT,  -- Null for the final position.
  standings BLOB NOT NULL,
  resolved_at INTEGER,
  reached_hash TEXT,
  resignations BLOB,
  snapshots BLOB,
  report BLOB,
  position BLOB NOT NULL,
  PRIMARY KEY (game, turn)
) STRICT;

-- What each seat remembers at the start of a turn, under fog.
CREATE TABLE memories (
  game INTEGER NOT NULL REFERENCES games,
  turn INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  memory BLOB NOT NULL,
  PRIMARY KEY (game, turn, seat)
) STRICT;

CREATE TABLE orders (
  game INTEGER NOT NULL REFERENCES games,
  turn INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  ready INTEGER NOT NULL,
  list BLOB,  -- Null until one is handed in.
  PRIMARY KEY (game, turn, seat)
) STRICT;

CREATE TABLE notes (
  game INTEGER NOT NULL REFERENCES games,
  seat INTEGER NOT NULL,
  revision INTEGER NOT NULL DEFAULT 0,
  seen_turn INTEGER NOT NULL DEFAULT 0,
  pins BLOB,
  text TEXT NOT NULL DEFAULT '',
  PRIMARY KEY (game, seat)
) STRICT;
