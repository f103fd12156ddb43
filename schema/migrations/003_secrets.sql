-- The second seed of a game with secrets, which stays hidden until the game is over.
ALTER TABLE games ADD COLUMN secret_seed_hash TEXT;  -- Of the open turn's.
ALTER TABLE game_maps ADD COLUMN start_secret_seed TEXT;  -- It made the draws before turn 1.
ALTER TABLE turns ADD COLUMN secret_seed TEXT;  -- The same in each turn, until a rollback.
