package sequences_test

import (
	"flag"
	"testing"
)

// TestMain gives the property tests one seed; -rapid.seed=0 picks a new one.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}
