// Package show plans a finished league as a show that fits the time allowed: rounds of
// highlights in which every entrant is seen, the leaders' matches in full, and the final
// table from last place to first. It only presents the league's result.
package show

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

// League is a result to present.
type League struct {
	Title string
	// Measure names the entrants' Mean, as a column's heading.
	Measure string
	// Figure writes a mean.
	Figure   func(mean float64) string
	Entrants []Entrant
	Pairings []Pairing
	// Matches is how many each pairing has.
	Matches int
	// Film plays one of them, counted from 0. It is asked only for pairings that may be shown.
	Film func(pairing, number int) (Film, error)
}

// Entrant is a line of the league's own table.
type Entrant struct {
	Name  string
	Place int
	Mean  float64
}

// Pairing is two entrants, by index, and the mean of each against the other.
type Pairing struct {
	Entrants [2]int
	Means    [2]float64
}

// Version is that of a Show as the page stores it.
const Version = 1

// Show is all that the projector needs, and holds no source.
type Show struct {
	Version int     `json:"version"`
	Title   string  `json:"title"`
	Measure string  `json:"measure"`
	Scenes  []Scene `json:"scenes"`
	// Final is the league's table, best first.
	Final   []Row   `json:"final"`
	Seconds float64 `json:"seconds"`
}

// Scene is a match if it has a Record, a table if it has Rows, and otherwise the last
// Revealed rows of the final table.
type Scene struct {
	Label    string  `json:"label"`
	Seconds  float64 `json:"seconds"`
	Record   string  `json:"record,omitempty"`
	Cut      Cut     `json:"cut,omitempty"`
	Rows     []Row   `json:"rows,omitempty"`
	Revealed int     `json:"revealed,omitempty"`
}

// Row is a line of a table.
type Row struct {
	ID    int    `json:"id"`
	Place int    `json:"place"`
	Name  string `json:"name"`
	// Figure is its mean in words, over the opponents that it has Met.
	Figure string `json:"figure"`
	Met    int    `json:"met"`
	mean   float64
}

// MaxMinutes is the longest that a show may be asked to last.
const MaxMinutes = 180

const (
	// RestSeconds follow each match, with its result on screen.
	RestSeconds = 2
	// A table between rounds has its top rows, on pages that turn by themselves.
	rowsOnPage, pageSeconds, mostPages = 8, 6, 2
	// The reveal gives each row this long, or less if that would take over its share of the show.
	rowSeconds, podiumSeconds, revealShare = 2, 5, 0.15
	podium                                 = 3
)

// Plan makes the show. It refuses a time too short to see every entrant once.
func Plan(league League, minutes int) (Show, error) {
	if minutes < 1 || minutes > MaxMinutes {
		return Show{}, fmt.Errorf("a show lasts from 1 to %d minutes, not %d", MaxMinutes, minutes)
	}
	if len(league.Pairings) == 0 {
		return Show{}, errors.New("the league has no matches to show yet")
	}
	p := newPlanner(league)
	ending := p.reveal(float64(60 * minutes))
	scenes, err := p.fill(float64(60*minutes) - length(ending))
	if err != nil {
		return Show{}, err
	}
	scenes = append(scenes, ending...)
	if seconds := length(scenes); seconds > float64(60*minutes) {
		// The reveal grows with the time allowed, up to its full length.
		needed := int(math.Ceil((seconds - length(ending) + length(p.reveal(seconds/(1-revealShare)))) / 60))
		return Show{}, fmt.Errorf("to see each of the %d entrants once, the show needs %d minutes", len(league.Entrants), needed)
	}
	return Show{Version, league.Title, league.Measure, scenes, p.final, length(scenes)}, nil
}

func length(scenes []Scene) (seconds float64) {
	for _, scene := range scenes {
		seconds += scene.Seconds
	}
	return seconds
}

func (p *planner) reveal(showSeconds float64) (scenes []Scene) {
	each := min(rowSeconds, revealShare*showSeconds/float64(len(p.final)))
	for revealed := 1; revealed <= len(p.final); revealed++ {
		scene := Scene{Label: "Final standings", Seconds: each, Revealed: revealed}
		// The time goes before each place on the podium, since the last scene stays up.
		if len(p.final)-revealed <= podium {
			scene.Seconds = podiumSeconds
		}
		scenes = append(scenes, scene)
	}
	return scenes
}

// table counts these pairings alone.
func (p *planner) table(label string, pairings []int) Scene {
	rows := make([]Row, len(p.Entrants))
	for i, entrant := range p.Entrants {
		rows[i] = Row{ID: i, Name: entrant.Name}
	}
	for _, pairing := range pairings {
		for side, entrant := range p.Pairings[pairing].Entrants {
			rows[entrant].mean += p.Pairings[pairing].Means[side]
			rows[entrant].Met++
		}
	}
	for i := range rows {
		rows[i].mean /= float64(max(1, rows[i].Met))
		rows[i].Figure = p.Figure(rows[i].mean)
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Or(cmp.Compare(b.mean, a.mean), cmp.Compare(a.Name, b.Name)) })
	for i := range rows {
		if rows[i].Place = i + 1; i > 0 && rows[i].mean == rows[i-1].mean {
			rows[i].Place = rows[i-1].Place
		}
	}
	rows = rows[:min(len(rows), rowsOnPage*mostPages)]
	return Scene{Label: label, Seconds: float64((len(rows) + rowsOnPage - 1) / rowsOnPage * pageSeconds), Rows: rows}
}
