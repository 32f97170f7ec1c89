// Package results writes a run's folder, and reads an earlier one as a baseline.
// Each file is replaced whole, so a run that is killed leaves what it
// had found readable.
package results
