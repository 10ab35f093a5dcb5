// Package tournament is a Digiwar round robin that moves one fight at a time.
// Its whole state follows from the list of results, so saving it is saving that
// list, and undoing is dropping the last entry.
//
//	t, err := tournament.New(names, 2)
//	for bout, ok := t.Next(); ok; bout, ok = t.Next() {
//		fight, err := bout.Fight(settings, seed, schools, picks)
//		err = t.Add(tournament.Fought(seed, picks, digiwar.Score(fight)))
//	}
//	report := t.Report()
package tournament

import (
	"errors"
	"fmt"
	"slices"

	"botarena/engine/digiwar"
	"botarena/engine/rng"
	"botarena/engine/table"
)

// The size of a tournament and of its parts.
const (
	MinSchools    = 2
	MaxSchools    = 32
	MaxLegs       = 2
	FightsToWin   = 3
	FightsPerGame = 5
	RematchRounds = 5
)

// Tournament is the state after some results. Schools are known by their index.
type Tournament struct {
	schools []string
	legs    int
	scoring Scoring
	results []Result

	// games holds the schedule, then each round of rematches as it is called for.
	games     []game
	current   int
	round     int // of rematches
	withdrawn []bool
}

// Scoring is how withdrawals count. A tournament keeps the one that it began with.
type Scoring int

const (
	// AsGamesComeUp settles a withdrawn school's games only in their turn, and calls it to rematches.
	AsGamesComeUp Scoring = iota
	// AtOnce settles them all as it withdraws, and places it below the schools that it is level with.
	AtOnce
)

// CheckSize refuses a tournament that New would.
func CheckSize(schools, legs int) error {
	if schools < MinSchools || schools > MaxSchools {
		return fmt.Errorf("a tournament needs %d to %d schools, not %d", MinSchools, MaxSchools, schools)
	}
	if legs < 1 || legs > MaxLegs {
		return fmt.Errorf("a tournament has 1 or 2 legs, not %d", legs)
	}
	return nil
}

// New draws up the schedule. Schools with one name get distinct labels.
func New(schools []string, legs int) (*Tournament, error) {
	if err := CheckSize(len(schools), legs); err != nil {
		return nil, err
	}
	return &Tournament{
		schools:   table.Labels(schools),
		legs:      legs,
		scoring:   AtOnce,
		games:     schedule(len(schools), legs),
		withdrawn: make([]bool, len(schools)),
	}, nil
}

// Bout is a fight that is waiting for its picks.
type Bout struct {
	// Game indexes the report's Games, or its Rematches if Rematch is set.
	Game    int  `json:"game"`
	Rematch bool `json:"rematch"`
	// Number counts the game's fights from 1.
	Number int `json:"number"`
	// Schools are teams 0 and 1 of the fight, and Names their labels.
	Schools [2]int    `json:"schools"`
	Names   [2]string `json:"names"`
	// Score is the game's so far.
	Score [2]int `json:"score"`
	// Starter is the team that starts, or nil if the fight's seed will toss for it.
	Starter *int `json:"starter"`
}

// First is the team that starts the bout when it is fought with this seed.
func (b Bout) First(seed rng.Seed) int {
	if b.Starter != nil {
		return *b.Starter
	}
	return digiwar.Toss(seed)
}

// Next is the fight to play now. There is none once the tournament is over.
func (t *Tournament) Next() (Bout, bool) {
	if t.over() {
		return Bout{}, false
	}
	return t.bout(t.current, len(t.games[t.current].fights)), true
}

// NextFor is the next fight of a school, which may be games away. There is none while
// it has no unfinished game. The first result indexes the games and then the rematches.
func (t *Tournament) NextFor(school int) (fixture int, bout Bout, ok bool) {
	for i := t.current; i < len(t.games); i++ {
		if g := &t.games[i]; !g.done && slices.Contains(g.schools[:], school) {
			return i, t.bout(i, len(g.fights)), true
		}
	}
	return 0, Bout{}, false
}

// LastFight is the number of the last fight that the bout's game can have.
func (b Bout) LastFight() int {
	if b.Rematch {
		return 1
	}
	return FightsPerGame
}

// BoutOf is the bout that the result with this index in Saved.Results was fought in.
func (t *Tournament) BoutOf(result int) (Bout, bool) {
	for i, g := range t.games {
		if fight := slices.Index(g.fights, result); fight >= 0 {
			return t.bout(i, fight), true
		}
	}
	return Bout{}, false
}

