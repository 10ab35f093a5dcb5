package submission

import (
	"fmt"

	"botarena/bots/digimons"
	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/engine/rng"
)

// A trial is cut short, in seconds of thinking, so that intake stays quick
// whatever the digimons do.
const (
	trialSecondsPerMove = 3
	trialSeconds        = 5
)

// sparring is a hitter, then a caster who heals, so that both sides of a
// digimon's usual branches are taken.
var sparring = [][]digiwar.Move{{digiwar.Attack}, {digiwar.MagicAttack, digiwar.Attack, digiwar.Heal, digiwar.Tag}}

// trial finds a digimon's first fault against each sparring partner.
func trial(digimon digiwar.Entrant, settings digiwar.Settings) *match.Fault {
	watched, second := digimon, digimons.Plan([]digiwar.Move{digiwar.Tag})
	watched.New = func(seat *match.Seat, stats digiwar.Stats) digiwar.Digimon {
		return &onTrial{Digimon: digimon.New(seat, stats)}
	}
	for i, moves := range sparring {
		opponent := digimons.Plan(moves)
		teams := [2]digiwar.Team{{Digimons: [2]digiwar.Entrant{watched, second}}, {Digimons: [2]digiwar.Entrant{opponent, opponent}}}
		fight := digiwar.Play(digiwar.Fight{Settings: settings, Seed: rng.Seed(i), Teams: teams})
		if note := match.FirstFault(fight.Teams[0].Notes); note != nil {
			fault := note.Fault
			if fault.Kind == match.FaultSteps {
				fault.Message = "it thought for more than a second; that forfeits the move, and a loop that never ends loses the fight"
			}
			fault.Message = fmt.Sprintf("on turn %d: %s", note.Turn, fault.Message)
			return fault
		}
	}
	return nil
}

// onTrial throws the fight once its digimon has faulted or thought for long enough.
type onTrial struct {
	digiwar.Digimon
	spent int64
}

func (t *onTrial) Move(view *digiwar.View) digiwar.Answer {
	view.StepsLeft = min(view.StepsLeft, trialSecondsPerMove*view.StepsPerMove)
	answer := t.Digimon.Move(view)
	t.spent += answer.Steps + answer.SetupSteps
	answer.OutOfMemory = answer.OutOfMemory || answer.Move == digiwar.NoMove || t.spent > trialSeconds*view.StepsPerMove
	return answer
}
