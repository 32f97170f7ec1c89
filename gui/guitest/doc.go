// Package guitest draws widget trees as text, for tests that need no platform.
//
// Each line is a widget, indented under its parent: a role, then optionally its
// label or text in quotes, then any of these words.
//
//	#name                    a mark, for Marked
//	disabled covered ...     a state, as gui.States.Names spells it
//	click hover drag ...     a gesture on top of the role's own, as gui.Gestures.Names spells it
//	passive                  none of the role's own gestures
//	across                   children go side by side, as in a row; otherwise they are stacked
//	box=X,Y,W,H              its place, instead of the automatic one
//	id=7                     its ID, instead of its line number
//	label= text= value= placeholder= tooltip= link= class=
//	from=content|caption|author|placeholder|tooltip
//	size=24 weight=700 font= opacity=0.5 color=#rrggbb background=#rrggbbaa
//	type= name= purpose= pattern= min= max= step= accept= minlength= maxlength= options="A|B"
//
// Values may be quoted. The lines go into a window, unless the first is one;
// its link= is the state's address.
package guitest
