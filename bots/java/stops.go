package java

import (
	"io"
	"slices"

	"botarena/bots/java/internal/debug"
	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/look"
	"botarena/bots/java/internal/vm"
	"botarena/engine/rng"
)

// Breakpoints are the lines to stop at while a main method runs.
type Breakpoints struct {
	Lines []int
	// Unreachable hears, before the run, of each line on which no statement starts, and of the next on which one does (0 for none).
	Unreachable func(line, next int)
	// Stop hears of each time that one of the lines is about to run. An error ends the program.
	Stop func(line int, locals []Local) error
}

// Local is a parameter, or a local variable that has a value. A primitive or a String is written as String.valueOf writes it.
type Local struct{ Name, Type, Value string }

// stopsBetweenChecks is how soon a program whose output has failed is ended.
const stopsBetweenChecks = 1024

// RunMainWith is RunMain with breakpoints.
func (p *Program) RunMainWith(breakpoints Breakpoints, stdout, stderr io.Writer, seed rng.Seed, args ...string) error {
	marked, about, err := p.marked()
	if err != nil {
		return err
	}
	wanted := map[int32]bool{}
	for _, line := range breakpoints.Lines {
		if i, found := slices.BinarySearch(about.Lines, line); found {
			wanted[int32(line)] = true
		} else {
			breakpoints.Unreachable(line, append(about.Lines[i:], 0)[0])
		}
	}
	host := &console{out: stdout, err: stderr, random: seed.Stream(0)}
	m := vm.NewMachine(marked.linker, host)
	see := func(e vm.Event) bool {
		if e.Kind == vm.Stopped && host.failure == nil && wanted[e.Line] {
			host.failure = breakpoints.Stop(int(e.Line), localsAt(m, marked.linker))
		}
		return false
	}
	m.Attach(func(*ir.Method) {
		for !m.Ended() && host.failure == nil {
			m.Run(stopsBetweenChecks, see)
		}
	})
	return marked.runMain(m, host, args)
}

func localsAt(m *vm.Machine, linker *vm.Linker) (locals []Local) {
	reader := look.NewReader(m, linker)
	for _, v := range debug.LocalsOf(m, reader, m.Innermost()) {
		typeName, _ := reader.Line(v)
		locals = append(locals, Local{v.Name, typeName, reader.Plain(v)})
	}
	return locals
}
