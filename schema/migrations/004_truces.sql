-- Truces, and the offers of the last few turns.
CREATE TABLE truces (
  game INTEGER NOT NULL REFERENCES games,
  id TEXT NOT NULL,
  proposer INTEGER NOT NULL,
  partner INTEGER NOT NULL,
  turns INTEGER NOT NULL,
  state TEXT NOT NULL,
  offered_in INTEGER NOT NULL,
  first_turn INTEGER,  -- Null until it is agreed.
  last_turn INTEGER NOT NULL,  -- Of the truce, or else of the offer.
  broken_in INTEGER,
  proposer_attacked INTEGER,  -- These two are the index of a hex, for a seat that broke it.
  partner_attacked INTEGER,
  PRIMARY KEY (game, id)
) STRICT;
CREATE INDEX truces_by_end ON truces (game, last_turn);
CREATE INDEX broken_truces ON truces (game) WHERE broken_in IS NOT NULL;
