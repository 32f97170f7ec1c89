// Package oracle judges steps. It holds the Verdict, the signature by which
// occurrences of one cause are grouped, and the built-in oracles, one to a file.
package oracle
