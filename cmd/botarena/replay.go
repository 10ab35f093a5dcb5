package main

import (
	"fmt"

	"botarena/engine/event"
	"botarena/engine/record"
	"botarena/internal/contest"
)

type replayCommand struct {
	File string `arg:"" help:"A record, saved from the page or with --out, or an exported league or match day."`
	showFlags
}

func (replayCommand) Help() string {
	return example("botarena replay duel.json --log", "botarena replay Finals.event.json")
}

func (c *replayCommand) Run(s *session) error {
	data, err := readFile(c.File, max(record.MaxBytes, event.MaxBytes))
	if err != nil {
		return err
	}
	if event.IsFile(data) {
		return c.replayEvent(s, data)
	}
	if contest.IsLeagueFile(data) {
		return c.replayLeague(s, data)
	}
	played, err := s.Games.Decode(data)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	return c.show(s, played)
}
