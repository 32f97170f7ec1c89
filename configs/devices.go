package configs

import (
	"fmt"

	"github.com/rummage-gui/rummage/gui"
)

// Devices lists the devices that can be named.
func Devices() []gui.Device {
	var devices []gui.Device
	add := func(kind gui.DeviceKind, width, height int, scale float64, names ...string) {
		for _, name := range names {
			devices = append(devices, gui.Device{Name: name, Width: width, Height: height, Scale: scale, Kind: kind})
		}
	}
	add(gui.AndroidPhone, 393, 851, 2.75, "Pixel 5")
	add(gui.AndroidPhone, 412, 915, 2.625, "Pixel 6", "Pixel 7", "Pixel 8")
	add(gui.AndroidPhone, 412, 923, 2.625, "Pixel 9")
	add(gui.AndroidPhone, 360, 780, 3, "Galaxy S23", "Galaxy S24")
	add(gui.AndroidTablet, 800, 1280, 2, "Pixel Tablet", "Galaxy Tab S9")
	add(gui.IPhone, 375, 667, 2, "iPhone SE")
	add(gui.IPhone, 390, 844, 3, "iPhone 12", "iPhone 13", "iPhone 14")
	add(gui.IPhone, 393, 852, 3, "iPhone 15", "iPhone 15 Pro", "iPhone 16")
	add(gui.IPhone, 402, 874, 3, "iPhone 16 Pro")
	add(gui.IPhone, 430, 932, 3, "iPhone 15 Pro Max")
	add(gui.IPhone, 440, 956, 3, "iPhone 16 Pro Max")
	add(gui.IPad, 744, 1133, 2, "iPad Mini")
	add(gui.IPad, 820, 1180, 2, "iPad", "iPad Air")
	add(gui.IPad, 834, 1194, 2, "iPad Pro 11")
	add(gui.IPad, 1032, 1376, 2, "iPad Pro 13")
	return devices
}

// FindDevice returns the device of that name, in any letter case and spacing.
func FindDevice(name string) (gui.Device, error) {
	for _, device := range Devices() {
		if squash(name) == squash(device.Name) {
			return device, nil
		}
	}
	return gui.Device{}, fmt.Errorf("there is no device %q; %s", name, advice(name, DeviceNames()))
}

// DeviceNames lists the names of the devices.
func DeviceNames() (names []string) {
	for _, device := range Devices() {
		names = append(names, device.Name)
	}
	return names
}
