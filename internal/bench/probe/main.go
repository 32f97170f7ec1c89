// Command probe checks that the probe does not change what an app does. It
// replays a script at the real pace, runs the script's Playwright export in a
// browser without the probe, and compares the text that each leaves on the screen.
//
//	probe [-ignore PATTERN] SCRIPT ADDRESS ADDRESS
//
// The addresses are two fresh copies of one app. It is run from the repository's root, where Playwright is.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/rummage-gui/rummage/sequences"
)

// afterwards is how long both are left alone before they are read.
const afterwards = 3 * time.Second

// shownText is an expression for what a page shows, in fields and open shadow roots too.
const shownText = `(function shown(root) {
	const parts = [...root.children].filter((each) => each.checkVisibility()).map((each) => each.innerText);
	for (const each of root.querySelectorAll("*")) {
		if (each.shadowRoot) parts.push(shown(each.shadowRoot));
		if (!each.checkVisibility()) continue;
		if (each.matches("input, textarea, select")) parts.push("[" + each.value + (each.checked ? " checked]" : "]"));
		if (each.contentDocument) parts.push(shown(each.contentDocument));
	}
	return parts.join("\n");
})(document)`

func main() {
	ignore := flag.String("ignore", `\d\d:\d\d(:\d\d)?`, "a pattern of text that differs from one visit to the next")
	flag.Parse()
	if err := compare(context.Background(), *ignore, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func compare(ctx context.Context, ignore string, args []string) error {
	if len(args) != 3 {
		return errors.New("give a script, and the addresses of two fresh copies of its app")
	}
	changing, err := regexp.Compile(ignore)
	if err != nil {
		return err
	}
	script, err := sequences.ParseFile(args[0])
	if err != nil {
		return err
	}
	var texts [2][]string
	for i, play := range []func(context.Context, *sequences.Script, string) (string, error){withProbe, withoutProbe} {
		address, err := url.Parse(args[1+i])
		if err != nil {
			return err
		}
		text, err := play(ctx, script, address.String())
		if err != nil {
			return err
		}
		texts[i] = strings.Split(changing.ReplaceAllString(strings.ReplaceAll(text, address.Host, "HOST"), "…"), "\n")
	}
	if difference := cmp.Diff(texts[0], texts[1]); difference != "" {
		return fmt.Errorf("%s leaves different texts (-with the probe +without):\n%s", script.Path, difference)
	}
	fmt.Printf("%s: %d steps leave the same %d words\n", script.Path, len(script.Steps), len(strings.Fields(strings.Join(texts[0], " "))))
	return nil
}
