package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mazebot/internal/shard"
)

// parseShards reads a count, and a list of ids and ranges such as 0,2,4-7.
func parseShards(count, ids string) (shards shard.Set, err error) {
	const maxShards = 10_000
	if count == "" {
		if ids != "" {
			err = errors.New("SHARD_IDS needs SHARD_COUNT, the number of shards in all processes together")
		}
		return shards, err
	}
	if shards.Count, err = strconv.Atoi(count); err != nil || shards.Count < 1 || shards.Count > maxShards {
		return shards, fmt.Errorf("SHARD_COUNT must be a number from 1 to %d", maxShards)
	}
	if ids == "" {
		return shard.All(shards.Count), nil
	}
	for part := range strings.SplitSeq(ids, ",") {
		low, high, isRange := strings.Cut(part, "-")
		if !isRange {
			high = low
		}
		first, lowErr := strconv.Atoi(strings.TrimSpace(low))
		last, highErr := strconv.Atoi(strings.TrimSpace(high))
		if lowErr != nil || highErr != nil || first > last || last >= shards.Count {
			return shards, fmt.Errorf("SHARD_IDS must list numbers from 0 to %d, such as 0,1 or 0-3", shards.Count-1)
		}
		shards.IDs = append(shards.IDs, shard.All(last + 1).IDs[first:]...)
	}
	slices.Sort(shards.IDs)
	shards.IDs = slices.Compact(shards.IDs)
	return shards, nil
}
