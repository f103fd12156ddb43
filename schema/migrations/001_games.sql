-- Blobs are as server/store/codec.cpp packs them.

-- One row: the last time at which the server is known to have been up.
CREATE TABLE uptime (one INTEGER PRIMARY KEY CHECK (one = 1), seen_at INTEGER NOT NULL) STRICT;

CREATE TABLE games (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  folded_name TEXT NOT NULL,
  creator TEXT NOT NULL REFERENCES users,
  created_at INTEGER NOT NULL,
  seats INTEGER NOT NULL,
  turn_length INTEGER NOT NULL,
  skill TEXT NOT NULL,
  rules TEXT NOT NULL,
  rules_version INTEGER NOT NULL,
  terms TEXT NOT NULL,
  private INTEGER AS (json_extract(terms, '$.private')) STORED,
  anonymous INTEGER AS (json_extract(terms, '$.anonymous')) STORED,
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  map_seed INTEGER,
  hexes_to_win INTEGER NOT NULL,
  rematch_of INTEGER REFERENCES games,
  status TEXT NOT NULL,
  cancel_cause TEXT,
  rated INTEGER NOT NULL DEFAULT 0,
  roll_call_ends INTEGER,
  turn INTEGER NOT NULL DEFAULT 0,
  seed_hash TEXT,
  deadline INTEGER,
  deadline_set_at INTEGER NOT NULL DEFAULT 0,
  quarter_at INTEGER NOT NULL DEFAULT 0,
  pause_cause TEXT,
  time_left INTEGER,
  paused_until INTEGER,
  rollbacks INTEGER NOT NULL DEFAULT 0,
  result TEXT
) STRICT;
CREATE INDEX games_by_status ON games (status, number);
CREATE INDEX games_by_creator ON games (creator, status, number);
CREATE INDEX rematches ON games (rematch_of) WHERE rematch_of IS NOT NULL;

CREATE TABLE game_maps (
  game INTEGER PRIMARY KEY REFERENCES games,
  terrain BLOB NOT NULL,
  start BLOB NOT NULL
) STRICT;

CREATE TABLE players (
  game INTEGER NOT NULL REFERENCES games,
  seat INTEGER NOT NULL,
  user TEXT REFERENCES users,  -- Null for the computer.
  on_miss TEXT,
  invited INTEGER NOT NULL,
  present INTEGER NOT NULL,
  substitute INTEGER NOT NULL,
  stand_in INTEGER NOT NULL,
  is_out INTEGER NOT NULL,
  resigned INTEGER NOT NULL,
  draw INTEGER NOT NULL,
  votes_pause INTEGER,
  votes_resume INTEGER NOT NULL,
  votes_end INTEGER NOT NULL,
  turns_due INTEGER NOT NULL,
  turns_missed INTEGER NOT NULL,
  misses_in_a_row INTEGER NOT NULL,
  missing_since INTEGER,
  PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user, game);

-- Those who were replaced in a game under way.
CREATE TABLE former_players (
  game INTEGER NOT NULL REFERENCES games,
  seat INTEGER NOT NULL,
  user TEXT NOT NULL REFERENCES users,
  substitute INTEGER NOT NULL,
  turns_due INTEGER NOT NULL,
  turns_missed INTEGER NOT NULL
) STRICT;
CREATE INDEX former_players_by_game ON former_players (game);
CREATE INDEX former_players_by_user ON former_players (user);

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
  covered INTEGER NOT NULL,  -- The computer made the list, since none was handed in.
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
