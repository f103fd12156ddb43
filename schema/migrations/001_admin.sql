CREATE TABLE site (
  one INTEGER PRIMARY KEY CHECK (one = 1),
  sign_up TEXT NOT NULL,
  notice TEXT NOT NULL
) STRICT;

CREATE TABLE audit (
  number INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  admin TEXT NOT NULL REFERENCES users,
  act TEXT NOT NULL,
  game TEXT REFERENCES games (id),
  detail TEXT NOT NULL
) STRICT;

CREATE TABLE announcements (
  number INTEGER PRIMARY KEY,
  game INTEGER NOT NULL REFERENCES games,
  at INTEGER NOT NULL,
  turn INTEGER NOT NULL,
  text TEXT NOT NULL
) STRICT;
CREATE INDEX announcements_by_game ON announcements (game);
