package ci

import (
	"encoding/xml"
	"fmt"

	"github.com/rummage-gui/rummage/internal/terminal"
)

// JUnitName is the file's name in a folder of results.
const JUnitName = "junit.xml"

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Time     string      `xml:"time,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	File    string        `xml:"file,attr,omitempty"`
	Time    string        `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Skipped *junitProblem `xml:"skipped"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Detail  string `xml:",chardata"`
}

// JUnit returns the suite as JUnit XML.
func (s Suite) JUnit() ([]byte, error) {
	seconds := func(seconds float64) string { return fmt.Sprintf("%.3f", seconds) }
	suite := junitSuite{Name: s.Name, Tests: len(s.Cases), Time: seconds(s.Seconds)}
	for _, c := range s.Cases {
		each := junitCase{Class: terminal.Inert(c.Group), Name: terminal.Inert(c.Name), File: terminal.Inert(c.File), Time: seconds(c.Seconds)}
		problem := &junitProblem{terminal.Inert(c.Message), terminal.Inert(c.Detail)}
		switch c.Outcome {
		case Failed:
			each.Failure = problem
			suite.Failures++
		case Broken:
			each.Error = problem
			suite.Errors++
		case Warned, Known:
			problem.Message = string(c.Outcome) + ": " + problem.Message
			each.Skipped = problem
			suite.Skipped++
		}
		suite.Cases = append(suite.Cases, each)
	}
	content, err := xml.MarshalIndent(struct {
		XMLName xml.Name   `xml:"testsuites"`
		Suite   junitSuite `xml:"testsuite"`
	}{Suite: suite}, "", "  ")
	return fmt.Appendf(nil, "%s%s\n", xml.Header, content), err
}
