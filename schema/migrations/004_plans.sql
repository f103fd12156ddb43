-- By account and not by seat, so that a substitute inherits none.
CREATE TABLE plans (
  game INTEGER NOT NULL REFERENCES games,
  user TEXT NOT NULL REFERENCES users,
  revision INTEGER NOT NULL,
  plans BLOB NOT NULL,
  PRIMARY KEY (game, user)
) STRICT;
CREATE INDEX plans_by_user ON plans (user);
