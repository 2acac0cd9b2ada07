package discord

// Shards says which of the bot's shards this process runs.
type Shards struct {
	Count int
	IDs   []int
}
