package main

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"botarena/bots/java"
	"botarena/engine/rng"
	"botarena/internal/classwork"
)

type javaCommand struct {
	File  string    `arg:"" placeholder:"FILE.java" help:"One source file."`
	Args  []string  `arg:"" optional:"" help:"What main is given. With --check, more files to compile."`
	Check bool      `help:"Only compile it." xor:"break,trace"`
	Break []int     `placeholder:"LINE" help:"Show the local variables whenever this line is about to run." xor:"break"`
	Trace bool      `help:"Print the output and the stops as one line of JSON." xor:"trace"`
	Seed  *rng.Seed `placeholder:"N" help:"Decides Math.random() and every unseeded Random."`
}

func (javaCommand) Help() string {
	return example("botarena java Hello.java", "botarena java Hello.java --break 12", "botarena java --check *.java")
}

func (c *javaCommand) Run(s *session) error {
	if c.Check {
		return c.checkAll(s)
	}
	program, err := compileFile(c.File)
	if err != nil {
		return err
	}
	// The seed is not shown, so that the output can be compared with a JDK's.
	seed := rng.Seed(rand.Uint64())
	if c.Seed != nil {
		seed = *c.Seed
	}
	switch {
	case c.Trace:
		var trace stopsTrace
		err = program.RunMainWith(c.breakpoints(s, trace.stop), &trace, s.err, seed, c.Args...)
		if _, unrunnable := errors.AsType[*java.CompileError](err); !unrunnable {
			if failure := printJSON(s.out, trace.result()); failure != nil {
				return failure
			}
		}
	case len(c.Break) > 0:
		log := &stopsLog{out: s.out}
		err = program.RunMainWith(c.breakpoints(s, log.stop), log, s.err, seed, c.Args...)
	default:
		err = program.RunMain(s.out, s.err, seed, c.Args...)
	}
	if errors.Is(err, java.ErrFailed) {
		return errReported
	}
	return err
}

func (c *javaCommand) checkAll(s *session) error {
	files, failures := []string{c.File}, []error{}
	for _, arg := range c.Args {
		if classwork.IsJava(arg) {
			files = append(files, arg)
		} else {
			fmt.Fprintf(s.err, "%s is not a .java file, and was not checked\n", plain(arg))
		}
	}
	for _, file := range files {
		program, err := compileFile(file)
		if err != nil {
			failures = append(failures, err)
			continue
		}
		for _, warning := range program.Warnings() {
			if !warning.Doubtful {
				warning.Message = "warning: " + warning.Message
				fmt.Fprint(s.err, plain(warning.Format(file)))
			}
		}
	}
	return errors.Join(failures...)
}

func compileFile(path string) (*java.Program, error) {
	source, err := readSource(path)
	if err != nil {
		return nil, err
	}
	return java.Compile(path, source)
}

func (c *javaCommand) breakpoints(s *session, stop func(int, []java.Local) error) java.Breakpoints {
	return java.Breakpoints{Lines: c.Break, Stop: stop, Unreachable: func(line, next int) {
		advice := ""
		if next > 0 {
			advice = fmt.Sprintf("; the next that does is line %d", next)
		}
		fmt.Fprintf(s.err, "%s: line %d starts no statement, so nothing stops there%s\n", plain(c.File), line, advice)
	}}
}
