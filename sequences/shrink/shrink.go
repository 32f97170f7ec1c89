// Package shrink makes a failing list of anything shorter.
package shrink

import "slices"

// Slice returns a short sublist of items that still fails; items must fail, and
// the last of them shows the failure.
//
// try runs a candidate. If it fails, try returns the items that took part, which
// may be fewer. Once stop reports true, the best so far is returned; otherwise
// no single item before the last can be removed from the result. Finding k items
// among n takes about k·log₂(n) tries.
func Slice[T any](items []T, try func(candidate []T) (kept []T, fails bool), stop func() bool) []T {
	// The first needed items are known to matter. The next is found by bisection:
	// it is the last at which the rest can begin.
	for needed := 0; needed < len(items)-1 && !stop(); needed++ {
		if kept, fails := try(slices.Concat(items[:needed], items[len(items)-1:])); fails {
			items = kept
			break
		}
		// Leaving out as many as doubt is known not to fail.
		for doubt := len(items) - 1 - needed; doubt > 1 && needed < len(items)-1 && !stop(); {
			cut := min(doubt/2, len(items)-1-needed)
			if kept, fails := try(slices.Concat(items[:needed], items[needed+cut:])); fails {
				items, doubt = kept, min(doubt-cut, len(kept)-1-needed)
			} else {
				doubt = cut
			}
		}
	}
	// An item may have been needed only by one that has gone since.
	for i := len(items) - 3; i >= 0 && !stop(); i = min(i, len(items)-1) - 1 {
		if kept, fails := try(slices.Concat(items[:i], items[i+1:])); fails {
			items = kept
		}
	}
	return items
}
