package chromium

import (
	"context"
	"fmt"
	"strings"

	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

// emulate gives a tab or a frame all of the device but its screen.
func (d *driver) emulate() []proto.Request {
	return []proto.Request{proto.EmulationSetTouchEmulationEnabled{Enabled: true, MaxTouchPoints: new(5)}, userAgent(*d.options.Device, d.browser.version())}
}

func (d *driver) screen() proto.Request {
	device := *d.options.Device
	orientation := &proto.EmulationScreenOrientation{Type: "portraitPrimary"}
	if d.sideways.Load() {
		device.Width, device.Height = device.Height, device.Width
		orientation = &proto.EmulationScreenOrientation{Type: "landscapePrimary", Angle: 90}
	}
	return proto.EmulationSetDeviceMetricsOverride{
		Width: device.Width, Height: device.Height, ScreenWidth: &device.Width, ScreenHeight: &device.Height,
		DeviceScaleFactor: device.Scale, Mobile: true, ScreenOrientation: orientation,
	}
}

func userAgent(device gui.Device, version string) proto.Request {
	const safari = "Mozilla/5.0 (%s 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1"
	switch device.Kind {
	case gui.IPhone:
		return proto.EmulationSetUserAgentOverride{UserAgent: fmt.Sprintf(safari, "iPhone; CPU iPhone OS"), Platform: "iPhone"}
	case gui.IPad:
		return proto.EmulationSetUserAgentOverride{UserAgent: fmt.Sprintf(safari, "iPad; CPU OS"), Platform: "iPad"}
	default:
	}
	isPhone, mobile := device.Kind == gui.AndroidPhone, ""
	if isPhone {
		mobile = "Mobile "
	}
	major, _, _ := strings.Cut(version, ".")
	return proto.EmulationSetUserAgentOverride{
		UserAgent: fmt.Sprintf("Mozilla/5.0 (Linux; Android 14; %s) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/%s %sSafari/537.36", device.Name, version, mobile),
		Platform:  "Linux armv81",
		UserAgentMetadata: &proto.EmulationUserAgentMetadata{
			Brands:   []*proto.EmulationUserAgentBrandVersion{{Brand: "Chromium", Version: major}},
			Platform: "Android", PlatformVersion: "14.0.0", Model: device.Name, Mobile: isPhone,
		},
	}
}

// Touch implements web.Toucher.
func (d *driver) Touch(ctx context.Context, tab web.TabID, events ...web.TouchEvent) error {
	if events[0].Type == web.TouchDown {
		// This makes the browser forget the last tap, with which this one would make a double tap.
		d.browser.post(string(tab), proto.EmulationSetEmitTouchEventsForMouse{})
	}
	types := [...]proto.InputDispatchTouchEventType{web.TouchDown: "touchStart", web.TouchMove: "touchMove", web.TouchUp: "touchEnd"}
	for _, event := range events {
		command := proto.InputDispatchTouchEvent{Type: types[event.Type], TouchPoints: []*proto.InputTouchPoint{}}
		for i, finger := range event.Fingers {
			command.TouchPoints = append(command.TouchPoints, &proto.InputTouchPoint{X: float64(finger.X), Y: float64(finger.Y), ID: new(float64(i))})
		}
		if ctx.Err() != nil && event.Type == web.TouchUp {
			d.browser.post(string(tab), command)
		} else if err := d.call(ctx, tab, command, nil); err != nil {
			return err
		}
	}
	return nil
}

// Hold implements web.Toucher. The browser times a long press only for a finger that it makes out of the mouse.
func (d *driver) Hold(ctx context.Context, tab web.TabID, at web.Point, during func() error) error {
	shown, err := d.shown(ctx, tab)
	if err != nil {
		return err
	}
	finger := proto.InputEmulateTouchFromMouseEvent{
		Type: "mousePressed", X: int(float64(at.X) * shown.Scale), Y: int(float64(at.Y) * shown.Scale), Button: "left", ClickCount: 1,
	}
	d.browser.post(string(tab), proto.EmulationSetEmitTouchEventsForMouse{Enabled: true})
	err = d.call(ctx, tab, finger, nil)
	finger.Type = "mouseReleased"
	defer d.browser.post(string(tab), finger)
	if err != nil {
		return err
	}
	return during()
}

// Turn implements web.Toucher.
func (d *driver) Turn(ctx context.Context) error {
	d.sideways.Store(!d.sideways.Load())
	for _, t := range d.browser.targetsOf(d) {
		if !t.isTab() {
			continue
		}
		if err := d.call(ctx, t.tab(), d.screen(), nil); err != nil {
			return err
		}
	}
	return nil
}

// Zoom implements web.Toucher.
func (d *driver) Zoom(ctx context.Context, tab web.TabID, scale float64) error {
	return d.call(ctx, tab, proto.EmulationSetPageScaleFactor{PageScaleFactor: scale}, nil)
}

func (d *driver) shown(ctx context.Context, tab web.TabID) (proto.PageVisualViewport, error) {
	var metrics struct{ CSSVisualViewport proto.PageVisualViewport }
	err := d.call(ctx, tab, proto.PageGetLayoutMetrics{}, &metrics)
	return metrics.CSSVisualViewport, err
}

// inPagePixels returns the clip for a screenshot of a device that has the scale of the widgets' boxes.
func (d *driver) inPagePixels(ctx context.Context, tab web.TabID) (*proto.PageViewport, error) {
	shown, err := d.shown(ctx, tab)
	return &proto.PageViewport{X: shown.PageX, Y: shown.PageY, Width: shown.ClientWidth, Height: shown.ClientHeight, Scale: 1 / d.options.Device.Scale}, err
}
