-- Chat and signals. The number gives the order; it never leaves the server, because its gaps would
-- tell how much others say in private.
CREATE TABLE messages (
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  game INTEGER REFERENCES games ON DELETE CASCADE,  -- Null in the lobby.
  sender TEXT REFERENCES users,  -- Null once the account is deleted.
  seat INTEGER NOT NULL,
  turn INTEGER NOT NULL,
  sent_at INTEGER NOT NULL,
  audience TEXT NOT NULL,
  masked INTEGER NOT NULL,  -- Sent while the game was anonymous.
  removed INTEGER NOT NULL DEFAULT 0,
  text TEXT NOT NULL,
  code TEXT,  -- This and the hex are set for a signal.
  hex_column INTEGER,
  hex_row INTEGER
) STRICT;
CREATE INDEX messages_by_game ON messages (game, number);
CREATE INDEX messages_by_sender ON messages (sender);
CREATE INDEX signals_by_turn ON messages (game, turn) WHERE code IS NOT NULL;
CREATE INDEX lobby_messages_by_age ON messages (game, sent_at) WHERE game IS NULL;

-- Whom a team or private message was for. It is the account that may read it, not the seat.
CREATE TABLE addressees (
  message INTEGER NOT NULL REFERENCES messages ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  user TEXT REFERENCES users,  -- Null for the computer.
  PRIMARY KEY (message, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX addressees_by_user ON addressees (user);

CREATE TABLE read_marks (
  user TEXT NOT NULL REFERENCES users,
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  through INTEGER NOT NULL,
  PRIMARY KEY (user, game)
) STRICT, WITHOUT ROWID;

-- Each row names either an account, or a seat of a game.
CREATE TABLE ignored (
  id TEXT NOT NULL UNIQUE,
  user TEXT NOT NULL REFERENCES users,
  whom TEXT REFERENCES users,
  game INTEGER REFERENCES games ON DELETE CASCADE,
  seat INTEGER,
  blocks INTEGER NOT NULL,
  UNIQUE (user, whom),
  UNIQUE (user, game, seat)
) STRICT;

CREATE TABLE silences (
  user TEXT NOT NULL REFERENCES users,
  game INTEGER REFERENCES games ON DELETE CASCADE,  -- Null for all but anonymous games.
  until INTEGER NOT NULL
) STRICT;
CREATE INDEX silences_by_user ON silences (user);

-- The columns from outcome on are null while a report is open.
CREATE TABLE complaints (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  created_at INTEGER NOT NULL,
  reason TEXT NOT NULL,
  game INTEGER REFERENCES games ON DELETE CASCADE,
  reporter TEXT NOT NULL REFERENCES users,
  reporter_seat INTEGER NOT NULL,
  accused TEXT REFERENCES users,  -- Null for the computer.
  accused_seat INTEGER NOT NULL,
  message TEXT,  -- Its id. The quote outlasts it.
  quote TEXT,
  outcome TEXT,
  note TEXT,
  removed INTEGER,
  silence INTEGER,
  handled_by TEXT REFERENCES users,
  handled_at INTEGER
) STRICT;
CREATE INDEX open_complaints ON complaints (reporter) WHERE outcome IS NULL;
