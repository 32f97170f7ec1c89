package gui

// Role says what a widget is to a person.
type Role string

// Containers and content.
const (
	Window     Role = "window" // the root; its label is the title
	Dialog     Role = "dialog"
	Frame      Role = "frame" // another document, shown inside this one
	Group      Role = "group" // any other container, or a shape without text
	Form       Role = "form"
	Navigation Role = "navigation"
	Menu       Role = "menu"
	List       Role = "list"
	ListItem   Role = "listitem"
	Table      Role = "table"
	Row        Role = "row"
	Cell       Role = "cell"
	Header     Role = "header" // of a table's column or row
	Heading    Role = "heading"
	Text       Role = "text"
	Code       Role = "code"  // text that is shown as source code or program output
	Alert      Role = "alert" // a region in which the app announces things
	Image      Role = "image"
	Canvas     Role = "canvas"
	Progress   Role = "progress"
)

// Controls.
const (
	Button      Role = "button"
	Link        Role = "link"
	TextBox     Role = "textbox" // also number, date, time and colour fields, and editable areas
	CheckBox    Role = "checkbox"
	Radio       Role = "radio"
	ComboBox    Role = "combobox"
	Option      Role = "option"
	Slider      Role = "slider"
	Tab         Role = "tab"
	MenuItem    Role = "menuitem"
	FileChooser Role = "filechooser"
)

// Roles lists every role.
func Roles() []Role {
	return []Role{
		Window, Dialog, Frame, Group, Form, Navigation, Menu, List, ListItem, Table, Row, Cell, Header, Heading, Text, Code,
		Alert, Image, Canvas, Progress, Button, Link, TextBox, CheckBox, Radio, ComboBox, Option, Slider, Tab, MenuItem, FileChooser,
	}
}

// IsControl reports whether widgets of the role exist to be operated.
func (r Role) IsControl() bool {
	switch r {
	case Button, Link, TextBox, CheckBox, Radio, ComboBox, Option, Slider, Tab, MenuItem, FileChooser:
		return true
	default:
		return false
	}
}
