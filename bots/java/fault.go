package java

import (
	"fmt"
	"strings"

	"botarena/bots/java/internal/look"
	"botarena/bots/java/internal/vm"
	"botarena/engine/match"
)

// describe puts a fault into words. It runs no Java, so recording a match cannot change it.
func describe(m *vm.Machine, fault *vm.Fault) match.Fault {
	switch fault.Kind {
	case vm.OutOfSteps:
		return located(m, fault.Place, match.FaultSteps, "ran out of steps")
	case vm.OutOfMemory:
		return located(m, fault.Place, match.FaultMemory, fmt.Sprintf("needed more than its %d MB of memory", vm.MaxMemory>>20))
	case vm.Internal:
		return located(m, fault.Place, match.FaultException, "Bot Arena could not run this code: "+fault.Err.Error())
	}
	place, message := fault.Place, summarize(fault.Exception)
	if _, cause, _ := fault.Exception.Exception(); cause != nil {
		message += ", caused by " + summarize(cause)
		if _, _, trace := cause.Exception(); len(trace) > 0 {
			place.Trace = trace
		}
	}
	return located(m, place, match.FaultException, message)
}

// overran describes too many steps, and what took them.
func overran(m *vm.Machine, place vm.Place, message string) match.Fault {
	fault := located(m, place, match.FaultSteps, message)
	fault.Hint = "is there an endless loop?"
	if array := place.Array; array.Elements > 0 {
		fault.Message += fmt.Sprintf(" (the array made on line %d has %s elements, and each costs a step)", array.Line, thousands(array.Elements))
		fault.Hint = "make the array smaller"
	}
	return fault
}

// exceptionHints are for an exception of a class, thrown from a line that holds some code.
var exceptionHints = []struct {
	game              Game // or any
	class, code, hint string
}{
	{"", "java.lang.StackOverflowError", "", "does a method call itself without end?"},
	{Rocket, "java.lang.NullPointerException", ".getDis(", "an empty tile is null, so test for that first"},
	{"", "java.lang.NullPointerException", "", "something on this line is null, so test for that first"},
	{Rocket, "java.lang.ArrayIndexOutOfBoundsException", "][", "in grid[y][x], y is below grid.length and x is 0 to 14"},
	{"", "java.lang.ArithmeticException", ".divide(", "round it, as in a.divide(b, 2, RoundingMode.HALF_UP), and see that b is not 0"},
}

func (p *Program) hintFor(fault *vm.Fault, line int) string {
	for _, known := range exceptionHints {
		if fault.Kind == vm.Uncaught && fault.Exception.Class.Name == known.class && (known.game == "" || known.game == p.Game) &&
			line > 0 && strings.Contains(p.lines()[line-1], known.code) {
			return known.hint
		}
	}
	return ""
}

func summarize(exception *vm.Object) string {
	name := strings.TrimPrefix(exception.Class.Name, "java.lang.")
	message, _, _ := exception.Exception()
	switch {
	case message != nil:
		return name + ": " + look.Excerpt(message, maxExcerpt)
	case name == "StackOverflowError":
		return fmt.Sprintf("%s: calls went more than %d deep", name, vm.MaxCalls)
	}
	return name
}

const maxExcerpt = 300

func located(m *vm.Machine, place vm.Place, kind match.FaultKind, message string) match.Fault {
	fault := match.Fault{Kind: kind, Message: message, File: m.File(), Line: place.Line()}
	for _, frame := range place.Trace {
		fault.Stack = append(fault.Stack, frame.Format(m.File()))
	}
	return fault
}

// thousands writes 2000000 as 2,000,000.
func thousands(n int64) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", thousands(n/1000), n%1000)
}
