// Package results writes a run's folder: result.json, and a script for each
// finding. Each file is replaced whole, so a run that is killed leaves what it
// had found readable.
package results
