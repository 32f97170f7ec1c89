package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"time"

	"github.com/rummage-gui/rummage/sequences/clue"
)

// serveTable shows as many like rows as the path says, with five widgets in each.
func serveTable(w http.ResponseWriter, r *http.Request) {
	rows, _ := strconv.Atoi(r.URL.Path[1:])
	fmt.Fprint(w, "<!doctype html><table>")
	for i := range rows {
		fmt.Fprintf(w, "<tr><td>Invoice %c%d<td>Paid<td><button>Delete</button>", 'A'+i/1000, i%1000)
	}
}

// measureSpeed compares naming and locating a widget, each on a state that has
// no index yet, with reading a screen on which every widget has moved.
func measureSpeed(ctx context.Context) error {
	server := httptest.NewServer(http.HandlerFunc(serveTable))
	defer server.Close()
	for _, rows := range []int{400, 5000} {
		if err := measureTable(ctx, server.URL, rows); err != nil {
			return err
		}
	}
	return nil
}

func measureTable(ctx context.Context, origin string, rows int) error {
	b, err := newBrowser(ctx, fmt.Sprintf("%s/%d", origin, rows), wide)
	if err != nil {
		return err
	}
	defer b.plugin.Close()
	const rounds = 9
	var reading, naming, locating []time.Duration
	for round := range rounds {
		// Asking for a height has the browser lay the page out before the clock starts.
		if err := b.evaluate(ctx, fmt.Sprintf("document.body.style.margin = '%dpx'; document.body.offsetHeight", round), nil); err != nil {
			return err
		}
		start := time.Now()
		state, err := b.observe(ctx)
		if err != nil {
			return err
		}
		reading = append(reading, time.Since(start))
		buttons := usable(state.Root)

		start = time.Now()
		c, err := clue.Name(state.Bare(), buttons[len(buttons)/2], clue.Options{})
		if err != nil {
			return err
		}
		naming = append(naming, time.Since(start))

		start = time.Now()
		if _, err := clue.Locate(state.Bare(), c, 0); err != nil || c.Positional() {
			return errors.Join(fmt.Errorf("%s is not the clue to time", c), err)
		}
		locating = append(locating, time.Since(start))
	}
	median := func(times []time.Duration) float64 {
		return slices.Sorted(slices.Values(times))[rounds/2].Seconds() * 1000
	}
	read, name, locate := median(reading), median(naming), median(locating)
	fmt.Printf("%d rows, %d widgets: read %.1f ms, name %.2f ms (%.3f of a read), locate %.2f ms (%.3f)\n",
		rows, len(slices.Collect(b.state.Root.All())), read, name, name/read, locate, locate/read)
	return nil
}
