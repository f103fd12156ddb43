-- For a game that was played on from a turn of another, whose earlier turns it has copied.
ALTER TABLE games ADD COLUMN origin TEXT;
ALTER TABLE games ADD COLUMN origin_turn INTEGER;

-- An account's score after each rated game.
CREATE TABLE past_ratings (
  user TEXT NOT NULL REFERENCES users,
  game INTEGER NOT NULL REFERENCES games,
  at INTEGER NOT NULL,
  score REAL NOT NULL
) STRICT;
CREATE INDEX past_ratings_by_user ON past_ratings (user);

-- Earlier scores were not kept, so each history begins with the present one.
INSERT INTO past_ratings (user, game, at, score)
SELECT r.user, g.number,
  coalesce((SELECT max(resolved_at) FROM turns WHERE game = g.number), g.created_at), r.score
FROM ratings r
JOIN users u ON u.id = r.user AND u.barred IS NOT 'deleted'
JOIN games g ON g.number = (
  SELECT number FROM players JOIN games ON number = game
  WHERE user = r.user AND rated AND status = 'finished' ORDER BY end_order DESC LIMIT 1);
