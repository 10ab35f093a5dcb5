//go:build !starter

package game

import (
	"errors"
	"fmt"

	"botarena/bots/java"
	"botarena/bots/roster"
	"botarena/engine/record"
)

// Programmable is a Game whose players can be written in Java.
type Programmable interface {
	// Enter makes a player of a program, or fails with a *java.CompileError if it cannot play this game.
	Enter(program *java.Program) (Entered, error)
}

// Entered is what a program's own code says of its player.
type Entered struct {
	// PlaysAs is its name.
	PlaysAs string `json:"playsAs,omitempty"`
	// Stats are set in a game that has them, and Cuts is what the budget takes off them.
	Stats string   `json:"stats,omitempty"`
	Cuts  []string `json:"cuts,omitempty"`
}

// Inspectable is a Game whose recorded matches can be played again to look inside a Java player.
type Inspectable interface {
	// Reenact is given a side's team, and the program of its first player.
	Reenact(played *record.Match, side int, program *java.Program, team []roster.Pick) (Reenactment, error)
}

// Reenactment plays one side's code again. The other side's recorded moves stand in for its own.
type Reenactment interface {
	// Play is a java.Replay.
	Play(*java.Watch) error
	Inspect(turn int) (Inspection, error)
}

// Inspection is the latest time, up to a turn, that a program was asked.
type Inspection struct {
	// Turn is 0 if it has not been asked yet.
	Turn int `json:"turn"`
	// Grid is a rocket bot's, row 0 first, with a space for an empty tile.
	Grid  []string `json:"grid,omitempty"`
	Given []Given  `json:"given"`
	// Caveat says why what was given differs from the picture.
	Caveat    string       `json:"caveat,omitempty"`
	Answer    string       `json:"answer"`
	Steps     int64        `json:"steps"`
	StepLimit int64        `json:"stepLimit"`
	Fields    []java.Field `json:"fields"`
}

// Given is a call that the program could make, and what it would get.
type Given struct {
	Call  string `json:"call"`
	Value string `json:"value"`
}

// Read takes the steps and the fields from a watch that has ended with the inspection's turn.
func (i *Inspection) Read(watch *java.Watch) {
	i.Fields = watch.Fields()
	for _, call := range watch.Calls() {
		if call.Turn == i.Turn {
			i.Steps = call.Steps
		}
	}
}

// Subject is a side of a recorded match. The first of its team is the Java player to look inside.
type Subject struct {
	Record string        `json:"record"`
	Side   int           `json:"side"`
	Team   []roster.Pick `json:"team"`
}

// Reenact reads a subject's record and compiles its program.
func (set Set) Reenact(subject Subject) (*java.Program, Reenactment, error) {
	played, err := set.Decode([]byte(subject.Record))
	if err != nil {
		return nil, nil, err
	}
	g, _ := set.Find(played.Game)
	inspectable, can := g.(Inspectable)
	if !can {
		return nil, nil, fmt.Errorf("%s cannot be inspected", g.About().Title)
	}
	if len(subject.Team) != g.About().TeamSize || subject.Team[0].Source == nil || uint(subject.Side) > 1 {
		return nil, nil, errors.New("only a whole side that is led by a Java player can be inspected")
	}
	program, err := java.Compile(subject.Team[0].Name, []byte(*subject.Team[0].Source))
	if err != nil {
		return nil, nil, err
	}
	again, err := inspectable.Reenact(played, subject.Side, program, subject.Team)
	return program, again, err
}
