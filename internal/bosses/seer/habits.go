package seer

import "slices"

// leg is two moves of an enemy rocket. Either tile may be unknown, and with both it is no shot at all.
type leg struct {
	via, end tile
	// spent is a rocket whose path ended on via.
	spent bool
}

// habits is what the enemy has been seen to do.
type habits struct {
	// launches is the first leg of each of its shots.
	launches []leg
	// legs is what rockets did next, by the tile that they were on.
	legs [256][]custom
	// repeats is how often a leg had been flown before, where any had.
	repeats tally
	// dawdles is how often a leg wasted a move, by the rocket's gait.
	dawdles [gaits]tally
	// swerves is how often a leg neither went straight down nor kept to the slant of the one before.
	swerves tally
}

// custom is the latest legs of rockets that came to a tile the same way.
type custom struct {
	from tile
	legs []leg
}

const legsKept = 6

type tally struct{ yes, all int }

func (t *tally) add(yes bool) {
	if t.all++; yes {
		t.yes++
	}
}

// rate is out of 256. The expected rate counts for so many cases.
func (t tally) rate(expected, cases int) int { return (t.yes*whole + expected*cases) / (t.all + cases) }

// A rocket's gait says most about whether it will waste its next move.
const (
	arriving = iota
	cruising
	dawdling
	gaits
)

func (r track) gait() int {
	switch y := r.now.y(); {
	case r.before != nowhere && r.before.y()-y < 2:
		return dawdling
	case y < 3:
		return arriving
	default:
		return cruising
	}
}

func (h *habits) after(r track) []leg {
	for _, c := range h.legs[r.now] {
		if c.from == r.before {
			return c.legs
		}
	}
	return nil
}

func (h *habits) learn(r track, flown leg) {
	known := h.after(r)
	if len(known) > 0 {
		h.repeats.add(slices.Contains(known, flown))
	}
	// A rocket that patrols its own side says nothing of how attacks are flown.
	if y := r.now.y(); y < lastRow-2 && !flown.spent {
		h.dawdles[r.gait()].add(flown.end != nowhere && flown.end.y() > y-2 || flown.via != nowhere && flown.via.y() >= y)
	}
	if r.before != nowhere && flown.end != nowhere {
		slant := flown.end.x() - r.now.x()
		h.swerves.add(slant != 0 && slant != r.now.x()-r.before.x())
	}
	customs := slices.DeleteFunc(h.legs[r.now], func(c custom) bool { return c.from == r.before })
	h.legs[r.now] = append(customs, custom{r.before, append(known[max(0, len(known)+1-legsKept):], flown)})
}

// rhythm is the number of shots after which the launches best repeat, and how surely they do.
func (h *habits) rhythm() (period, sureness int) {
	const longest, compared = 12, 16
	for p := 1; p <= min(longest, len(h.launches)-1); p++ {
		var same tally
		for i := max(p, len(h.launches)-compared); i < len(h.launches); i++ {
			same.add(h.launches[i] == h.launches[i-p])
		}
		if sure := same.rate(0, 2); sure > sureness {
			period, sureness = p, sure
		}
	}
	return period, sureness
}
