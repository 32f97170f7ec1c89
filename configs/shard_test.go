package configs

import (
	"strings"
	"testing"
)

func TestAShardIsOneOfItsCount(t *testing.T) {
	if shard, err := parseShard("2 / 4"); err != nil || shard != (Shard{2, 4}) {
		t.Errorf("got %v, %v", shard, err)
	}
	for text, want := range map[string]string{
		"0/4": "from 1/4 to 4/4", "5/4": "no shard 5/4", "1/0": "from 1 to", "1/99999999999999999999": "from 1 to", "2": "such as 2/4", "-1/4": "such as 2/4",
	} {
		if _, err := parseShard(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestNoTwoShardsOfNearbySeedsShareASeed(t *testing.T) {
	seen := map[int64]bool{}
	for seed := range int64(100) {
		for index := range 100 {
			seen[Shard{index + 1, 100}.OwnSeed(seed)] = true
		}
	}
	if len(seen) != 100*100 || (Shard{}).OwnSeed(7) != 7 {
		t.Errorf("%d seeds, and %d without a shard", len(seen), Shard{}.OwnSeed(7))
	}
}
