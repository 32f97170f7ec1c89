package report

import (
	"fmt"
	"html/template"
	"slices"

	"github.com/rummage-gui/rummage/explorer/atlas"
)

const (
	mostDrawn  = 60
	mostListed = 500

	// The map's measures, in pixels. exploration.css has the size of a tile too.
	mapWidth              = 1080
	tileWidth, tileHeight = 148, 138
	columns               = 7
	rowPitch              = tileHeight + 58
)

// A screenMap draws the screens nearest to the start, each in a row below the one from which it was first reached.
type screenMap struct {
	Width, Height int
	Tiles         []*tile
	Edges         []edge
	Listed        []*atlas.Screen
}

type tile struct {
	*atlas.Screen
	X, Y      int
	Thumbnail template.URL
	column    int
}

type edge struct {
	From, To int
	Path     string
	// First is set on the way by which a screen is nearest to the start.
	First bool
}

func mapOf(screens []*atlas.Screen) screenMap {
	m := screenMap{Width: mapWidth, Listed: screens[:min(len(screens), mostListed)]}
	levels, parents := levelsOf(screens)
	tiles, y := map[*atlas.Screen]*tile{}, 0
	for _, level := range withChainsAcross(levels) {
		for row := range slices.Chunk(level, columns) {
			for i, screen := range row {
				x := mapWidth*(2*i+1)/(2*len(row)) - tileWidth/2
				tiles[screen] = &tile{screen, x, y, inline(scaled(screen.Picture, thumbnailWidth)), i}
				m.Tiles = append(m.Tiles, tiles[screen])
			}
			m.Height, y = y+tileHeight, y+rowPitch
		}
	}
	for _, from := range m.Tiles {
		for _, way := range from.Ways {
			if to := tiles[way.To]; to != nil {
				m.Edges = append(m.Edges, edge{from.Number, to.Number, curve(from, to), parents[way.To] == from.Screen})
			}
		}
	}
	return m
}

// levelsOf groups the first screens by their distance from the start. One that no way leads to is a start of its own.
func levelsOf(screens []*atlas.Screen) (levels [][]*atlas.Screen, parents map[*atlas.Screen]*atlas.Screen) {
	parents = map[*atlas.Screen]*atlas.Screen{}
	place := func(screen, parent *atlas.Screen, level []*atlas.Screen) []*atlas.Screen {
		if _, placed := parents[screen]; placed || len(parents) >= mostDrawn {
			return level
		}
		parents[screen] = parent
		return append(level, screen)
	}
	for _, start := range screens {
		for level := place(start, nil, nil); len(level) > 0; {
			var next []*atlas.Screen
			for _, screen := range level {
				for _, way := range screen.Ways {
					next = place(way.To, screen, next)
				}
			}
			levels, level = append(levels, level), next
		}
	}
	return levels, parents
}

// withChainsAcross puts a run of levels of one screen each side by side, as a short run or a wizard has them.
func withChainsAcross(levels [][]*atlas.Screen) (rows [][]*atlas.Screen) {
	for i, level := range levels {
		if last := len(rows) - 1; i > 0 && len(level) == 1 && len(levels[i-1]) == 1 && len(rows[last]) < columns-1 {
			rows[last] = append(rows[last], level[0])
		} else {
			rows = append(rows, level)
		}
	}
	return rows
}

func curve(from, to *tile) string {
	const bend = 40
	x1, x2 := from.X+tileWidth/2, to.X+tileWidth/2
	y1, y2, out, in := from.Y+tileHeight, to.Y, bend, -bend
	switch {
	case to.Y < from.Y:
		y1, y2, out, in = from.Y, to.Y+tileHeight, -bend, bend
	case to.Y == from.Y && to.column == from.column+1:
		return fmt.Sprintf("M%d %dH%d", from.X+tileWidth, from.Y+tileHeight/2, to.X)
	case to.Y == from.Y:
		y2, in = y1, bend
	}
	return fmt.Sprintf("M%d %dC%d %d %d %d %d %d", x1, y1, x1, y1+out, x2, y2+in, x2, y2)
}
