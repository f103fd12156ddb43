-- One row.
CREATE TABLE instance (
  one INTEGER PRIMARY KEY CHECK (one = 1),
  id TEXT NOT NULL,  -- Tells this server's cookie from that of another on the same host.
  outline_version TEXT NOT NULL  -- Of the ICU that folded the users' names.
) STRICT;
INSERT INTO instance VALUES (1, lower(hex(randomblob(4))), '');

-- Filled and emptied to find out whether the disk has room again.
CREATE TABLE trial (bytes BLOB NOT NULL) STRICT;

ALTER TABLE users ADD made_by_admin INTEGER NOT NULL DEFAULT 0;
UPDATE users SET made_by_admin = 1
WHERE name IN (SELECT detail FROM audit WHERE act = 'create_user')
   OR (created_at IN (SELECT at FROM audit WHERE act = 'create_user')
       AND id NOT IN (SELECT user FROM addresses WHERE seen_at = users.created_at));

ALTER TABLE games ADD start_supplied INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD unrated_cause TEXT;

-- The turn of a paused game has not begun to run.
ALTER TABLE games ADD whole_turn_left INTEGER NOT NULL DEFAULT 0;
UPDATE games SET whole_turn_left = 1 WHERE pause_cause = 'deserted';

-- Null until the game is over. Games that ended later have higher numbers.
ALTER TABLE games ADD end_order INTEGER;
UPDATE games SET end_order = ended.place
FROM (SELECT number, row_number() OVER (ORDER BY max(created_at, deadline_set_at), number) AS place
      FROM games WHERE status IN ('finished', 'cancelled')) AS ended
WHERE games.number = ended.number;
CREATE INDEX games_by_end ON games (status, end_order) WHERE end_order IS NOT NULL;
CREATE INDEX games_by_creator_and_end ON games (creator, status, end_order)
WHERE end_order IS NOT NULL;

-- The computer's vote on a draw follows from the standings.
UPDATE players SET draw = 0 WHERE user IS NULL OR stand_in;

-- When the last turn that counts towards reliability ended.
ALTER TABLE players ADD last_due_at INTEGER;
ALTER TABLE former_players ADD last_due_at INTEGER;
UPDATE players SET last_due_at = (SELECT deadline_set_at FROM games WHERE number = game)
WHERE turns_due > 0;
UPDATE former_players SET last_due_at = (SELECT deadline_set_at FROM games WHERE number = game)
WHERE turns_due > 0;

-- The turns that make up turns_due and turns_missed, so that a rollback can take them back.
CREATE TABLE attendance (
  game INTEGER NOT NULL REFERENCES games,
  turn INTEGER NOT NULL,
  user TEXT NOT NULL,
  missed INTEGER NOT NULL,
  PRIMARY KEY (game, turn, user)
) STRICT, WITHOUT ROWID;

-- Format 1 kept only the totals. A seat's holder gets its latest turns of each kind, and whoever
-- began in the seat and left gets the earliest.
INSERT OR IGNORE INTO attendance
WITH seat_turns AS (
  SELECT o.game, o.turn, o.seat, o.list IS NULL OR o.covered AS missed
  FROM games g JOIN orders o ON o.game = g.number AND o.turn < g.turn
  WHERE g.status IN ('running', 'paused') OR (g.status = 'finished' AND NOT g.rated)
), counted AS (
  SELECT *, row_number() OVER (PARTITION BY game, seat, missed ORDER BY turn) AS from_first,
            row_number() OVER (PARTITION BY game, seat, missed ORDER BY turn DESC) AS from_last
  FROM seat_turns
)
SELECT game, turn, user, missed FROM counted JOIN players USING (game, seat)
WHERE from_last <= iif(missed, turns_missed, turns_due - turns_missed)
UNION ALL
SELECT game, turn, user, missed FROM counted JOIN former_players USING (game, seat)
WHERE NOT substitute AND from_first <= iif(missed, turns_missed, turns_due - turns_missed);

-- Those who had a seat in a game, or were offered one, and lost it before the start.
CREATE TABLE departures (
  game INTEGER NOT NULL REFERENCES games,
  user TEXT NOT NULL REFERENCES users,
  removed INTEGER NOT NULL,  -- By the creator or an admin, so that it may not come back.
  PRIMARY KEY (game, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX departures_by_user ON departures (user);

-- A message to a deleted account names its nameless row, as its seat does.
UPDATE addressees SET user = (
  SELECT p.user FROM messages m JOIN players p USING (game) JOIN users u ON u.id = p.user
  WHERE m.number = addressees.message AND p.seat = addressees.seat AND u.barred = 'deleted')
WHERE user IS NULL;

CREATE INDEX notices_by_game ON notices (game);
CREATE INDEX outbox_by_thread ON outbox (thread);

-- An admin gave the account this seat before the start, so a roll call does not take it.
ALTER TABLE players ADD assigned INTEGER NOT NULL DEFAULT 0;

-- Rises with each notice that is posted, so that one with an earlier one's text is still shown.
ALTER TABLE site ADD notice_number INTEGER NOT NULL DEFAULT 0;
