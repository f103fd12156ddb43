-- The eight characters from each place in a game's name. It is not a full-text index, since one of
-- those keeps deleted words, and a name may be that of an erased account.
CREATE TABLE name_parts (
  part TEXT NOT NULL,
  game INTEGER NOT NULL,
  PRIMARY KEY (part, game)
) STRICT, WITHOUT ROWID;

-- 1 to 2,000: more than the characters of any name, though folding can make 18 of one.
CREATE TABLE name_places (at INTEGER PRIMARY KEY) STRICT;
WITH RECURSIVE n (at) AS (SELECT 1 UNION ALL SELECT at + 1 FROM n WHERE at < 2000)
INSERT INTO name_places SELECT at FROM n;

CREATE VIEW parts_of_names AS
  SELECT substr(folded_name, at, 8) AS part, number AS game
  FROM games CROSS JOIN name_places WHERE at <= length(folded_name);
INSERT OR IGNORE INTO name_parts SELECT part, game FROM parts_of_names ORDER BY part, game;

CREATE TRIGGER index_new_name AFTER INSERT ON games BEGIN
  INSERT OR IGNORE INTO name_parts SELECT part, game FROM parts_of_names WHERE game = NEW.number;
END;
CREATE TRIGGER unindex_changed_name BEFORE UPDATE OF folded_name ON games BEGIN
  DELETE FROM name_parts
  WHERE game = OLD.number AND part IN (SELECT part FROM parts_of_names WHERE game = OLD.number);
END;
CREATE TRIGGER index_changed_name AFTER UPDATE OF folded_name ON games BEGIN
  INSERT OR IGNORE INTO name_parts SELECT part, game FROM parts_of_names WHERE game = NEW.number;
END;
CREATE TRIGGER unindex_deleted_name BEFORE DELETE ON games BEGIN
  DELETE FROM name_parts
  WHERE game = OLD.number AND part IN (SELECT part FROM parts_of_names WHERE game = OLD.number);
END;
