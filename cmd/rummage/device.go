package main

import (
	"fmt"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/plugins/web"
)

// equip gives a browser the device and the microphone of the settings.
func equip(options *web.Options, settings *configs.Settings) error {
	if options.Microphone = settings.Microphone; options.Microphone != "" {
		if err := web.CheckSound(options.Microphone); err != nil {
			return fmt.Errorf("%s: %w", settings.Where("microphone"), err)
		}
	}
	if settings.Device == "" {
		return nil
	}
	if options.Watched {
		return fmt.Errorf("%s: a person cannot be watched on a device, since they have a mouse and it has none", settings.Where("device"))
	}
	device, err := configs.FindDevice(settings.Device)
	options.Device, options.Width, options.Height = &device, device.Width, device.Height
	return err
}

// takeDevice puts a script on the device that it names, unless a flag names another.
func (b *playbill) takeDevice(flagged bool) error {
	if b.script.Device != "" && !flagged {
		b.settings.Device = b.script.Device
	}
	for _, step := range b.script.Steps {
		if step.Kind.IsTouch() && b.settings.Device == "" {
			return fmt.Errorf(`%s:%d: this step needs a touch screen; start the script with Use the device "Pixel 7", or pass --device`, b.script.Path, step.Line)
		}
	}
	return nil
}
