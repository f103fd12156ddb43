-- The creator of the games that the server arranges. It counts as deleted, so that nobody can sign
-- in as it, find it or challenge it. Its id is too long to be taken for a name.
INSERT INTO users (id, name, folded_name, kind, barred, created_at)
VALUES ('the-account-of-the-server-itself', 'Hexmarch', '', 'bot', 'deleted', 0);

ALTER TABLE games ADD COLUMN arrangement TEXT;  -- JSON.
ALTER TABLE games ADD COLUMN library_map TEXT;
ALTER TABLE games ADD COLUMN recorded_names TEXT;  -- JSON. Set if it was opened from a record.

-- A disbanded clan keeps a blank row, so that its matches stay whole.
CREATE TABLE clans (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  tag TEXT NOT NULL,
  name_outline TEXT UNIQUE,  -- These two are the same for what looks alike, and null once disbanded.
  tag_outline TEXT UNIQUE,
  about TEXT NOT NULL,
  banner TEXT NOT NULL,  -- JSON.
  by_request INTEGER NOT NULL,
  created_at INTEGER NOT NULL,
  mu REAL NOT NULL,
  sigma REAL NOT NULL,
  score REAL NOT NULL,
  wins INTEGER NOT NULL,
  draws INTEGER NOT NULL,
  losses INTEGER NOT NULL
) STRICT;
CREATE INDEX clans_by_score ON clans (wins + draws + losses > 0, score) WHERE tag_outline IS NOT NULL;

CREATE TABLE clan_members (
  user TEXT NOT NULL UNIQUE REFERENCES users,
  clan TEXT NOT NULL REFERENCES clans,
  joined_at INTEGER NOT NULL,
  leader_number INTEGER  -- Null unless it leads. Later leaders have higher numbers.
) STRICT;
CREATE INDEX clan_members_by_clan ON clan_members (clan);

