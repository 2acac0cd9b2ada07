// Package shard says which servers a process looks after, where several processes share the work.
package shard

// Set is some of the Count shards into which Discord divides the bot's servers.
type Set struct {
	Count int
	IDs   []int
}

// All is the set of a process that runs every one of count shards.
func All(count int) Set {
	set := Set{Count: count}
	for id := range count {
		set.IDs = append(set.IDs, id)
	}
	return set
}

// Only is the set of the one shard id, out of as many as s has.
func (s Set) Only(id int) Set { return Set{Count: s.Count, IDs: []int{id}} }
