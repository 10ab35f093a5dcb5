package java

import (
	"fmt"
	"strings"
	"unicode/utf16"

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

func summarize(exception *vm.Object) string {
	name := strings.TrimPrefix(exception.Class.Name, "java.lang.")
	message, _, _ := exception.Exception()
	switch {
	case message != nil:
		return name + ": " + excerpt(message, maxExcerpt)
	case name == "StackOverflowError":
		return fmt.Sprintf("%s: calls went more than %d deep", name, vm.MaxCalls)
	}
	return name
}

const maxExcerpt = 300

// excerpt is the start of a Java string, however long that is.
func excerpt(s *vm.Object, limit int) string {
	if chars := s.Chars(); len(chars) > limit {
		return string(utf16.Decode(chars[:limit])) + "…"
	}
	return s.String()
}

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