-- Those who have asked to join, and those who were removed and so must ask.
CREATE TABLE clan_applicants (
  clan TEXT NOT NULL REFERENCES clans,
  user TEXT NOT NULL REFERENCES users,
  asked_at INTEGER,
  removed INTEGER NOT NULL,
  PRIMARY KEY (clan, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX clan_applicants_by_user ON clan_applicants (user);

CREATE TABLE clan_matches (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  challenger TEXT NOT NULL REFERENCES clans,
  rival TEXT NOT NULL REFERENCES clans,
  created_at INTEGER NOT NULL,
  side_size INTEGER NOT NULL,
  settings TEXT NOT NULL,  -- JSON.
  state TEXT NOT NULL,
  game TEXT UNIQUE REFERENCES games (id),
  winner TEXT
) STRICT;
CREATE INDEX clan_matches_by_challenger ON clan_matches (challenger, number);
CREATE INDEX clan_matches_by_rival ON clan_matches (rival, number);
CREATE INDEX clan_matches_waiting ON clan_matches (created_at) WHERE game IS NULL;

CREATE TABLE clan_match_players (
  match TEXT NOT NULL REFERENCES clan_matches (id) ON DELETE CASCADE,
  user TEXT NOT NULL REFERENCES users,
  clan TEXT NOT NULL,
  UNIQUE (match, user)
) STRICT;
CREATE INDEX clan_match_players_by_user ON clan_match_players (user);

-- With no game and no clan, a message is the lobby's.
ALTER TABLE messages ADD COLUMN clan TEXT;
CREATE INDEX messages_by_clan ON messages (game, clan, number);

CREATE TABLE tournaments (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  about TEXT NOT NULL,
  organiser TEXT NOT NULL REFERENCES users,
  private INTEGER NOT NULL,
  format TEXT NOT NULL,
  table_size INTEGER NOT NULL,
  most_players INTEGER NOT NULL,
  clan_best INTEGER,  -- Null unless clans enter.
  check_in_at INTEGER NOT NULL,
  break_length INTEGER NOT NULL,
  settings TEXT NOT NULL,  -- JSON.
  status TEXT NOT NULL,
  starts_at INTEGER NOT NULL,
  check_in_called INTEGER NOT NULL,
  rounds INTEGER,
  round INTEGER NOT NULL,
  next_round_at INTEGER,
  winner TEXT REFERENCES users,
  revision INTEGER NOT NULL  -- Rises with each change to it, its entries or its tables.
) STRICT;
CREATE INDEX tournaments_by_status ON tournaments (status, number);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);

CREATE TABLE tournament_clans (
  tournament INTEGER NOT NULL REFERENCES tournaments,
  clan TEXT NOT NULL REFERENCES clans,
  PRIMARY KEY (tournament, clan)
) STRICT, WITHOUT ROWID;
CREATE INDEX tournament_clans_by_clan ON tournament_clans (clan);

CREATE TABLE entries (
  tournament INTEGER NOT NULL REFERENCES tournaments,
  user TEXT NOT NULL REFERENCES users,
  state TEXT NOT NULL,
  seed INTEGER,  -- From 1. Null unless it started.
  clan TEXT REFERENCES clans,
  setup BLOB,
  untold TEXT,  -- The news that it is still to be sent.
  UNIQUE (tournament, user)
) STRICT;
CREATE INDEX entries_by_user ON entries (user);
CREATE INDEX entries_untold ON entries (tournament) WHERE untold IS NOT NULL;

CREATE TABLE tournament_tables (
  tournament INTEGER NOT NULL REFERENCES tournaments,
  round INTEGER NOT NULL,
  number INTEGER NOT NULL,
  game TEXT UNIQUE REFERENCES games (id),  -- Null until it is made, and for a bye.
  done INTEGER NOT NULL,
  PRIMARY KEY (tournament, round, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE tournament_seats (
  tournament INTEGER NOT NULL REFERENCES tournaments,
  round INTEGER NOT NULL,
  table_number INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  seed INTEGER NOT NULL,
  place INTEGER NOT NULL,  -- These three count once the table is done.
  standing INTEGER NOT NULL,
  no_show INTEGER NOT NULL,
  PRIMARY KEY (tournament, round, table_number, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE pairing_requests (
  user TEXT PRIMARY KEY REFERENCES users,
  preset TEXT NOT NULL,
  zone TEXT NOT NULL,
  since INTEGER NOT NULL,
  expires_at INTEGER NOT NULL,
  game TEXT REFERENCES games (id)
) STRICT, WITHOUT ROWID;

-- A map that was withdrawn keeps a row without its terrain, so that copies still credit it.
CREATE TABLE library_maps (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  author TEXT NOT NULL REFERENCES users,
  name TEXT NOT NULL,
  folded_name TEXT NOT NULL,
  about TEXT NOT NULL,
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  seats INTEGER NOT NULL,
  spread INTEGER NOT NULL,
  even INTEGER NOT NULL,
  published_at INTEGER NOT NULL,
  based_on TEXT REFERENCES library_maps (id),
  plays INTEGER NOT NULL DEFAULT 0,
  withdrawn INTEGER NOT NULL DEFAULT 0,
  terrain BLOB,
  start BLOB
) STRICT;
CREATE INDEX library_maps_by_author ON library_maps (author);
CREATE INDEX library_maps_by_plays ON library_maps (plays DESC, number) WHERE NOT withdrawn;
ALTER TABLE own_maps ADD COLUMN based_on TEXT REFERENCES library_maps (id);

-- For a report about a clan, a tournament or a library map.
ALTER TABLE complaints ADD COLUMN subject_kind TEXT;
ALTER TABLE complaints ADD COLUMN subject TEXT;

-- Whoever hears of challenges hears of tournaments and clans.
UPDATE channels SET kinds = kinds || 'club ' WHERE instr(kinds, 'challenge ');
