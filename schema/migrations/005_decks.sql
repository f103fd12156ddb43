-- What a seat chose before the start, such as its deck. It stays with the seat, for the record.
ALTER TABLE players ADD COLUMN setup BLOB;

-- The decks that users keep. A game has its own copy, so these may change or go.
CREATE TABLE decks (
  id TEXT PRIMARY KEY,
  user TEXT NOT NULL REFERENCES users,
  name TEXT NOT NULL,
  revision INTEGER NOT NULL,
  updated_at INTEGER NOT NULL,
  cards BLOB NOT NULL
) STRICT;
CREATE INDEX decks_by_user ON decks (user, updated_at);
