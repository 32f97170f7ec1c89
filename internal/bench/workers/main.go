// Command workers compares the steps of one worker with those of several, on
// a server that is slow to answer. The app is the demo, or the address in the argument.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"time"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/internal/bench/rig"
	"github.com/rummage-gui/rummage/internal/demo"
)

func main() {
	workers := flag.Int("workers", 4, "how many to compare with one")
	delay := flag.Duration("delay", 100*time.Millisecond, "how long each request waits")
	duration := flag.Duration("for", 30*time.Second, "how long each run explores")
	flag.Parse()
	address, err := url.Parse(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}

	var steps [2]int
	for i, count := range []int{1, *workers} {
		server := httptest.NewServer(delayed(appAt(address), *delay))
		settings := configs.Defaults()
		settings.Target, settings.Workers, settings.For, settings.Seed = server.URL+address.RequestURI(), count, *duration, 1
		r := rig.Rig{Watch: func(*gui.Step) {}}
		if err := r.Explore(context.Background(), settings); err != nil {
			log.Fatal(err)
		}
		steps[i] = r.Explorer.Progress().Steps
		server.Close()
	}
	fmt.Printf("With answers after %s: %d steps with one worker, %d with %d, ratio %.2f\n", *delay, steps[0], steps[1], *workers, float64(steps[1])/float64(steps[0]))
}

func appAt(address *url.URL) http.Handler {
	if address.Host == "" {
		return demo.New(demo.Options{Fixed: true})
	}
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: address.Scheme, Host: address.Host})
	// A browser gives up on requests whenever it leaves a page.
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	return proxy
}

func delayed(app http.Handler, delay time.Duration) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(delay)
		app.ServeHTTP(w, r)
	})
}
