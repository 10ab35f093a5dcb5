package rocketbots

import (
	"errors"
	"fmt"
	"strings"

	"botarena/engine/match"
	"botarena/engine/rocket"
)

// MaxPlanShots is the longest flight plan. A duel uses the first hundred at most.
const MaxPlanShots = 1000

// ParsePlan reads the shots of a flight plan, such as "1:0000000000,0:7,-".
func ParsePlan(text string) ([]rocket.Shot, error) {
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("a flight plan needs at least one shot, as in plan:1:0000000000")
	}
	if strings.Count(text, ",") >= MaxPlanShots {
		return nil, fmt.Errorf("a flight plan may have %d shots at most", MaxPlanShots)
	}
	var shots []rocket.Shot
	for field := range strings.SplitSeq(text, ",") {
		shot, err := rocket.ParseShot(strings.TrimSpace(field))
		if err != nil {
			return nil, fmt.Errorf("shot %d of the flight plan: %w", len(shots)+1, err)
		}
		shots = append(shots, shot)
	}
	return shots, nil
}

// Plan is a bot that fires one or more shots in order, over and over.
func Plan(shots []rocket.Shot) rocket.Entrant {
	return rocket.Entrant{Name: "plan", Idea: "Follows a flight plan.", New: cycling(shots...)}
}

type cycle struct {
	shots []rocket.Shot
	next  int
}

func cycling(shots ...rocket.Shot) func(*match.Seat) rocket.Bot {
	return func(*match.Seat) rocket.Bot { return &cycle{shots: shots} }
}

func (c *cycle) Fire(*rocket.View) rocket.Shot {
	if c.next == len(c.shots) {
		c.next = 0
	}
	c.next++
	return c.shots[c.next-1]
}
