// Command steps measures what a step of the explorer costs, against the bare
// browser calls that no tool can do without, on pages of three sizes.
package main

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"time"
)

// rounds alternate between the two, so that a change in the machine's load falls on both.
const rounds = 3

func main() {
	server := httptest.NewServer(http.HandlerFunc(servePage))
	err := compare(context.Background(), server.URL)
	server.Close()
	if err != nil {
		log.Fatal(err)
	}
}

// servePage has rows of four widgets: a name, a button and their row and cell. A click changes one text at once.
func servePage(w http.ResponseWriter, r *http.Request) {
	widgets, _ := strconv.Atoi(strings.TrimPrefix(r.URL.Path, "/"))
	w.Header().Set("Content-Type", "text/html")
	fmt.Fprint(w, `<!doctype html><title>Orders</title><p>Clicks: <output>0</output></p><table>`)
	for row := range widgets / 4 {
		fmt.Fprintf(w, `<tr><td>Order %d<td><button onclick="count()">Add</button>`, row)
	}
	fmt.Fprint(w, `</table><script>const count = () => document.querySelector("output").textContent++</script>`)
}

func compare(ctx context.Context, origin string) error {
	fmt.Println("A click on a page that settles at once, as the median of each kind of step")
	fmt.Printf("%8s %10s %10s %7s\n", "widgets", "bare", "rummage", "ratio")
	costs := map[int]time.Duration{}
	for _, size := range []struct{ widgets, steps int }{{100, 200}, {2000, 80}, {20_000, 15}} {
		address := fmt.Sprintf("%s/%d", origin, size.widgets)
		var bare, whole []time.Duration
		for range rounds {
			times, err := bareSteps(ctx, address, size.steps)
			if err != nil {
				return err
			}
			bare = append(bare, times...)
			if times, err = wholeSteps(ctx, address, size.steps); err != nil {
				return err
			}
			whole = append(whole, times...)
		}
		costs[size.widgets] = median(whole)
		fmt.Printf("%8d %8.1fms %8.1fms %6.2fx\n", size.widgets, 1000*median(bare).Seconds(), 1000*median(whole).Seconds(),
			median(whole).Seconds()/median(bare).Seconds())
	}
	fmt.Printf("20,000 widgets cost %.1fx what 2,000 do\n", costs[20_000].Seconds()/costs[2000].Seconds())
	return nil
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}
