package series

import "cmp"

// Tally sums whole numbers, which add up the same in any order.
type Tally struct {
	Count   int `json:"count"`
	Sum     int `json:"sum"`
	Squares int `json:"squares"`
}

func (t *Tally) add(n int) { t.merge(Tally{1, n, n * n}) }

func (t *Tally) merge(other Tally) {
	t.Count += other.Count
	t.Sum += other.Sum
	t.Squares += other.Squares
}

// Loss is a lost match of a series.
type Loss struct {
	Number  int `json:"number"`
	Score   int `json:"score"`
	Against int `json:"against"`
	Turns   int `json:"turns"`
}

// WorseThan puts the lowest score first, then the quickest defeat. Any loss is worse than nil.
func (l Loss) WorseThan(other *Loss) bool {
	return other == nil || cmp.Or(l.Score-other.Score, l.Turns-other.Turns, l.Number-other.Number) < 0
}

// Escape is a match of a series that was not lost.
type Escape struct {
	Loss
	Lead int `json:"lead"`
}

// NarrowerThan puts the smallest margin first, then the longest match. Any escape is narrower than nil.
func (e Escape) NarrowerThan(other *Escape) bool {
	return other == nil ||
		cmp.Or(e.Score-e.Against-(other.Score-other.Against), e.Lead-other.Lead, other.Turns-e.Turns, e.Number-other.Number) < 0
}

// Total is what some matches of one series add up to.
type Total struct {
	Score   Tally `json:"score"`
	Against Tally `json:"against"`
	Old     Tally `json:"old"`
	// Change is of Score less Old, match by match.
	Change    Tally `json:"change"`
	Chance    bool  `json:"chance,omitempty"`
	OldChance bool  `json:"oldChance,omitempty"`
	Worst     *Loss `json:"worst,omitempty"`
	// Closest is the narrowest of the matches that were not lost, and Lead sums Outcome.Lead.
	Closest *Escape `json:"closest,omitempty"`
	Lead    int     `json:"lead,omitempty"`
	// Looped sums Outcome.Looped, and Loop is the number of a match that added to it.
	Looped int64 `json:"looped,omitempty"`
	Loop   int   `json:"loop,omitempty"`
}

// AnyChance reports whether either version's matches were left to chance.
func (t Total) AnyChance() bool { return t.Chance || t.OldChance }

func (t *Total) add(number int, outcome Outcome) {
	t.Score.add(outcome.Score)
	t.Against.add(outcome.Against)
	t.Old.add(outcome.Old)
	t.Change.add(outcome.Score - outcome.Old)
	t.Chance = t.Chance || outcome.Chance
	t.OldChance = t.OldChance || outcome.OldChance
	t.addLoop(outcome.Looped, number)
	t.Lead += outcome.Lead
	played, lost := Loss{number, outcome.Score, outcome.Against, outcome.Turns}, outcome.Score < outcome.Against
	if lost && played.WorseThan(t.Worst) {
		t.Worst = new(played)
	}
	if escape := (Escape{played, outcome.Lead}); !lost && escape.NarrowerThan(t.Closest) {
		t.Closest = new(escape)
	}
}

func (t *Total) addLoop(steps int64, number int) {
	if steps > 0 && (t.Looped == 0 || number < t.Loop) {
		t.Loop = number
	}
	t.Looped += steps
}

func (t *Total) merge(other Total) {
	t.Score.merge(other.Score)
	t.Against.merge(other.Against)
	t.Old.merge(other.Old)
	t.Change.merge(other.Change)
	t.Chance = t.Chance || other.Chance
	t.OldChance = t.OldChance || other.OldChance
	t.addLoop(other.Looped, other.Loop)
	if other.Worst != nil && other.Worst.WorseThan(t.Worst) {
		t.Worst = other.Worst
	}
	t.Lead += other.Lead
	if other.Closest != nil && other.Closest.NarrowerThan(t.Closest) {
		t.Closest = other.Closest
	}
}
