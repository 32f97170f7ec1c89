// Package ci tells a CI system how a command went: as JUnit XML, and on GitHub
// Actions as annotations and a job summary.
package ci
