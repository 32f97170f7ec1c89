// Package sandbox runs one JavaScript or TypeScript file within limits of time,
// memory and depth, and tells its mistakes by their place in the source. It
// knows nothing of GUIs: a script can do only what its host hands it.
package sandbox
