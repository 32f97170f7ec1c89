package main

import (
	"context"
	"encoding/gob"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"net/http/httptest"
	"os"
	"os/signal"
	"slices"

	"github.com/rummage-gui/rummage/internal/demo"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "locators:", err)
		os.Exit(1)
	}
}

func run() error {
	seed := flag.Uint64("seed", 1, "decides the walks and the changes")
	perApp := flag.Int("screens", 8, "the most screens to take from each app")
	keep := flag.String("keep", "", "a `file` that keeps the screens, so that a changed locator is scored without a browser")
	releases := flag.Bool("releases", false, "record on the first app of each pair, and replay on the second")
	verbose := flag.Bool("v", false, "list every clue, miss and script")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	random := rand.New(rand.NewPCG(*seed, 0))
	if *releases {
		if flag.NArg() == 0 || flag.NArg()%2 != 0 {
			return errors.New("-releases takes pairs of an old app and its new release")
		}
		for pair := range slices.Chunk(flag.Args(), 2) {
			fmt.Printf("recorded on %s, followed on %s\n", pair[0], pair[1])
			if err := compareReleases(ctx, pair[0], pair[1], random, *verbose); err != nil {
				return err
			}
		}
		return nil
	}

	apps := flag.Args()
	if len(apps) == 0 && *keep == "" {
		if err := measureSpeed(ctx); err != nil {
			return err
		}
		server := httptest.NewServer(demo.New(demo.Options{}))
		defer server.Close()
		apps = []string{server.URL}
	}
	screens, err := load(*keep)
	if errors.Is(err, fs.ErrNotExist) {
		if screens, err = collectAll(ctx, apps, *perApp, random); err == nil && *keep != "" {
			err = save(*keep, screens)
		}
	}
	if err != nil {
		return err
	}
	study := newStudy(*verbose)
	for _, screen := range screens {
		study.score(screen)
	}
	return study.report(os.Stdout)
}

func load(path string) (screens []*screen, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	err = gob.NewDecoder(file).Decode(&screens)
	return screens, err
}

func save(path string, screens []*screen) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(gob.NewEncoder(file).Encode(screens), file.Close())
}