func (t *Tournament) bout(index, fight int) Bout {
	g := &t.games[index]
	bout := Bout{Game: index, Rematch: g.rematch, Number: fight + 1, Schools: g.schools, Names: t.names(g)}
	if g.rematch {
		bout.Game -= t.scheduled()
	}
	for _, result := range g.fights[:fight] {
		if winner := t.results[result].Fight.Outcome.Winner; winner != nil {
			bout.Score[*winner]++
		}
	}
	if fight > 0 {
		bout.Starter = new((digiwar.Toss(t.results[g.fights[0]].Fight.Seed) + fight) % 2)
	}
	return bout
}

// Add takes the next result. One that is refused changes nothing.
func (t *Tournament) Add(result Result) error {
	if t.over() {
		return errors.New("the tournament is over, so it takes no more results")
	}
	g := &t.games[t.current]
	if err := result.check(len(t.schools), g.schools); err != nil {
		return err
	}
	switch {
	case result.Fight != nil:
		g.addFight(len(t.results), result.Fight.Outcome.Winner)
	case len(result.NoShow) > 0:
		g.forfeit([2]bool{slices.Contains(result.NoShow, g.schools[0]), slices.Contains(result.NoShow, g.schools[1])})
	default:
		for _, school := range result.Withdrawn {
			t.withdrawn[school] = true
		}
		if t.scoring == AtOnce {
			for i := t.current; i < len(t.games); i++ {
				t.forfeitWithdrawn(&t.games[i])
			}
		}
	}
	t.results = append(t.results, result)
	t.moveOn()
	return nil
}

// moveOn finds the next game that has to be fought.
func (t *Tournament) moveOn() {
	for ; !t.over() || t.callRematches(); t.current++ {
		g := &t.games[t.current]
		if !g.done {
			t.forfeitWithdrawn(g)
		}
		if !g.done {
			return
		}
	}
}

// forfeitWithdrawn is for a game whose turn has not passed. One that was awarded
// becomes 0-0 if its winner withdraws too.
func (t *Tournament) forfeitWithdrawn(g *game) {
	if absent := [2]bool{t.withdrawn[g.schools[0]], t.withdrawn[g.schools[1]]}; absent != [2]bool{} {
		g.forfeit(absent)
	}
}

func (t *Tournament) over() bool { return t.current == len(t.games) }

func (t *Tournament) scheduled() int { return len(t.schools) * (len(t.schools) - 1) / 2 * t.legs }

func (t *Tournament) names(g *game) [2]string {
	return [2]string{t.schools[g.schools[0]], t.schools[g.schools[1]]}
}

// Progress counts the scheduled games that are settled. Rematches come on top.
func (t *Tournament) Progress() (done, total int) {
	for _, g := range t.games[:t.scheduled()] {
		if g.done {
			done++
		}
	}
	return done, t.scheduled()
}

// Version is the newest format of Saved that this release reads, and the one it writes.
const Version = 1

// Saved is a tournament as it is stored, in JSON.
type Saved struct {
	Version int      `json:"version"`
	Schools []string `json:"schools"`
	Legs    int      `json:"legs"`
	Results []Result `json:"results"`
	Scoring Scoring  `json:"scoring,omitempty"`
}

// Save gives all that is needed to Restore the tournament.
func (t *Tournament) Save() Saved {
	return Saved{Version, slices.Clone(t.schools), t.legs, append([]Result{}, t.results...), t.scoring}
}

// Restore checks and adds each result again. With the last results cut off, it
// gives the tournament as it stood then.
func Restore(saved Saved) (*Tournament, error) {
	if saved.Version < 1 || saved.Version > Version {
		return nil, fmt.Errorf("this tournament is in format %d, and this version of Bot Arena reads format %d", saved.Version, Version)
	}
	t, err := New(saved.Schools, saved.Legs)
	if err != nil {
		return nil, err
	}
	if t.scoring = saved.Scoring; t.scoring < AsGamesComeUp || t.scoring > AtOnce {
		return nil, fmt.Errorf("this tournament has scoring %d, which this version of Bot Arena does not know", t.scoring)
	}
	for i, result := range saved.Results {
		if err := t.Add(result); err != nil {
			return nil, fmt.Errorf("result %d: %w", i+1, err)
		}
	}
	return t, nil
}
