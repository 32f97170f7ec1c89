package shrink

import "slices"

// mostDense is the length up to which most of a list may well matter.
const mostDense = 32

// Slice returns a short sublist of items that still fails; items must fail, and
// the last of them shows the failure.
//
// try runs a candidate. If it fails, try returns the items that took part, which
// may be fewer. Once stop reports true, the best so far is returned; otherwise
// neither an item before the last nor two neighbours can be removed from the
// result. Finding k items among n takes about k·log₂(n) tries, of which some
// repeat: a dear try should remember its answers.
func Slice[T any](items []T, try func(candidate []T) (kept []T, fails bool), stop func() bool) []T {
	// The first needed items are known to matter. The next is found by bisection:
	// it is the last at which the rest can begin.
	for needed, dense := 0, false; needed < len(items)-1 && !stop(); needed++ {
		before := len(items)
		// Where one item that matters follows another, as in a form, the next mostly matters too.
		if dense {
			kept, fails := try(slices.Concat(items[:needed], items[needed+1:]))
			if !fails {
				continue
			}
			if items = kept; needed >= len(items)-1 {
				break
			}
		}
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
		dense = before-len(items) <= 1 && len(items) <= mostDense
	}
	// An item may have been needed only by one that has gone since, or only to undo its neighbour.
	for before := len(items) + 1; len(items) < before; {
		before = len(items)
		for width := 1; width <= 2; width++ {
			for i := len(items) - 1 - width; i >= 0 && !stop(); i = min(i, len(items)-width) - 1 {
				if kept, fails := try(slices.Concat(items[:i], items[i+width:])); fails {
					items = kept
				}
			}
		}
	}
	return items
}
