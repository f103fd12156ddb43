CREATE TABLE second_factors (
  user TEXT PRIMARY KEY REFERENCES users,
  secret BLOB NOT NULL,
  added_at INTEGER, -- Null until a first code has shown that the app has the secret.
  last_step INTEGER NOT NULL,
  failures INTEGER NOT NULL,
  next_try_at INTEGER
) STRICT;

CREATE TABLE recovery_codes (
  user TEXT NOT NULL REFERENCES second_factors ON DELETE CASCADE,
  hash TEXT NOT NULL,
  PRIMARY KEY (user, hash)
) STRICT, WITHOUT ROWID;
