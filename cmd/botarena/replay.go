package main

import (
	"fmt"

	"botarena/engine/record"
)

type replayCommand struct {
	File string `arg:"" help:"A record, saved from the page or with --out."`
	showFlags
}

func (replayCommand) Help() string { return example("botarena replay duel.json --log") }

func (c *replayCommand) Run(s *session) error {
	data, err := readFile(c.File, record.MaxBytes)
	if err != nil {
		return err
	}
	played, err := record.Decode(data)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	return c.show(s, played)
}
