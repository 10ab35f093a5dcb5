package arena

import (
	"math"

	"botarena/engine/digiwar"
	"botarena/render/internal/kit"
)

// deed is what a spectator sees a move do.
type deed int

const (
	hit deed = iota
	block
	brokenGuard
	spell
	fizzle
	heal
	tag
	lonelyTag // with a dead partner
	forfeit
	loop
	deeds
)

// beat is a turn as it is staged.
type beat struct {
	deed deed
	// mover is a digimon of team, and target one of the other.
	team, mover, target int
	amount              cents
	steppedIn, knockout bool
}

func beatsOf(replay *digiwar.Replay) []beat {
	beats := make([]beat, len(replay.Turns))
	for i := range replay.Turns {
		turn := &replay.Turns[i]
		beats[i] = beat{
			deed: deedOf(turn), team: turn.Team, mover: turn.Before.Active[turn.Team], target: turn.Before.Active[1-turn.Team],
			amount: centsOf(turn.Amount), steppedIn: turn.SteppedIn, knockout: turn.Knockout,
		}
	}
	if replay.Record.Outcome.Reason == digiwar.Loop {
		beats[len(beats)-1].deed = loop
	}
	return beats
}

func deedOf(turn *digiwar.Turn) deed {
	switch {
	case turn.Blocked:
		return block
	case turn.TriedToBlock:
		return brokenGuard
	case turn.Move == digiwar.Attack:
		return hit
	case turn.Move == digiwar.MagicAttack && turn.Wasted:
		return fizzle
	case turn.Move == digiwar.MagicAttack:
		return spell
	case turn.Move == digiwar.Heal:
		return heal
	case turn.Move == digiwar.Tag && turn.Wasted:
		return lonelyTag
	case turn.Move == digiwar.Tag:
		return tag
	}
	return forfeit
}

// Times within a move, in turns since its own began.
const (
	windUp  = 0.25
	impact  = 0.5
	unwound = 1.35
	// stepIn is when a partner that replaces the dead has reached the front.
	stepIn = 0.36
	// endingTurns is how far the last move ages during the ending.
	endingTurns = 3
)

// act is a beat in progress.
type act struct {
	*beat
	turn int
	// sinceTurn and age are both in turns. They differ only while a step in hurries the move.
	sinceTurn, age float64
}

// held rises to 1 between two ages, stays there to the end of the turn and falls away.
func (a act) held(from, to float64) float64 {
	return kit.Smooth(kit.Span(a.age, from, to)) * (1 - kit.Smooth(kit.Span(a.age, 1, unwound)))
}

// landed runs from 0 at the impact to 1 at an age.
func (a act) landed(until float64) float64 { return kit.Span(a.age, impact, until) }

// instant is a moment, with how lively it may be.
type instant struct {
	kit.Time
	view kit.View
	// acts are the previous turn and this one, where they exist.
	acts []act
	// motion scales the fighters' movements, dazzle their effects, and flash the
	// light of a blow. All fall to 0 before they could strobe.
	motion, dazzle, flash float64
	// idle is the time in seconds for movement that means nothing.
	idle float64
	// stride is 0 unless turns pass too fast to show each. Places and the lead could
	// then flicker, so they follow the fight only every so many turns.
	stride int
}

func (s *Scene) instantOf(view kit.View) instant {
	now := instant{Time: kit.TimeOf(&s.story, view.Moment)}
	turnSeconds := s.story.TurnSeconds
	if view.Moment == float64(now.Turn) {
		// A whole moment is a still, which shows its move whatever the speed.
		view.Speed, turnSeconds = 1, 1
	}
	now.view = view
	// A team moves every other turn, so that is how often an effect can recur in one place.
	now.dazzle = kit.View{Speed: view.Speed}.Flash(2 * turnSeconds)
	if !view.Calm && view.Speed/turnSeconds <= liveliestTurnsPerSecond {
		now.flash = 1
	}
	now.motion = now.dazzle * kit.Lerp(0.14, 1, now.flash)
	if now.dazzle == 0 {
		now.stride = int(math.Ceil(view.Speed / turnSeconds / stridesPerSecond))
	}
	if !view.Calm {
		now.idle = now.Seconds / max(1, view.Speed)
	}
	for turn := max(1, now.Turn-1); turn <= now.Turn; turn++ {
		a := act{beat: &s.beats[turn-1], turn: turn, sinceTurn: float64(now.Turn-turn) + now.Phase + now.Ending*endingTurns}
		a.age = a.sinceTurn
		if a.steppedIn && a.age < 1 {
			a.age = kit.Span(a.age, stepIn*0.8, 1)
		}
		now.acts = append(now.acts, a)
	}
	return now
}

const (
	// In two turns a bright fighter passes a spot going out and coming home, and
	// is struck there. That makes three flashes, the most that a second may have.
	liveliestTurnsPerSecond = 2
	stridesPerSecond        = 2
)

// strideTurns is the last two turns that ended a stride, and the progress from one to the other.
func (now *instant) strideTurns() (from, to int, progress float64) {
	to = max(0, now.Turn-1) / now.stride * now.stride
	return max(0, to-now.stride), to, kit.Clamp((now.Turns - float64(to)) / float64(now.stride))
}

// celebration is how far the winners are into theirs, from 0 to 1.
func (now *instant) celebration() float64 { return kit.Span(now.Ending, 0.2, 1) }
