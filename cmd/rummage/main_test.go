package main

import (
	"os"
	"testing"
)

// asProgram makes the test binary act as rummage, for tests that need a process of their own.
const asProgram = "RUN_AS_RUMMAGE"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}
