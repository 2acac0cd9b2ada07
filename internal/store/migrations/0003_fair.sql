-- +goose Up
-- Finds an open daily by its walls, which maze.Encode puts from the eighth byte on.
CREATE INDEX puzzles_by_walls ON puzzles (substr(grid, 8)) WHERE state = 'open' AND kind = 'daily';

-- What /forget-me leaves on an open puzzle, until it closes: that the member played it, or posted it.
CREATE TABLE marks (
    puzzle_id BIGINT NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    user_id   BIGINT NOT NULL,
    posted    BOOLEAN NOT NULL,
    PRIMARY KEY (puzzle_id, user_id)
);

-- The attempt was begun by a member who had a mark on the puzzle.
ALTER TABLE attempts ADD COLUMN repeated BOOLEAN NOT NULL DEFAULT FALSE;
-- A ranking reads only this index, so it must hold the new column.
DROP INDEX attempts_ranking;
CREATE INDEX attempts_ranking ON attempts (puzzle_id, points DESC, user_id, repeated) WHERE points > 0;

-- When members posted challenges. A row lasts a day, whatever becomes of the challenge.
CREATE TABLE challenge_times (
    guild_id  BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id   BIGINT NOT NULL,
    posted_at BIGINT NOT NULL
);
CREATE INDEX challenge_times_of_member ON challenge_times (user_id, guild_id);

-- The first sweep drops those that are over a day old.
INSERT INTO challenge_times (guild_id, user_id, posted_at)
SELECT guild_id, author_id, posted_at FROM puzzles WHERE kind = 'challenge' AND author_id > 0 AND posted_at > 0;
