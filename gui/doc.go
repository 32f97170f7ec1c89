// Package gui is the abstraction layer: the words in which the rest of rummage
// sees and operates any graphical interface. A Plugin starts Sessions; a
// Session performs Actions and answers each with the State that followed, a
// tree of Widgets, and the Events that happened on the way.
package gui
