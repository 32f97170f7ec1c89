package gui

// A Device is a phone or a tablet, held upright.
type Device struct {
	Name string
	// Width and Height are the screen's, in CSS pixels, of which each is Scale of its own.
	Width, Height int
	Scale         float64
	Kind          DeviceKind
}

// DeviceKind decides what a browser on a device calls itself.
type DeviceKind int

// The kinds of device.
const (
	AndroidPhone DeviceKind = iota
	AndroidTablet
	IPhone
	IPad
)
