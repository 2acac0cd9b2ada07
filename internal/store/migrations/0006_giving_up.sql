-- +goose Up
ALTER TABLE attempts ADD COLUMN gave_up BOOLEAN NOT NULL DEFAULT FALSE; -- the member has been shown a practice round's answer
