// Package results writes a run's folder, reads an earlier one as a baseline, and
// merges many into one. Each file is replaced whole, so a run that is killed
// leaves what it had found readable. No folder that is read is trusted.
package results
