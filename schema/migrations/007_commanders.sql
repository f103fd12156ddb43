-- A deleted commander keeps its row, so that the ledger still names it.
CREATE TABLE commanders (
  id TEXT PRIMARY KEY,
  user TEXT NOT NULL REFERENCES users,
  name TEXT NOT NULL,
  portrait TEXT NOT NULL,  -- JSON.
  starter TEXT NOT NULL,  -- The ready deck that it began with.
  experience INTEGER NOT NULL,
  created_at INTEGER NOT NULL,
  chosen INTEGER NOT NULL,  -- The account's active commander has the highest.
  deleted INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX commanders_by_user ON commanders (user, deleted, chosen);

ALTER TABLE decks ADD COLUMN commander TEXT;

-- Both are JSON. The first is the commander as it was when it took the seat.
ALTER TABLE players ADD COLUMN commander TEXT;
ALTER TABLE players ADD COLUMN stake TEXT;
ALTER TABLE games ADD COLUMN quest TEXT;

-- An empty commander means the account itself.
CREATE TABLE ledger (
  number INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  user TEXT NOT NULL REFERENCES users,
  commander TEXT NOT NULL,
  kind TEXT NOT NULL,
  item TEXT NOT NULL,
  source TEXT NOT NULL,
  amount INTEGER NOT NULL,
  cause TEXT NOT NULL,
  subject TEXT NOT NULL  -- The id of the game, trade or purchase, if any.
) STRICT;
CREATE INDEX ledger_by_user ON ledger (user, number);
CREATE INDEX ledger_by_subject ON ledger (user, subject) WHERE subject != '';

-- The ledger's sums. Only its trigger changes them.
CREATE TABLE balances (
  user TEXT NOT NULL REFERENCES users,
  commander TEXT NOT NULL,
  kind TEXT NOT NULL,
  item TEXT NOT NULL,
  source TEXT NOT NULL,
  amount INTEGER NOT NULL CHECK (amount >= 0),
  PRIMARY KEY (user, commander, kind, item, source)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER ledger_sums AFTER INSERT ON ledger BEGIN
  INSERT INTO balances VALUES (new.user, new.commander, new.kind, new.item, new.source, 0)
  ON CONFLICT DO NOTHING;
  UPDATE balances SET amount = amount + new.amount
  WHERE (user, commander, kind, item, source)
      = (new.user, new.commander, new.kind, new.item, new.source);
END;
CREATE TRIGGER ledger_is_never_changed BEFORE UPDATE ON ledger BEGIN
  SELECT raise(ABORT, 'the ledger is append-only');
END;
-- Only the erasure of an account removes its commanders' rows.
CREATE TRIGGER ledger_is_never_cut BEFORE DELETE ON ledger
WHEN EXISTS (SELECT 1 FROM commanders WHERE user = old.user) BEGIN
  SELECT raise(ABORT, 'the ledger is append-only');
END;

-- The turns in which an account with a commander gave orders of its own.
CREATE TABLE own_turns (
  game INTEGER NOT NULL REFERENCES games,
  user TEXT NOT NULL,
  turn INTEGER NOT NULL,
  card TEXT,
  PRIMARY KEY (game, user, turn)
) STRICT, WITHOUT ROWID;

-- In games that have paid.
CREATE TABLE card_plays (
  commander TEXT NOT NULL REFERENCES commanders ON DELETE CASCADE,
  card TEXT NOT NULL,
  plays INTEGER NOT NULL,
  PRIMARY KEY (commander, card)
) STRICT, WITHOUT ROWID;

CREATE TABLE payouts (
  game INTEGER NOT NULL REFERENCES games,
  user TEXT NOT NULL REFERENCES users,
  at INTEGER NOT NULL,
  experience INTEGER NOT NULL,
  percent INTEGER NOT NULL,  -- Of the full reward.
  rivals TEXT NOT NULL,  -- JSON.
  quest TEXT,
  PRIMARY KEY (game, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX payouts_by_user ON payouts (user, at);
CREATE UNIQUE INDEX quests_won ON payouts (user, quest) WHERE quest IS NOT NULL;

-- Open offers. The ledger has those that were carried out.
CREATE TABLE trades (
  id TEXT PRIMARY KEY,
  revision INTEGER NOT NULL,
  offered_at INTEGER NOT NULL,
  proposer TEXT NOT NULL REFERENCES commanders ON DELETE CASCADE,  -- Of this revision.
  partner TEXT NOT NULL REFERENCES commanders ON DELETE CASCADE,
  proposer_gives TEXT NOT NULL,  -- These two are JSON.
  partner_gives TEXT NOT NULL
) STRICT;
CREATE INDEX trades_by_proposer ON trades (proposer, offered_at);
CREATE INDEX trades_by_partner ON trades (partner, offered_at);
CREATE INDEX trades_by_age ON trades (offered_at);

CREATE TABLE purchases (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  user TEXT NOT NULL REFERENCES users,
  commander TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  gold INTEGER NOT NULL,  -- 0 for the supporter's badge.
  price INTEGER NOT NULL,
  currency TEXT NOT NULL,
  state TEXT NOT NULL,
  checkout TEXT,  -- Stripe's ids.
  payment TEXT,
  url TEXT,
  returned INTEGER NOT NULL,  -- Of the price, by refunds or a lost dispute.
  granted INTEGER NOT NULL  -- The gold or the badge, less what was taken back.
) STRICT;
CREATE INDEX purchases_by_user ON purchases (user, number);
CREATE INDEX purchases_by_payment ON purchases (payment) WHERE payment IS NOT NULL;

-- Stripe's news of money going back. It may come before the news of the payment.
CREATE TABLE reversals (
  payment TEXT NOT NULL,
  kind TEXT NOT NULL,
  subject TEXT NOT NULL,  -- Tells it from others of its kind.
  at INTEGER NOT NULL,  -- This and the next are Stripe's seconds.
  begun_at INTEGER NOT NULL,
  amount INTEGER NOT NULL,
  PRIMARY KEY (payment, kind, subject)
) STRICT, WITHOUT ROWID;
