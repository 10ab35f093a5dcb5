package event

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/engine/record"
	"botarena/engine/rng"
	"botarena/engine/tournament"
)

// fight is a bout from the drawing of its seed onwards.
type fight struct {
	bout     tournament.Bout
	settings digiwar.Settings
	locks    [2]*lock
	seed     rng.Seed
	result   *Fought
	begun    bool
	undone   bool
}

// Draw calls the fight: it reveals both picks and gives it its seed. It is a step of its own, to be stored before
// the fight is worked out, so that no crash or reload can draw a second one.
type Draw struct {
	Seed rng.Seed `json:"seed"`
}

func (d *Draw) apply(e *Event) (string, error) {
	locks := e.dueLocks()
	if locks[0] == nil || locks[1] == nil {
		return "", e.need(Locked)
	}
	if err := d.Seed.Check(); err != nil {
		return "", err
	}
	bout, _ := e.tournament.Next()
	e.pending = &fight{bout: bout, settings: e.setup.Settings, locks: locks, seed: d.Seed}
	e.called++
	for _, l := range locks {
		l.called = true
		delete(e.locks, l.slot)
	}
	return fmt.Sprintf("Drew seed %d for %s.", d.Seed, describe(bout)), nil
}

func versus(bout tournament.Bout) string {
	return match.Isolate(bout.Names[0]) + " v " + match.Isolate(bout.Names[1])
}

func describe(bout tournament.Bout) string {
	if bout.Rematch {
		return "the rematch of " + versus(bout)
	}
	return fmt.Sprintf("fight %d of %s", bout.Number, versus(bout))
}

// Fought is how the drawn fight went. It stays sealed until Shown. What the
// digimons printed is left out, so nobody can write on the projector.
type Fought struct {
	// Moves has the first letter of each turn's move, and - for a forfeit.
	Moves   string          `json:"moves"`
	Outcome digiwar.Outcome `json:"outcome"`
	// Faults is each team's first, in a line, or empty.
	Faults [2]string `json:"faults"`
}

const moveLetters = "-AMHT"

func (f *Fought) apply(e *Event) (string, error) {
	if err := e.need(Drawn); err != nil {
		return "", err
	}
	if len(f.Moves) > digiwar.MaxTurns || strings.Trim(f.Moves, moveLetters) != "" {
		return "", errors.New("its moves are not a fight's")
	}
	if _, err := e.pending.record(f).Replay(); err != nil {
		return "", fmt.Errorf("%s: %w", describe(e.pending.bout), err)
	}
	e.pending.result = f
	e.fought = append(e.fought, e.pending)
	return "Worked the fight out, and sealed it until the hall has seen it.", nil
}

func (f *fight) record(result *Fought) *digiwar.Record {
	built := &digiwar.Record{Settings: f.settings, Seed: f.seed, First: f.bout.First(f.seed), Moves: []digiwar.Move{}, Outcome: result.Outcome}
	for team, lock := range f.locks {
		built.Teams[team] = digiwar.TeamRecord{Name: f.bout.Names[team], Digimons: lock.picked(), Notes: []match.Note{}}
	}
	for _, letter := range result.Moves {
		built.Moves = append(built.Moves, digiwar.Move(strings.IndexRune(moveLetters, letter)))
	}
	return built
}

func (l *lock) picked() (picked [2]digiwar.Picked) {
	for place, choice := range l.pick {
		picked[place] = digiwar.Picked{Name: l.file(place).Digimon, Points: choice.Points}
	}
	return picked
}

// Loader turns a school's file into a digimon that can fight.
type Loader func(File) (digiwar.Entrant, error)

// Play works out the fight whose seed has been drawn. The answer is the next step.
func (e *Event) Play(load Loader) (*Fought, error) {
	matchup, err := e.Matchup()
	if err != nil {
		return nil, err
	}
	return matchup.Play(load)
}

// Matchup is all that decides a fight, so that another process can work it out.
type Matchup struct {
	Settings digiwar.Settings `json:"settings"`
	Seed     rng.Seed         `json:"seed"`
	First    int              `json:"first"`
	Names    [2]string        `json:"names"`
	// Files have the Points that were picked for them.
	Files [2][2]File `json:"files"`
}

