-- +goose Up
-- Members whom a server keeps out of its rankings. /forget-me leaves these rows.
CREATE TABLE exclusions (
    guild_id BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id  BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);

-- How many ranked members have finished a daily, those who have since deleted their data included.
-- The server's streak is read from this, so that it names nobody.
ALTER TABLE puzzles ADD COLUMN finishes INTEGER NOT NULL DEFAULT 0;
UPDATE puzzles SET finishes = (SELECT COUNT(*) FROM attempts WHERE puzzle_id = puzzles.id AND points > 0) WHERE kind = 'daily';

-- Members' current streaks, so that ranking them reads no history. One that has ended has no row.
CREATE TABLE streaks (
    guild_id BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id  BIGINT NOT NULL,
    days     INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);
CREATE INDEX streaks_ranking ON streaks (guild_id, days DESC, user_id);

-- A daily is required if missing it ends a streak. A finish is part of a current streak
-- if the member has finished as many required dailies from that day on as there have been.
INSERT INTO streaks (guild_id, user_id, days)
WITH dailies AS (
    SELECT id, guild_id, day, CASE WHEN state = 'closed' AND NOT excused THEN 1 ELSE 0 END AS required
    FROM puzzles WHERE kind = 'daily' AND posted_at > 0
), counted AS (
    SELECT id, guild_id, day, required, SUM(required) OVER (PARTITION BY guild_id ORDER BY day DESC) AS required_since
    FROM dailies
), finished AS (
    SELECT d.guild_id, a.user_id, d.required_since,
        SUM(d.required) OVER (PARTITION BY d.guild_id, a.user_id ORDER BY d.day DESC) AS finished_since
    FROM counted d JOIN attempts a ON a.puzzle_id = d.id WHERE a.points > 0
)
SELECT guild_id, user_id, COUNT(*) FROM finished WHERE finished_since = required_since GROUP BY guild_id, user_id;
