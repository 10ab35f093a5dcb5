package direct

// Tension is what a turn gives a spectator to watch.
type Tension uint8

// The tensions, from the least.
const (
	Calm Tension = iota
	// Threat is a fresh danger, whether or not it comes to anything.
	Threat
	// Brink is a turn to be seen however many threats have come to nothing.
	Brink
	// Progress brings a result nearer.
	Progress
)

// Pace is how a game's lulls are hurried. All but Speed are in turns.
type Pace struct {
	// AfterProgress and AfterThreat are how long the match stays at normal speed.
	AfterProgress, AfterThreat int
	// FalseAlarms is how long threats may hold one lull up, in all.
	FalseAlarms int
	// Ramp is how long a lull takes to reach its full Speed.
	Ramp  int
	Speed float64
	// Caption stands in for the commentary, which would go by too fast to read.
	Caption string
}

const rampSpeed = 2

// speeds has an entry for each turn from 0, which follows from that turn and earlier ones alone.
func (p Pace) speeds(tension []Tension) []float64 {
	speeds := make([]float64, len(tension))
	watchUntil, alarms := p.AfterProgress, 0
	for turn, now := range tension {
		switch {
		case now == Progress:
			watchUntil, alarms = turn+p.AfterProgress, 0
		case now == Brink, now == Threat && alarms < p.FalseAlarms:
			until := max(watchUntil, turn+p.AfterThreat)
			watchUntil, alarms = until, alarms+until-max(watchUntil, turn-1)
		}
		switch {
		case turn <= watchUntil:
			speeds[turn] = 1
		case turn <= watchUntil+p.Ramp:
			speeds[turn] = rampSpeed
		default:
			speeds[turn] = p.Speed
		}
	}
	return speeds
}

// paced is every turn, each run of one speed as a shot. The last turn is never hurried.
func (f film) paced(reading Reading) (cut []Shot) {
	speeds := reading.Pace.speeds(reading.Tension)
	from, style := 0, Shot{Speed: 1}
	for turn := 1; turn <= f.last; turn++ {
		next := Shot{Speed: 1}
		if turn < min(f.last, len(speeds)) && speeds[turn] > 1 {
			if next = (Shot{Speed: speeds[turn], Sign: "Fast-forward »"}); next.Speed > rampSpeed {
				next.Caption = reading.Pace.Caption
			}
		}
		if next != style {
			cut = f.shoot(cut, float64(from), float64(turn-1), style)
			from, style = turn-1, next
		}
	}
	return f.shoot(cut, float64(from), f.end(), style)
}
