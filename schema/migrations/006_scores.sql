-- In a siege, whether the computer has planned for any seat.
ALTER TABLE games ADD COLUMN helped INTEGER NOT NULL DEFAULT 0;

-- The waves that a finished endless siege survived, if its score counts.
ALTER TABLE games ADD COLUMN siege_score INTEGER;
CREATE INDEX games_by_siege_score
  ON games (seats, json_extract(rules, '$.siege.difficulty'), siege_score)
  WHERE siege_score IS NOT NULL;
