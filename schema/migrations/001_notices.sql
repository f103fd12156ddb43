-- A notice is JSON, as server/store/notices.cpp writes it. A thread is one subject in one game, and
-- a notice replaces the last of its thread.

-- What the page shows.
CREATE TABLE notices (
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  user TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
  game TEXT,
  thread TEXT NOT NULL,
  is_read INTEGER NOT NULL DEFAULT 0,
  notice TEXT NOT NULL,
  UNIQUE (user, thread)
) STRICT;
CREATE INDEX notices_by_user ON notices (user, number);

-- The page's own channel has a row only once its kinds have been chosen.
CREATE TABLE channels (
  user TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
  id TEXT NOT NULL,
  type TEXT NOT NULL,
  state TEXT NOT NULL,
  kinds TEXT NOT NULL,  -- Names, each followed by a space.
  label TEXT NOT NULL,
  address TEXT NOT NULL,
  secret TEXT NOT NULL,
  public_key TEXT NOT NULL,
  proof_hash TEXT,
  proof_expires_at INTEGER,
  wait_until INTEGER,
  last_sent_at INTEGER,
  last_error TEXT,
  last_error_at INTEGER,
  UNIQUE (user, id)
) STRICT;
CREATE INDEX channels_by_address ON channels (address COLLATE NOCASE);
CREATE INDEX channels_by_secret ON channels (secret);
CREATE INDEX channels_by_proof ON channels (proof_hash) WHERE proof_hash IS NOT NULL;

CREATE TABLE outbox (
  id TEXT NOT NULL UNIQUE,
  user TEXT NOT NULL,
  channel TEXT NOT NULL,
  thread TEXT NOT NULL,
  by_mail INTEGER NOT NULL,
  due_at INTEGER NOT NULL,
  attempts INTEGER NOT NULL DEFAULT 0,
  notice TEXT NOT NULL,
  UNIQUE (user, channel, thread),
  FOREIGN KEY (user, channel) REFERENCES channels (user, id) ON DELETE CASCADE
) STRICT;
CREATE INDEX outbox_by_time ON outbox (due_at, by_mail);

-- When a channel may next hear of a busy thread.
CREATE TABLE paces (
  channel TEXT NOT NULL,
  thread TEXT NOT NULL,
  next_at INTEGER NOT NULL,
  PRIMARY KEY (channel, thread)
) STRICT, WITHOUT ROWID;
CREATE INDEX paces_by_time ON paces (next_at);

-- When to remind those who have saved nothing for a game's open turn.
CREATE TABLE reminders (game TEXT PRIMARY KEY, due_at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
CREATE INDEX reminders_by_time ON reminders (due_at);

-- One row. Browsers tie their subscriptions to this key.
CREATE TABLE push_key (
  one INTEGER PRIMARY KEY CHECK (one = 1),
  private_key BLOB NOT NULL,
  public_key BLOB NOT NULL
) STRICT;
