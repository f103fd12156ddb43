-- The maps that users keep. A game has its own copy, so these may change or go.
CREATE TABLE own_maps (
  id TEXT PRIMARY KEY,
  user TEXT NOT NULL REFERENCES users,
  name TEXT NOT NULL,
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  seats INTEGER,  -- How many its start is for; null if it has none.
  revision INTEGER NOT NULL,
  updated_at INTEGER NOT NULL,
  terrain BLOB NOT NULL,
  start BLOB NOT NULL
) STRICT;
CREATE INDEX own_maps_by_user ON own_maps (user, updated_at);
