package shrink_test

import (
	"math/bits"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rummage-gui/rummage/sequences/shrink"
)

func upTo(n int) []int {
	items := make([]int, n)
	for i := range items {
		items[i] = i
	}
	return items
}

func never() bool { return false }

func TestSliceFindsTheItemsThatMatterInFewTries(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(2, 400).Draw(t, "n")
		want := append(rapid.SliceOfNDistinct(rapid.IntRange(0, n-2), 0, 4, rapid.ID).Draw(t, "needed"), n-1)
		slices.Sort(want)
		tries := 0
		got := shrink.Slice(upTo(n), func(candidate []int) ([]int, bool) {
			tries++
			return candidate, !slices.ContainsFunc(want, func(item int) bool { return !slices.Contains(candidate, item) })
		}, never)
		if most := min(n, 24) + (len(want)-1)*(bits.Len(uint(n))+3); !slices.Equal(got, want) || tries > most {
			t.Fatalf("got %v in %d tries, want %v in at most %d", got, tries, want, most)
		}
	})
}

func TestSliceRemovesAStepWithItsUndoing(t *testing.T) {
	got := shrink.Slice([]byte("a()b!"), func(candidate []byte) ([]byte, bool) {
		return candidate, slices.Contains([]string{"a()b!", "ab!"}, string(candidate))
	}, never)
	if string(got) != "ab!" {
		t.Errorf("got %s", got)
	}
}

func TestSliceReturnsItsBestWhenStopped(t *testing.T) {
	tries := 0
	got := shrink.Slice(upTo(100), func(candidate []int) ([]int, bool) {
		tries++
		return candidate, slices.Contains(candidate, 90)
	}, func() bool { return tries == 2 })
	if tries != 2 || len(got) >= 100 || !slices.Contains(got, 90) {
		t.Errorf("got %v in %d tries", got, tries)
	}
}

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		"": "", "Ann Lee": "", "2024-02-29": "", "99999": "1", "-0.5": "1 -1", `<b>"x"</b>`: `abc < > "`,
		strings.Repeat("x", 50): "abc " + strings.Repeat("x", 20) + " " + strings.Repeat("x", 25),
	} {
		if got := strings.Join(shrink.Text(text), " "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
