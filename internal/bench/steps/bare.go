package main

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/plugins/chromium"
)

// plainWalk reads each element's box, text and visibility, and sends back only where the buttons in view are.
const plainWalk = `(() => {
	const buttons = [];
	let letters = 0;
	for (const element of document.body.querySelectorAll("*")) {
		const box = element.getBoundingClientRect();
		if (getComputedStyle(element).visibility !== "visible") continue;
		if (!element.firstElementChild) letters += element.textContent.length;
		if (element.localName === "button" && box.bottom < innerHeight) buttons.push([box.x + 5, box.y + 5]);
	}
	return JSON.stringify(letters && buttons);
})()`

// bareSteps times a mouse move, a press, a release and a plain walk. The
// browser's frame rate is not limited, or each move would wait for a frame.
func bareSteps(ctx context.Context, address string, steps int) (times []time.Duration, err error) {
	path, err := chromium.Find("", false)
	if err != nil {
		return nil, err
	}
	l := launcher.New().Context(ctx).Bin(path).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("disable-frame-rate-limit").Set("disable-gpu-vsync").Set("disable-gpu").Set("window-size", "1280,800")
	control, err := l.Launch()
	if err != nil {
		return nil, err
	}
	defer l.Cleanup()
	browser := rod.New().ControlURL(control).NoDefaultDevice()
	if err := browser.Connect(); err != nil {
		return nil, err
	}
	defer browser.Close()
	page, err := browser.Page(proto.TargetCreateTarget{URL: address})
	if err != nil {
		return nil, err
	}
	if err := page.WaitLoad(); err != nil {
		return nil, err
	}

	buttons := [][2]float64{{1, 1}}
	for i := range steps {
		start, at := time.Now(), buttons[i%len(buttons)]
		for _, kind := range []proto.InputDispatchMouseEventType{"mouseMoved", "mousePressed", "mouseReleased"} {
			event := proto.InputDispatchMouseEvent{Type: kind, X: at[0], Y: at[1]}
			if kind != "mouseMoved" {
				event.Button, event.ClickCount = proto.InputMouseButtonLeft, 1
			}
			err = errors.Join(err, event.Call(page))
		}
		walked, walkErr := proto.RuntimeEvaluate{Expression: plainWalk, ReturnByValue: true}.Call(page)
		if err = errors.Join(err, walkErr); err != nil {
			return nil, err
		}
		if err := json.Unmarshal([]byte(walked.Result.Value.Str()), &buttons); err != nil {
			return nil, err
		}
		times = append(times, time.Since(start))
	}
	return times, nil
}
