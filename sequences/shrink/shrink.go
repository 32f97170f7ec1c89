package shrink

import "slices"

// mostDense is the length up to which most of a list may well matter.
const mostDense = 24

// Slice returns a short sublist of items that still fails; items must fail, and
// the last of them shows the failure.
//
// try runs a candidate. If it fails, try returns the items that took part, which
// may be fewer. Once stop reports true, the best so far is returned; otherwise
// each item before the last, and each two neighbours, have been found to be
// needed. Finding k items among n takes about k·log₂(n) tries, or 2n if most
// matter. Some repeat: a dear try should remember its answers.
func Slice[T any](items []T, try func(candidate []T) (kept []T, fails bool), stop func() bool) []T {
	// The first needed items are known to matter. The next is found by bisection:
	// it is the last at which the rest can begin.
	for needed := 0; needed < len(items)-1 && !stop(); needed++ {
		before := len(items)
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
		// Where little could be cut, as in a form, it is cheaper to go one by one.
		if before-len(items) <= 1 && len(items) <= mostDense {
			break
		}
	}
	// From the end, since an item may be needed only by a later one. It may also be needed only to undo its neighbour.
	remove := func(width int) (removed bool) {
		for i := len(items) - 1 - width; i >= 0 && !stop(); i = min(i, len(items)-width) - 1 {
			if kept, fails := try(slices.Concat(items[:i], items[i+width:])); fails {
				items, removed = kept, true
			}
		}
		return removed
	}
	for again := true; again; again = remove(2) {
		remove(1)
	}
	return items
}
