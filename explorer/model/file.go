package model

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/rummage-gui/rummage/gui"
)

// Version is that of the file's format.
const Version = 1

// A file is a model as it is stored. Its lists are sorted, so that equal models give equal files.
type file struct {
	Version  int          `json:"version"`
	Families []Family     `json:"families"`
	Moves    []storedMove `json:"moves"`
	States   []Key        `json:"states"`
	Known    []Key        `json:"known"`
	Code     []gui.Script `json:"code"`
}

type storedMove struct {
	Key       Key      `json:"key"`
	Family    Key      `json:"family"`
	Namesakes Key      `json:"namesakes"`
	Kind      gui.Kind `json:"kind"`
	Label     string   `json:"label,omitempty"`
	Record
	Reveals []Key `json:"reveals,omitempty"`
}

// Write stores the model as JSON.
func (m *Model) Write(w io.Writer) error { return json.NewEncoder(w).Encode(m.file()) }

// Read returns the model that Write stored.
func Read(r io.Reader) (*Model, error) {
	var f file
	switch err := json.NewDecoder(r).Decode(&f); {
	case f.Version > Version:
		return nil, fmt.Errorf("a newer rummage wrote this model, in format %d", f.Version)
	case err != nil:
		return nil, fmt.Errorf("this is not a model: %w", err)
	case f.Version < 1 || f.Families == nil:
		return nil, errors.New("this is not a model")
	}
	m := New()
	m.absorb(f)
	return m, nil
}

// Merge adds what another model knows. The order of merging makes no difference to the file.
func (m *Model) Merge(other *Model) { m.absorb(other.file()) }

// Resume makes an earlier run's model the start of a new run. Each move that was
// tried is due again, after what is new, and the coverage is the new run's own.
func (m *Model) Resume() {
	// Nothing is ever dropped, so one that has filled up with the data of many runs starts afresh.
	if len(m.moves) > mostMoves/2 {
		*m = *New()
	}
	clear(m.scripts)
	// What is new today is no duller for being like what was there.
	for _, family := range m.families {
		family.Tries, family.Payoff = min(family.Tries, 1), max(family.Payoff, 1)
	}
	for _, move := range m.order {
		if move.Due = move.Tries > 0; !move.Writes() {
			move.Sends = 0
		}
		move.Sends = min(move.Sends, 3)
		move.Tries, move.Faults, move.Surprises = min(move.Tries, 3), min(move.Faults, 1), min(move.Surprises, 1)
	}
}

func (m *Model) file() file {
	f := file{
		Version: Version, Families: []Family{}, Code: m.code(),
		States: slices.Sorted(maps.Keys(m.states)), Known: slices.Sorted(maps.Keys(m.known)),
	}
	for _, key := range slices.Sorted(maps.Keys(m.families)) {
		f.Families = append(f.Families, *m.families[key])
	}
	for _, key := range slices.Sorted(maps.Keys(m.moves)) {
		move := m.moves[key]
		stored := storedMove{key, move.Family.Key, move.Namesakes.Key, move.Kind, move.Label, move.Record, nil}
		for _, edge := range move.reveals {
			stored.Reveals = append(stored.Reveals, edge.to.Key)
		}
		slices.Sort(stored.Reveals)
		f.Moves = append(f.Moves, stored)
	}
	return f
}

// absorb adds counts and takes the greater of two means, which no order of merging changes.
func (m *Model) absorb(f file) {
	for _, stored := range f.Families {
		family, _ := m.family(Family{Key: stored.Key})
		family.Tries += max(stored.Tries, 0)
		family.Payoff, family.Cost = max(family.Payoff, stored.Payoff), max(family.Cost, stored.Cost)
	}
	for _, stored := range f.Moves {
		move := m.moves[stored.Key]
		if move == nil {
			move = m.add(&Move{Key: stored.Key, Cohort: &Family{Payoff: 0.5}, Kind: stored.Kind})
		}
		// One move may have been met under two labels, or in two places.
		if move.Family == nil || cmp.Or(
			cmp.Compare(stored.Label, move.Label), cmp.Compare(stored.Family, move.Family.Key), cmp.Compare(stored.Namesakes, move.Namesakes.Key)) < 0 {
			move.Label = stored.Label
			move.Family, _ = m.family(Family{Key: stored.Family})
			move.Namesakes, _ = m.family(Family{Key: stored.Namesakes})
		}
		move.Record = Record{
			move.Tries + max(stored.Tries, 0), move.Faults + max(stored.Faults, 0), move.Surprises + max(stored.Surprises, 0),
			max(move.Cost, stored.Cost), move.Sends + max(stored.Sends, 0),
		}
	}
	for _, stored := range f.Moves {
		move, known := m.moves[stored.Key], map[Key]bool{}
		for _, edge := range move.reveals {
			known[edge.to.Key] = true
		}
		for _, key := range stored.Reveals {
			if to := m.moves[key]; to != nil && !known[key] {
				known[key] = true
				move.reveal(Edge{to: to})
			}
		}
	}
	for _, key := range f.States {
		m.states[key] = true
	}
	for _, key := range f.Known {
		m.known[key] = true
	}
	m.Cover(f.Code)
}
