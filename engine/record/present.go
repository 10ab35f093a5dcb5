package record

import (
	"fmt"

	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/engine/rocket"
)

// Presentation is how one side of a match is shown to an audience.
type Presentation struct {
	// Name stands in for whatever the side called itself.
	Name string `json:"name"`
	// Private keeps its printed lines and its faults whole. Otherwise only a fault's kind and turn are left.
	Private bool `json:"private,omitempty"`
	// Anonymous also names its digimons after it, since a class's name can give its writer away.
	Anonymous bool `json:"anonymous,omitempty"`
}

var faultWords = map[match.FaultKind]string{
	match.FaultException: "its code threw an exception", match.FaultSteps: "it thought for too long",
	match.FaultMemory: "it used too much memory", match.FaultAnswer: "its answer was not allowed",
}

func (p Presentation) notes(notes []match.Note) []match.Note {
	if p.Private {
		return notes
	}
	public := []match.Note{}
	for _, note := range notes {
		if note.Fault != nil {
			public = append(public, match.Note{Turn: note.Turn, Fault: &match.Fault{Kind: note.Fault.Kind, Message: faultWords[note.Fault.Kind]}})
		}
	}
	return public
}

// Presented is the same match as an audience may see it.
func (m *Match) Presented(sides [2]Presentation) (*Match, error) {
	switch played := m.record.(type) {
	case *rocket.Record:
		duel := *played
		for i, side := range sides {
			duel.Sides[i].Name, duel.Sides[i].Notes = side.Name, side.notes(duel.Sides[i].Notes)
		}
		return OfDuel(&duel)
	case *digiwar.Record:
		fight := *played
		for i, side := range sides {
			team := &fight.Teams[i]
			team.Name, team.Notes = side.Name, side.notes(team.Notes)
			for place := 0; side.Anonymous && place < len(team.Digimons); place++ {
				team.Digimons[place].Name = match.CleanName(fmt.Sprintf("%s’s %s", side.Name, [2]string{"first", "second"}[place]))
			}
		}
		return OfFight(&fight)
	}
	return nil, fmt.Errorf("a match of %s cannot be shown to an audience", m.Game)
}