// Matchup is the fight whose seed has been drawn.
func (e *Event) Matchup() (Matchup, error) {
	if err := e.need(Drawn); err != nil {
		return Matchup{}, err
	}
	return e.pending.matchup(), nil
}

func (f *fight) matchup() Matchup {
	m := Matchup{Settings: f.settings, Seed: f.seed, First: f.bout.First(f.seed), Names: f.bout.Names}
	for team, lock := range f.locks {
		for place, choice := range lock.pick {
			m.Files[team][place] = lock.file(place)
			m.Files[team][place].Points = choice.Points
		}
	}
	return m
}

// ShownMatchup is what decided the fight of a ShownRecord.
func (e *Event) ShownMatchup(result int) (Matchup, error) {
	if _, err := e.ShownRecord(result); err != nil {
		return Matchup{}, err
	}
	return e.settled[result].fight.matchup(), nil
}

// Record plays the fight, and keeps what its digimons print.
func (m Matchup) Record(load Loader) (*digiwar.Record, error) {
	setup := digiwar.Fight{Settings: m.Settings, Seed: m.Seed, First: m.First}
	for team, files := range m.Files {
		for place, file := range files {
			entrant, err := load(file)
			if err != nil {
				return nil, fmt.Errorf("%s of %s cannot fight: %w", file.Digimon, m.Names[team], err)
			}
			entrant.Points = file.Points
			setup.Teams[team].Digimons[place] = entrant
		}
	}
	return digiwar.Play(setup), nil
}

// Play gives the step that follows the draw.
func (m Matchup) Play(load Loader) (*Fought, error) {
	played, err := m.Record(load)
	if err != nil {
		return nil, err
	}
	moves := make([]byte, len(played.Moves))
	for turn, move := range played.Moves {
		moves[turn] = moveLetters[move]
	}
	return &Fought{string(moves), played.Outcome, [2]string{FirstFault(played.Teams[0].Notes), FirstFault(played.Teams[1].Notes)}}, nil
}

// FirstFault is a line on the first thing that went wrong for a team, or empty.
func FirstFault(notes []match.Note) string {
	note := match.FirstFault(notes)
	if note == nil {
		return ""
	}
	fault, place := note.Fault, ""
	if fault.Line > 0 {
		place = fmt.Sprintf(", %s line %d", match.CleanName(fault.File), fault.Line)
	}
	return fmt.Sprintf("Turn %d%s: %s", note.Turn, place, match.CleanName(fault.Message))
}

// SealedRecord is the fight that the hall is about to see.
func (e *Event) SealedRecord() (*record.Match, error) {
	if err := e.need(Sealed); err != nil {
		return nil, err
	}
	return e.recordOf(e.pending)
}

// ShownRecord is a fight that stands, by the Result of its tournament.FightReport.
func (e *Event) ShownRecord(result int) (*record.Match, error) {
	if result < 0 || result >= len(e.settled) || e.settled[result].fight == nil {
		return nil, errors.New("no such fight has been shown")
	}
	return e.recordOf(e.settled[result].fight)
}

// ShownRecords is the fights that stand, the latest first.
func (e *Event) ShownRecords() iter.Seq2[*record.Match, error] {
	return func(yield func(*record.Match, error) bool) {
		for _, settled := range slices.Backward(e.settled) {
			if settled.fight != nil && !yield(e.recordOf(settled.fight)) {
				return
			}
		}
	}
}

// LastRecord is the latest fight that the hall has seen and that stands.
func (e *Event) LastRecord() (*record.Match, error) {
	last := e.lastFight()
	if last == nil {
		return nil, errors.New("no fight has been shown yet")
	}
	return e.recordOf(last)
}

func (e *Event) recordOf(f *fight) (*record.Match, error) {
	renamed := *f
	renamed.bout = e.named(f.bout)
	return record.OfFight(renamed.record(f.result))
}

// named gives the bout its schools' names of today.
func (e *Event) named(bout tournament.Bout) tournament.Bout {
	bout.Names = [2]string{e.schools[bout.Schools[0]].name, e.schools[bout.Schools[1]].name}
	return bout
}

func (e *Event) lastFight() *fight {
	for _, settled := range slices.Backward(e.settled) {
		if settled.fight != nil {
			return settled.fight
		}
	}
	return nil
}
