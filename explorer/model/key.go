package model

import (
	"math/rand/v2"
	"strings"
)

// A Key is a hash that is the same in every run.
type Key uint64

const (
	emptyKey Key = 14695981039346656037
	prime    Key = 1099511628211
)

// with is FNV-1a, written out so that it can carry on from a parent's key without allocating.
func (k Key) with(text string) Key {
	for i := range len(text) {
		k = (k ^ Key(text[i])) * prime
	}
	return (k ^ 0xff) * prime
}

// withoutNumbers is with, but any run of digits is the same.
func (k Key) withoutNumbers(text string) Key {
	for i := range min(len(text), 80) {
		c := text[i]
		if c >= '0' && c <= '9' {
			if i > 0 && text[i-1] >= '0' && text[i-1] <= '9' {
				continue
			}
			c = '0'
		}
		k = (k ^ Key(c)) * prime
	}
	return (k ^ 0xff) * prime
}

func (k Key) and(other Key) Key { return (k*31 ^ other ^ other>>29) * prime }

// Share deals keys evenly among so many, even those of labels that differ in one letter.
func (k Key) Share(among int) int {
	return rand.New(rand.NewPCG(uint64(k), 0)).IntN(among) //nolint:gosec // it must be the same in every run
}

// splitAddress returns an address's page, and its place within that page. A
// fragment that looks like a path is part of the page, as single-page apps use it.
func splitAddress(address string) (page, fragment string) {
	page, fragment, _ = strings.Cut(address, "#")
	if strings.HasPrefix(fragment, "/") || strings.HasPrefix(fragment, "!") {
		return address, ""
	}
	return page, fragment
}

func withoutOrigin(address string) string {
	if _, rest, found := strings.Cut(address, "://"); found {
		_, address, _ = strings.Cut(rest, "/")
	}
	return address
}

// addressKey is the same for addresses that differ only in their origin, numbers or tokens.
func addressKey(address string) Key {
	key := emptyKey
	for part := range strings.FieldsFuncSeq(withoutOrigin(address), func(r rune) bool { return strings.ContainsRune("/?&=#", r) }) {
		digits := 0
		for i := range len(part) {
			if part[i] >= '0' && part[i] <= '9' {
				digits++
			}
		}
		if digits == len(part) || digits >= 4 && !strings.Contains(part, ".") {
			part = "0"
		}
		key = key.with(part)
	}
	return key
}

// sectionKey is the same for addresses in one folder, which tend to be alike.
func sectionKey(address string) Key {
	address, _, _ = strings.Cut(address, "?")
	return addressKey(address[:strings.LastIndex(address, "/")+1])
}
