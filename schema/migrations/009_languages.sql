ALTER TABLE users ADD COLUMN language TEXT;
ALTER TABLE users ADD COLUMN browser_language TEXT NOT NULL DEFAULT 'en';

-- From a language's tag to the text in it.
ALTER TABLE announcements RENAME COLUMN text TO texts;
UPDATE announcements SET texts = json_object('en', texts);
