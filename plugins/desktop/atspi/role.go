package atspi

// Role is a value of AtspiRole.
type Role uint32

// The roles that matter to rummage.
const (
	Alert             Role = 2
	Animation         Role = 3
	Calendar          Role = 5
	Canvas            Role = 6
	CheckBox          Role = 7
	CheckMenuItem     Role = 8
	ColumnHeader      Role = 10
	ComboBox          Role = 11
	Dial              Role = 15
	Dialog            Role = 16
	DrawingArea       Role = 18
	FileChooser       Role = 19
	Filler            Role = 20
	Icon              Role = 26
	Image             Role = 27
	Label             Role = 29
	LayeredPane       Role = 30
	List              Role = 31
	ListItem          Role = 32
	Menu              Role = 33
	MenuBar           Role = 34
	MenuItem          Role = 35
	PageTab           Role = 37
	PageTabList       Role = 38
	Panel             Role = 39
	PasswordText      Role = 40
	PopupMenu         Role = 41
	ProgressBar       Role = 42
	PushButton        Role = 43
	RadioButton       Role = 44
	RadioMenuItem     Role = 45
	RowHeader         Role = 47
	ScrollBar         Role = 48
	ScrollPane        Role = 49
	Separator         Role = 50
	Slider            Role = 51
	SpinButton        Role = 52
	StatusBar         Role = 54
	Table             Role = 55
	TableCell         Role = 56
	TableColumnHeader Role = 57
	TableRowHeader    Role = 58
	Terminal          Role = 60
	Text              Role = 61
	ToggleButton      Role = 62
	ToolTip           Role = 64
	Tree              Role = 65
	TreeTable         Role = 66
	Viewport          Role = 68
	Application       Role = 75
	Entry             Role = 79
	Heading           Role = 83
	Form              Role = 87
	Link              Role = 88
	TableRow          Role = 90
	TreeItem          Role = 91
	ListBox           Role = 98
	Notification      Role = 101
	InfoBar           Role = 102
	LevelBar          Role = 103
	Static            Role = 116
	PushButtonMenu    Role = 129
	Switch            Role = 130
)

// States is a set of the values of AtspiStateType.
type States uint64

// The states that matter to rummage.
const (
	Armed      States = 1 << 2
	Busy       States = 1 << 3
	Checked    States = 1 << 4
	Defunct    States = 1 << 6
	Editable   States = 1 << 7
	Expandable States = 1 << 9
	Expanded   States = 1 << 10
	Focused    States = 1 << 12
	Horizontal States = 1 << 14
	Modal      States = 1 << 16
	MultiLine  States = 1 << 17
	Pressed    States = 1 << 20
	Selectable States = 1 << 22
	Selected   States = 1 << 23
	Sensitive  States = 1 << 24
	Showing    States = 1 << 25
	Visible    States = 1 << 30
	Required   States = 1 << 33
	Invalid    States = 1 << 36
	ReadOnly   States = 1 << 43
)
