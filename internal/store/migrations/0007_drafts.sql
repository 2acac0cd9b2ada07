-- +goose Up
-- Deleting a server finds its posts by this.
CREATE INDEX posts_of_guild ON posts (guild_id);

-- What a member typed for a challenge, so that Edit can open the form on it. The id is that of its preview, if it got one.
CREATE TABLE drafts (
    id         BIGINT PRIMARY KEY,
    user_id    BIGINT NOT NULL,
    maze       TEXT NOT NULL,
    title      TEXT NOT NULL,
    duration   TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    settled    BOOLEAN NOT NULL DEFAULT FALSE -- the member has posted or cancelled a challenge since
);
CREATE INDEX drafts_of_user ON drafts (user_id, id);
