package digiwar

import (
	"botarena/engine/match"
	"botarena/engine/rng"
)

// Team is one side of a fight. Its first digimon starts active.
type Team struct {
	// Name is the school's, and may be empty.
	Name     string
	Digimons [2]Entrant
}

// Fight is everything that decides a fight.
type Fight struct {
	Settings Settings
	Seed     rng.Seed
	Teams    [2]Team
	// First is the team that starts. For a lone fight it is Toss(Seed).
	First int
}

// Toss is the team that a seed chooses to start.
func Toss(seed rng.Seed) int {
	stream := seed.Stream(match.TossStream)
	return stream.IntN(2)
}

// Check refuses a fight that cannot be played. Play and Score expect one that passes.
func (f *Fight) Check() error {
	return f.blankRecord().checkSetup()
}

// Score plays a fight without recording it.
func Score(fight Fight) Outcome {
	outcome, _ := Meter(fight)
	return outcome
}

// Conduct is the steps that each team thought for, and its seat's match.Seat.Troubled.
type Conduct struct {
	Steps    [2]int64
	Troubled [2]bool
	// Lead is team A's HP less team B's at the end, in hundredths.
	Lead int
}

// Meter is Score, with the teams' conduct.
func Meter(fight Fight) (Outcome, Conduct) { return fight.play(nil) }

// Play plays a fight and records it.
func Play(fight Fight) *Record {
	record := fight.blankRecord()
	record.Outcome, _ = fight.play(record)
	return record
}

func (f *Fight) blankRecord() *Record {
	record := &Record{Settings: f.Settings, Seed: f.Seed, First: f.First, Moves: []Move{}}
	for side, team := range f.Teams {
		name := team.Name
		if name == "" {
			name = "Team " + teamLetters[side]
		}
		record.Teams[side].Name = match.CleanName(name)
		for i, digimon := range team.Digimons {
			record.Teams[side].Digimons[i] = Picked{Name: match.CleanName(digimon.Name), Points: digimon.Points}
		}
	}
	return record
}

var teamLetters = [2]string{"A", "B"}

// players is the thinking half of a team, which a replay does without.
type players struct {
	seat     match.Seat
	digimons [2]Digimon
	view     View
}

func (f *Fight) play(record *Record) (Outcome, Conduct) {
	var points [2][2]Points
	for side, team := range f.Teams {
		points[side] = [2]Points{team.Digimons[0].Points, team.Digimons[1].Points}
	}
	ring := newRing(f.Settings, points, new(f.Seed.Stream(match.DiceStream)))
	teams := f.seatTeams(ring, record != nil)

	outcome, over := ring.outcome(0)
	for turn := 1; !over; turn++ {
		team := (f.First + turn - 1) % 2
		ring.beginTurn(team)
		move, looped := teams[team].ask(ring, team, turn)
		if record != nil {
			record.Moves = append(record.Moves, move)
		}
		if looped {
			outcome = lostByLoop(team, turn)
			break
		}
		ring.apply(team, move)
		outcome, over = ring.outcome(turn)
	}
	if record != nil {
		for side := range teams {
			record.Teams[side].Notes = teams[side].seat.Notes()
		}
	}
	allowed := f.Settings.StepsPerSecond * ThinkingSeconds
	return outcome, Conduct{
		Steps:    [2]int64{allowed - teams[0].view.StepsLeft, allowed - teams[1].view.StepsLeft},
		Troubled: [2]bool{teams[0].seat.Troubled(), teams[1].seat.Troubled()},
		Lead:     ring.corners[0].hundredths() - ring.corners[1].hundredths(),
	}
}

func (f *Fight) seatTeams(ring *ring, recording bool) *[2]players {
	teams := new([2]players)
	for side := range teams {
		team := &teams[side]
		team.seat = match.NewSeat(f.Seed, side, recording)
		team.view = View{
			StepsPerMove: f.Settings.StepsPerSecond,
			StepsLeft:    f.Settings.StepsPerSecond * ThinkingSeconds,
			liveStats:    f.Settings.LiveStats,
		}
		for i, entrant := range f.Teams[side].Digimons {
			team.digimons[i] = entrant.New(&team.seat, ring.corners[side].fighters[i].stats)
		}
	}
	return teams
}

// ask gets the active digimon's move and applies the rules on time to it.
func (p *players) ask(ring *ring, team, turn int) (move Move, looped bool) {
	own := &ring.corners[team]
	p.seat.Turn = turn
	p.view.self, p.view.opponent = own.front(), ring.corners[1-team].front()
	limit, left := p.view.StepsPerMove, p.view.StepsLeft
	answer := p.digimons[own.active].Move(&p.view)
	p.view.StepsPerMove, p.view.StepsLeft = limit, left-answer.Steps-answer.SetupSteps
	switch {
	case answer.OutOfMemory || p.view.StepsLeft <= 0:
		return NoMove, true
	case answer.Steps > limit || answer.Move > Tag:
		return NoMove, false
	default:
		return answer.Move, false
	}
}
