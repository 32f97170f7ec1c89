package configs

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
)

const shardSyntax = `^(\d+) */ *(\d+)$`

// MostShards bounds how many runs may share an app.
const MostShards = 10_000

// A Shard is one of several runs that share an app. Index counts from 1; the zero Shard is a run on its own.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

// OwnSeed derives the shard's seed from the one that all the shards were given.
func (s Shard) OwnSeed(seed int64) int64 {
	if s.Count == 0 {
		return seed
	}
	const largest = 1 << 53 // JavaScript reads no larger number exactly
	return 1 + rand.New(rand.NewPCG(uint64(seed), uint64(s.Index))).Int64N(largest)
}

// Check says what is wrong with a shard's numbers, if anything.
func (s Shard) Check() error {
	if s.Count < 1 || s.Count > MostShards {
		return fmt.Errorf("there can be from 1 to %d shards", MostShards)
	}
	if s.Index < 1 || s.Index > s.Count {
		return fmt.Errorf("there is no shard %s; they count from 1/%[2]d to %[2]d/%[2]d", s, s.Count)
	}
	return nil
}

func parseShard(text string) (Shard, error) {
	numbers := regexp.MustCompile(shardSyntax).FindStringSubmatch(text)
	if numbers == nil {
		return Shard{}, fmt.Errorf("%q is not a shard such as 2/4, the second of four", text)
	}
	// On overflow Atoi gives the largest int, which Check refuses.
	index, _ := strconv.Atoi(numbers[1])
	count, _ := strconv.Atoi(numbers[2])
	shard := Shard{index, count}
	return shard, shard.Check()
}
