package java

import (
	"math"

	"botarena/bots/java/internal/debug"
	"botarena/bots/java/internal/lower"
	"botarena/bots/java/internal/vm"
	"botarena/engine/match"
)

// Debugger steps forwards and backwards through a bot's thinking in one match. It must be closed.
type Debugger = debug.Session

// What a Debugger is asked, and what it answers.
type (
	DebugRequest  = debug.Request
	DebugView     = debug.View
	DebugProgress = debug.Progress
)

// Replay plays one and the same match each time that it is called, with the watch's entrant in the program's place.
type Replay func(*Watch) error

// Debug prepares to debug the program in a match. That changes no result and no step count.
func (p *Program) Debug(replay Replay) (*Debugger, error) {
	marked, about, err := p.marked()
	if err != nil {
		return nil, err
	}
	return debug.New(about, func(attach func(*vm.Machine, *match.Seat)) error {
		watch := marked.Watch(math.MaxInt)
		watch.onMachine = attach
		return replay(watch)
	}), nil
}

// marked compiles the program again, so that its ordinary bytecode never has marks.
func (p *Program) marked() (*Program, debug.Program, error) {
	marked, err := Compile(p.file, []byte(p.text))
	if err != nil {
		return nil, debug.Program{}, err
	}
	marked.digest = p.digest
	about := debug.Program{Linker: marked.linker, Classes: marked.classes, Home: marked.player}
	about.Describe = func(m *vm.Machine, fault *vm.Fault) string { return describe(m, fault).Message }
	if len(marked.classes) > 0 {
		about.Lines, about.Constants = lower.Mark(marked.classes[0])
	}
	return marked, about, nil
}
