package java

import (
	"errors"
	"fmt"
	"io"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/vm"
	"botarena/engine/rng"
)

// ErrFailed is what RunMain returns when the program ends in a fault, having described that on stderr.
var ErrFailed = errors.New("the program failed")

// console is the host of a program's main.
type console struct {
	out, err io.Writer
	random   rng.Stream
	failure  error // of the first write that failed
}

func (c *console) Random() uint64 { return c.random.Uint64() }

func (c *console) Print(text string, toErr bool) {
	if toErr {
		fmt.Fprint(c.err, text)
	} else if c.failure == nil {
		_, c.failure = io.WriteString(c.out, text)
	}
}

// RunMain runs the program's main method, with no limit on steps or printing. The seed decides
// its unseeded random numbers. A program with no main gives a *CompileError.
func (p *Program) RunMain(stdout, stderr io.Writer, seed rng.Seed, args ...string) error {
	host := &console{out: stdout, err: stderr, random: seed.Stream(0)}
	return p.runMain(vm.NewMachine(p.linker, host), host, args)
}

func (p *Program) runMain(m *vm.Machine, host *console, args []string) error {
	main := p.mainMethod()
	if main == nil {
		return p.refuse(p.firstLine(), "no class here has a main method to run", p.mainHint())
	}
	var arguments *vm.Object
	fault := m.Do(func() {
		arguments = m.NewArray(library().Named("java.lang.String[]"), len(args))
		for i, arg := range args {
			arguments.Refs()[i] = m.NewString(arg)
		}
	})
	if m.Allow(vm.Unlimited, vm.Unlimited); fault == nil {
		_, fault = m.Call(p.linker.Caller(main), vm.Ref(arguments))
	}
	if fault != nil {
		reportEnd(m, host, fault)
		return ErrFailed
	}
	return host.failure
}

func (p *Program) mainMethod() *ir.Method {
	for _, class := range p.classes {
		if main := class.Method("main(java.lang.String[])"); main != nil && main.Flags.Has(ir.Static) {
			return main
		}
	}
	return nil
}

func (p *Program) mainHint() string {
	if p.Game != "" {
		return fmt.Sprintf("%s is %s: play it with botarena %s gauntlet %s", p.Class, playerNames[p.Game], p.Game, p.file)
	}
	return "add public static void main(String[] args)"
}

// reportEnd prints an uncaught exception as the JDK does, and any other fault likewise.
func reportEnd(m *vm.Machine, host *console, fault *vm.Fault) {
	if fault.Kind == vm.Uncaught {
		host.Print(`Exception in thread "main" `, true)
		if _, failed := m.Call(libraryMethod("java.lang.Throwable", "printStackTrace()"), vm.Ref(fault.Exception)); failed == nil {
			return
		}
	}
	described := describe(m, fault)
	if fault.Kind == vm.OutOfMemory {
		described.Message = `Exception in thread "main" java.lang.OutOfMemoryError: ` + described.Message
	}
	host.Print(described.Message+"\n", true)
	for _, frame := range described.Stack {
		host.Print("\tat "+frame+"\n", true)
	}
}
