-- A set of walls is a bit for each cell: see game.Walls.

-- +goose Up
ALTER TABLE puzzles ADD COLUMN game TEXT NOT NULL DEFAULT 'rolling';
ALTER TABLE puzzles ADD COLUMN optimum INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzles ADD COLUMN optimum_walls BIGINT NOT NULL DEFAULT 0;

ALTER TABLE attempts ADD COLUMN walls BIGINT NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN best_walls BIGINT NOT NULL DEFAULT 0;   -- those that scored best
ALTER TABLE attempts ADD COLUMN ranked_walls BIGINT NOT NULL DEFAULT 0; -- those that scored points
ALTER TABLE attempts ADD COLUMN ranked_at BIGINT NOT NULL DEFAULT 0;    -- and when
