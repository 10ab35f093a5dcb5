package direct

import (
	"math"
	"unicode/utf8"
)

// Shot is a stretch of a match, played at an even rate, or else one moment held still.
type Shot struct {
	// From and To are the stage's moments: turn t plays over (t-1, t].
	From float64 `json:"from"`
	To   float64 `json:"to"`
	// Seconds is how long it lasts on screen, and Speed how many times faster than the match's own clock that is.
	Seconds float64 `json:"seconds"`
	Speed   float64 `json:"speed"`
	// Sign is shown on the picture, and Caption in place of the commentary.
	Sign    string `json:"sign,omitempty"`
	Caption string `json:"caption,omitempty"`
	// Flight is the rocket whose whole path is drawn.
	Flight *int `json:"flight,omitempty"`
}

const (
	// endingSeconds is how much longer the stage takes over the last turn, for the result.
	endingSeconds = 2
	// A highlight has a run-up, and stays for the dust to settle.
	runUpSeconds     = 1.5
	aftermathSeconds = 1
	slowMotion       = 0.35
	// slowAftermathSeconds ends a replay of the last turn before the result covers it.
	slowAftermathSeconds = 0.35
	// A replay lasts until its caption can be read, within reason.
	lettersPerSecond   = 25
	mostReadingSeconds = 7
)

// film lays shots over a match. It counts in turns of even length, which run on past the last during the ending.
type film struct {
	last        int
	turnSeconds float64
}

func (f film) end() float64 { return float64(f.last) + endingSeconds/f.turnSeconds }

func (f film) turnsIn(seconds float64) int { return int(math.Ceil(seconds / f.turnSeconds)) }

// shoot adds a shot like style. Moments pass more slowly in the last turn, so that is always a shot of its own.
func (f film) shoot(cut []Shot, from, to float64, style Shot) []Shot {
	final := float64(f.last - 1)
	moment := func(turns float64) float64 {
		if turns > final {
			turns = final + (turns-final)/(f.end()-final)
		}
		return max(0, turns)
	}
	for _, part := range [2][2]float64{{from, min(to, final)}, {max(from, final), to}} {
		if part[0] < part[1] {
			style.From, style.To = moment(part[0]), moment(part[1])
			style.Seconds = (part[1] - part[0]) * f.turnSeconds / style.Speed
			cut = append(cut, style)
		}
	}
	return cut
}

// highlights is each key moment and the result. Those that nearly touch are one shot.
func (f film) highlights(reading Reading) (cut []Shot) {
	style := Shot{Speed: 1, Sign: "Highlights"}
	runUp, aftermath := f.turnsIn(runUpSeconds), f.turnsIn(aftermathSeconds)
	from, to := 0, 0
	include := func(start, end int) {
		if start > to+aftermath {
			cut, from = f.shoot(cut, float64(from), float64(to), style), start
		}
		to = end
	}
	for _, key := range reading.Keys {
		include(key-1-runUp, key+aftermath)
	}
	include(f.last-1, f.last)
	return f.shoot(cut, float64(from), f.end(), style)
}

func (f film) decider(d *Decider) []Shot {
	if d == nil {
		return []Shot{}
	}
	style := Shot{Speed: slowMotion, Sign: "Replay", Caption: d.Caption, Flight: d.Flight}
	impact := float64(d.Turn)
	to := impact + slowAftermathSeconds/f.turnSeconds
	if d.Turn < f.last {
		// The next turn's move is no part of it.
		to = min(to, impact+0.3)
	}
	from := float64(max(0, d.Turn-1-d.RunUp))
	cut := f.shoot(nil, from, impact, style)
	reading := min(float64(utf8.RuneCountInString(d.Caption))/lettersPerSecond, mostReadingSeconds)
	if hold := reading - (to-from)*f.turnSeconds/slowMotion; hold > 0 && len(cut) > 0 {
		still := cut[len(cut)-1]
		still.From, still.Seconds = still.To, hold
		cut = append(cut, still)
	}
	return f.shoot(cut, impact, to, style)
}
