package main

import (
	"errors"
	"slices"
)

// An exitCode says how a command went.
type exitCode int

const (
	exitClean      exitCode = 0
	exitFault      exitCode = 1 // a fault was found, or a script's check failed
	exitUsage      exitCode = 2 // wrong usage or input
	exitCannotTest exitCode = 3 // no browser, app unreachable, nothing to act on
	exitLost       exitCode = 4 // a script could not be followed
)

// worst returns the code that stands when both apply.
func worst(a, b exitCode) exitCode {
	order := []exitCode{exitUsage, exitCannotTest, exitFault, exitLost, exitClean}
	return order[min(slices.Index(order, a), slices.Index(order, b))]
}

// An exitError ends a command with a code. Without a cause, all has been said already.
type exitError struct {
	code  exitCode
	cause error
}

func (e *exitError) Error() string {
	if e.cause == nil {
		return ""
	}
	return e.cause.Error()
}

func exit(code exitCode, cause error) error {
	if code == exitClean {
		return nil
	}
	return &exitError{code, cause}
}

// codeOf takes any error that has no code for a mistake in the input.
func codeOf(err error) exitCode {
	if err == nil {
		return exitClean
	}
	if coded, ok := errors.AsType[*exitError](err); ok {
		return coded.code
	}
	return exitUsage
}
