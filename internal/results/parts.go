package results

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/configs"
)

// A Part is one of the runs in a merged result.
type Part struct {
	ID         string  `json:"id"`
	Target     string  `json:"target"`
	Seed       int64   `json:"seed"`
	Shard      Shard   `json:"shard,omitzero"`
	Steps      int     `json:"steps"`
	Seconds    float64 `json:"seconds"`
	Findings   int     `json:"findings"`
	EndedEarly string  `json:"ended_early,omitempty"`
}

// Name is what a person calls the run.
func (p Part) Name() string {
	if p.Shard.Count > 0 {
		return "shard " + p.Shard.String()
	}
	return fmt.Sprintf("the run with seed %d", p.Seed)
}

// GivenSeed is the --seed that repeats the run.
func (p Part) GivenSeed() int64 { return cmp.Or(p.Shard.Seed, p.Seed) }

// A Problem is something that a merge found missing or damaged.
type Problem struct {
	What string `json:"what"`
	Why  string `json:"why"`
	// Loss is set if findings may be missing because of it.
	Loss bool `json:"loss"`
}

func (p Problem) String() string { return p.What + ": " + p.Why }

// HasLosses reports whether a part of the app may have gone untested.
func (r Result) HasLosses() bool {
	return r.EndedEarly != "" || slices.ContainsFunc(r.Problems, func(p Problem) bool { return p.Loss })
}

// parts lists the runs that a result is made of, which is itself unless it was merged.
func (r Result) parts(id string) []Part {
	if len(r.Parts) > 0 {
		return r.Parts
	}
	return []Part{{id, r.Target, r.Seed, r.Shard, r.Steps, r.Seconds, len(r.Findings), r.EndedEarly}}
}

func compareParts(a, b Part) int {
	return cmp.Or(a.Shard.Count-b.Shard.Count, a.Shard.Index-b.Shard.Index, cmp.Compare(a.Seed, b.Seed), cmp.Compare(a.ID, b.ID))
}

// lossesAmong names the runs that ended early, and the shards that are not there. A shard may have been run again.
func lossesAmong(parts []Part) (losses []Problem) {
	finished, counts := map[configs.Shard]bool{}, map[int]bool{}
	for _, part := range parts {
		if shard := part.Shard.Shard; shard.Count > 0 {
			finished[shard], counts[shard.Count] = finished[shard] || part.EndedEarly == "", true
		}
	}
	for _, part := range parts {
		if part.EndedEarly != "" && !finished[part.Shard.Shard] {
			losses = append(losses, Problem{What: part.Name(), Why: "ended early: " + part.EndedEarly, Loss: true})
		}
	}
	for _, count := range slices.Sorted(maps.Keys(counts)) {
		var missing []string
		for index := range count {
			shard := configs.Shard{Index: index + 1, Count: count}
			if _, came := finished[shard]; !came {
				missing = append(missing, "shard "+shard.String())
			}
		}
		if len(missing) > 0 {
			losses = append(losses, Problem{What: listed(missing), Why: "missing", Loss: true})
		}
	}
	return losses
}

func listed(names []string) string {
	const most = 100
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
