-- +goose Up

-- Whether missing a daily spares a streak is settled once, when it closes. 72000000 is 20 hours.
ALTER TABLE puzzles ADD COLUMN excused BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE puzzles SET excused = TRUE
WHERE kind = 'daily' AND state = 'closed' AND (NOT watched OR posted_at = 0 OR closes_at - posted_at < 72000000);
ALTER TABLE puzzles DROP COLUMN watched;

-- When a process had a shard connected and its database working. Those of several processes may overlap.
CREATE TABLE presence (
    shard_count INTEGER NOT NULL,
    shard_id    INTEGER NOT NULL,
    since       BIGINT NOT NULL,
    until       BIGINT NOT NULL,
    PRIMARY KEY (shard_count, shard_id, since)
);

-- When the bot was out of a server that has since added it back.
CREATE TABLE absences (
    guild_id BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    since    BIGINT NOT NULL,
    until    BIGINT NOT NULL,
    PRIMARY KEY (guild_id, since)
);

ALTER TABLE schedules ADD COLUMN thread BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE schedules ADD COLUMN thread_failure TEXT NOT NULL DEFAULT '';

-- A post now outlives its puzzle until its message is deleted. SQLite changes a foreign key only by making the table anew.
CREATE TABLE new_posts (
    puzzle_id  BIGINT NOT NULL,
    purpose    TEXT NOT NULL,
    guild_id   BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    role_id    BIGINT NOT NULL,
    due_at     BIGINT NOT NULL, -- nothing is tried before then
    message_id BIGINT NOT NULL DEFAULT 0,
    pending    BOOLEAN NOT NULL DEFAULT TRUE,  -- the message is still to be sent
    stale      BOOLEAN NOT NULL DEFAULT FALSE, -- something has changed since the last update began
    updating   BOOLEAN NOT NULL DEFAULT FALSE, -- an update has begun, and is not known to be done
    deleting   BOOLEAN NOT NULL DEFAULT FALSE, -- the puzzle is gone, and the message must go too
    claims     INTEGER NOT NULL DEFAULT 0,
    failures   INTEGER NOT NULL DEFAULT 0,
    first_try  BIGINT NOT NULL DEFAULT 0,
    last_try   BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (puzzle_id, purpose)
);
INSERT INTO new_posts (puzzle_id, purpose, guild_id, channel_id, role_id, due_at, message_id, pending, stale, claims, first_try, last_try)
SELECT puzzle_id, purpose, guild_id, channel_id, role_id, due_at, message_id, pending, stale, claims, first_try, last_try FROM posts;
DROP TABLE posts;
ALTER TABLE new_posts RENAME TO posts;
CREATE INDEX posts_urgent ON posts (guild_id) WHERE pending OR deleting;
CREATE INDEX posts_upkeep ON posts (guild_id) WHERE (stale OR updating) AND message_id > 0;
