// Package playwright writes a script as a test for @playwright/test. The test
// needs nothing from rummage: it carries a smaller version of the rules by which
// clues are followed, and fails rather than act on a widget that it doubts.
package playwright
