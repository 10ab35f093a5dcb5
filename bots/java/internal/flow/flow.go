// Package flow finds the mistakes that depend on the order in which typed code
// runs: unreachable statements and missing returns, variables that are read
// before they are set or set more often than allowed, and checked exceptions.
package flow

import (
	"botarena/bots/java/internal/diag"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// Check analyses classes that have no mistakes of names or types. It reports in javac's order.
func Check(source *syntax.Source, classes []*typed.Class) []diag.Diagnostic {
	report := &syntax.Reporter{Source: source}
	for _, class := range classes {
		abrupt := map[*typed.Try]bool{}
		(&reach{report: report, abrupt: abrupt}).class(class)
		assigned := newAssignments(report)
		assigned.class(class)
		(&exceptions{report: report, changed: assigned.changed, abrupt: abrupt, caught: map[*typed.Var][]types.Type{}}).class(class)
		assigned.checkCaptures()
	}
	return report.List
}

// is reports whether a condition is the given constant. A loop with no condition is endless.
func is(cond typed.Expr, outcome bool) bool {
	if cond == nil {
		return outcome
	}
	value := typed.ConstantOf(cond)
	return value != nil && value.Int != 0 == outcome
}
