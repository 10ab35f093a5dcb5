package main

import (
	"errors"
	"math/rand/v2"

	"botarena/bots/java"
	"botarena/engine/rng"
)

type javaCommand struct {
	File  string    `arg:"" placeholder:"FILE.java" help:"One source file."`
	Args  []string  `arg:"" optional:"" help:"What main is given."`
	Check bool      `help:"Only compile it."`
	Seed  *rng.Seed `placeholder:"N" help:"Decides Math.random() and every unseeded Random."`
}

func (javaCommand) Help() string {
	return example("botarena java Hello.java", "botarena java Sniper.java --check")
}

func (c *javaCommand) Run(s *session) error {
	source, err := readSource(c.File)
	if err != nil {
		return err
	}
	program, err := java.Compile(c.File, source)
	if err != nil || c.Check {
		return err
	}
	// The seed is not shown, so that the output can be compared with a JDK's.
	seed := rng.Seed(rand.Uint64())
	if c.Seed != nil {
		seed = *c.Seed
	}
	if err = program.RunMain(s.out, s.err, seed, c.Args...); errors.Is(err, java.ErrFailed) {
		return errReported
	}
	return err
}
