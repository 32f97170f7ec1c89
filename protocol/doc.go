// Package protocol holds the steps of TESTAR's loop as a struct of functions,
// so that each can be called, wrapped or replaced. Package js does that from
// the user's JavaScript.
package protocol
