// Package model is what the explorer has learned of the app.
//
// Its unit is the Move: an action as it is offered on any screen, whatever the
// data, so that a menu shared by all pages is one set of moves and like rows
// fold into one. Moves that differ only in their labels are a Family, which
// learns whether more of them are worth trying. A graph says which moves each
// one reveals, and so gives the way to those that are untried. A state is a set
// of families: what can be done on a screen.
//
// That is coarse, so a Walker also knows the circumstances of each try, and a
// move that surprises in new ones is worth trying in more of them.
package model
