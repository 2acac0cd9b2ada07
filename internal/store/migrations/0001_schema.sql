-- Every statement here, like every query, runs on both SQLite and PostgreSQL.
-- Times are Unix milliseconds. For times and for Discord's ids, 0 means none.

-- +goose Up
CREATE TABLE guilds (
    id         BIGINT PRIMARY KEY,
    removed_at BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE schedules (
    guild_id   BIGINT PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    role_id    BIGINT NOT NULL,
    minute     INTEGER NOT NULL,
    zone       TEXT NOT NULL,
    paused     BOOLEAN NOT NULL,
    check_at   BIGINT NOT NULL,
    failure    TEXT NOT NULL DEFAULT '',
    failed_at  BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX schedules_due ON schedules (check_at) WHERE NOT paused;

CREATE TABLE challenge_rules (
    guild_id   BIGINT PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
    turned_off BOOLEAN NOT NULL,
    role_id    BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    per_member INTEGER NOT NULL,
    per_guild  INTEGER NOT NULL
);

CREATE TABLE puzzles (
    id            BIGINT PRIMARY KEY,
    kind          TEXT NOT NULL,
    state         TEXT NOT NULL,
    guild_id      BIGINT REFERENCES guilds ON DELETE CASCADE, -- null for practice
    number        INTEGER NOT NULL,
    level         TEXT NOT NULL,
    grid          BYTEA NOT NULL,   -- see maze.Encode
    par           INTEGER NOT NULL,
    author_id     BIGINT NOT NULL,
    created_at    BIGINT NOT NULL,
    posted_at     BIGINT NOT NULL,
    closes_at     BIGINT NOT NULL,
    day           INTEGER NOT NULL, -- a daily's date, in days since 1970
    title         TEXT NOT NULL,
    duration      BIGINT NOT NULL,  -- nanoseconds
    author_ranked BOOLEAN NOT NULL,
    watched       BOOLEAN NOT NULL DEFAULT FALSE -- the bot was up when it closed
);
CREATE UNIQUE INDEX puzzles_one_a_day ON puzzles (guild_id, day) WHERE kind = 'daily';
CREATE INDEX puzzles_of_guild ON puzzles (guild_id, state, kind) WHERE guild_id IS NOT NULL;
CREATE INDEX puzzles_of_author ON puzzles (author_id, id) WHERE author_id > 0;
CREATE INDEX puzzles_closing ON puzzles (closes_at) WHERE state = 'open';
CREATE INDEX puzzles_expiring ON puzzles (created_at) WHERE state = 'private';

CREATE TABLE posts (
    puzzle_id  BIGINT NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    purpose    TEXT NOT NULL,
    guild_id   BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    role_id    BIGINT NOT NULL,
    due_at     BIGINT NOT NULL, -- no send or edit before then
    message_id BIGINT NOT NULL DEFAULT 0,
    pending    BOOLEAN NOT NULL DEFAULT TRUE,
    stale      BOOLEAN NOT NULL DEFAULT FALSE, -- the message no longer says what is so
    claims     INTEGER NOT NULL DEFAULT 0,
    first_try  BIGINT NOT NULL DEFAULT 0,
    last_try   BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (puzzle_id, purpose)
);
CREATE INDEX posts_pending ON posts (guild_id) WHERE pending;
CREATE INDEX posts_stale ON posts (due_at) WHERE stale AND message_id > 0;

CREATE TABLE attempts (
    puzzle_id     BIGINT NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    user_id       BIGINT NOT NULL,
    in_time       BOOLEAN NOT NULL,
    touched_at    BIGINT NOT NULL,
    turn          INTEGER NOT NULL DEFAULT 0,
    path          TEXT NOT NULL DEFAULT '',
    taken_back    INTEGER NOT NULL DEFAULT 0,
    hinted        TEXT NOT NULL DEFAULT '[]', -- JSON: [{"Row":0,"Col":0}]
    shared        BOOLEAN NOT NULL DEFAULT FALSE,
    best          INTEGER NOT NULL DEFAULT 0,
    best_distance INTEGER NOT NULL DEFAULT 0,
    points        INTEGER NOT NULL DEFAULT 0,
    reached_par   BOOLEAN NOT NULL DEFAULT FALSE,
    decoyed       BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (puzzle_id, user_id)
);
CREATE INDEX attempts_of_user ON attempts (user_id);
CREATE INDEX attempts_ranking ON attempts (puzzle_id, points DESC, user_id) WHERE points > 0;

-- Running sums of daily points, so that a leaderboard costs the same after years as after a week.
CREATE TABLE totals (
    guild_id BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    period   TEXT NOT NULL, -- see game.Period.Key
    user_id  BIGINT NOT NULL,
    points   INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, period)
);
CREATE INDEX totals_ranking ON totals (guild_id, period, points DESC, user_id);

CREATE TABLE members (
    guild_id BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id  BIGINT NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);
CREATE INDEX members_of_user ON members (user_id);

CREATE TABLE preferences (
    user_id BIGINT PRIMARY KEY,
    display TEXT NOT NULL
);

-- Interactions that a process has taken up, so that an overlapping one leaves them alone.
CREATE TABLE claims (
    id         BIGINT PRIMARY KEY,
    claimed_at BIGINT NOT NULL
);
