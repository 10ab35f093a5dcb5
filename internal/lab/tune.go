package lab

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"botarena/bots/java"
	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/gauntlet"
	"botarena/engine/rng"
	"botarena/internal/game"
	"botarena/internal/refusal"
)

// A tuning's search. Its seeds are for a field of tuneField opponents, and fewer opponents get more.
var (
	tuneOpening = []heat{{40, 1}, {10, 2}, {3, 4}}
	tuneRace    = []heat{{14, 1}, {4, 2}, {2, 4}}
	tunePlayOff = heat{3, 8}
)

const (
	tuneField   = 12
	tuneParents = 5
	// fewSettings are so few that all are tried.
	fewSettings = 128
	// verdictSeeds are for each side.
	verdictSeeds = 50
)

// Tuning is what to tune, and against whom.
type Tuning struct {
	Bot       roster.Pick
	Opponents []game.Side
	// Stats has a digimon's stats searched too.
	Stats bool
	Seed  rng.Seed
	// Effort is 1 for the usual search.
	Effort int
}

// Tuner searches a bot's marked constants, and its stats.
type Tuner struct {
	*search[setting]
	// Side is the bot as it stands.
	Side    game.Side
	bot     roster.Pick
	program *java.Program
	marks   []java.Mark
	knobs   knobs
	was     setting
}

// NewTuner checks the marks and plays nothing yet.
func NewTuner(g game.Game, referee game.Referee, asked Tuning) (*Tuner, error) {
	side, err := game.SideOf(g, "", asked.Bot)
	if err := cmp.Or(err, asked.Seed.Check(), checkEffort(asked.Effort), checkOpponents(asked.Opponents)); err != nil {
		return nil, err
	}
	t := &Tuner{Side: side, bot: asked.Bot}
	if err := t.findKnobs(g.About(), asked.Stats); err != nil {
		return nil, err
	}
	t.search = newSearch[setting](&Experiment{game: referee.Series(), opponents: asked.Opponents, makeSide: func(words Candidate) (game.Side, error) {
		return game.SideOf(g, t.nameOf(words), t.pickOf(words))
	}}, asked.Seed)
	t.plan(asked.Effort)
	return t, nil
}

func (t *Tuner) findKnobs(about game.About, stats bool) (err error) {
	if t.bot.Source != nil {
		if t.program, err = java.Compile(t.bot.Name, []byte(*t.bot.Source)); err != nil {
			return err
		}
		if t.marks, err = t.program.Marks(); err != nil {
			return err
		}
	}
	for _, mark := range t.marks {
		t.knobs, t.was.values = append(t.knobs, knobOf(mark)), append(t.was.values, mark.Value)
	}
	switch {
	case stats && !about.HasStats:
		return refusal.New("no-stats", "a %s has no stats to tune", about.Player)
	case stats:
		t.was.points = new(digiwar.Points(t.Side.Players[0].Points))
	case len(t.marks) == 0:
		return refusal.New("no-marks", "%s has nothing marked to tune: mark a constant, as in static final int BLOCK = 50; // tune: 0..100", t.Side.Label())
	}
	return nil
}

// nameOf says which values it has, for when one of them makes it loop.
func (t *Tuner) nameOf(words Candidate) string {
	var values []string
	for i, mark := range t.marks {
		values = append(values, mark.Name+" = "+words[i])
	}
	if values == nil {
		return t.Side.Label()
	}
	return t.Side.Label() + " with " + strings.Join(values, ", ")
}

func (t *Tuner) pickOf(words Candidate) roster.Pick {
	pick := t.bot
	if t.was.points != nil {
		pick.Stats = words[len(t.marks)]
	}
	if t.program != nil {
		values := make([]decimal.Decimal, len(t.marks))
		for i := range values {
			values[i] = decimal.RequireFromString(words[i])
		}
		pick.Source = new(t.program.WithValues(t.marks, values))
	}
	return pick
}

func (t *Tuner) plan(effort int) {
	times := max(1, tuneField/len(t.opponents))
	scaled := func(heats ...heat) (scaled []heat) {
		for _, h := range heats {
			scaled = append(scaled, heat{h.field, h.seeds * times})
		}
		return scaled
	}
	opening, generations := scaled(tuneOpening...), 1+len(t.knobs)
	all := t.knobs.settings(fewSettings)
	if t.was.points != nil {
		opening[0].field, generations = 2*opening[0].field, generations+len(t.was.points)
	} else if all <= fewSettings {
		opening[0].field, generations = all+1, 0
	}
	t.race(opening, 0, func() func() setting { return t.firstIdeas(opening[0].field, generations == 0) })
	for range generations * effort {
		t.race(scaled(tuneRace...), 0, t.laterIdeas)
	}
	playOff := scaled(tunePlayOff)[0]
	playOff.seeds *= effort
	t.playOff(playOff, t.finalists)
	t.judge(verdictSeeds*times*effort, t.was.candidate())
}

// inRange is whether the bot as it stands may be the best.
func (t *Tuner) inRange() bool {
	return !slices.ContainsFunc(t.marks, func(m java.Mark) bool { return m.Value.LessThan(m.Low) || m.Value.GreaterThan(m.High) })
}

func (t *Tuner) firstIdeas(count int, everySetting bool) func() setting {
	var ideas []setting
	if t.inRange() {
		ideas = append(ideas, t.was)
	}
	for i, values := range t.knobs.spread(&t.random, count-len(ideas)) {
		idea := setting{values: values}
		switch {
		case everySetting:
			idea.values = t.knobs.numbered(i)
		case t.was.points != nil && i%3 == 0:
			idea.points = new(nudged(&t.random, spentOut(*t.was.points)))
		case t.was.points != nil:
			idea.points = new(anyPoints(&t.random))
		}
		ideas = append(ideas, idea)
	}
	next := -1
	return func() setting {
		next++
		return ideas[next%len(ideas)]
	}
}

func (t *Tuner) laterIdeas() func() setting {
	parents := t.runners[:min(tuneParents, len(t.runners))]
	if len(parents) == 0 {
		return nil
	}
	return func() setting {
		return t.knobs.varied(&t.random, parents[favouring(&t.random, len(parents))].genes, oneOf(&t.random, parents...).genes)
	}
}

// finalists start with the bot as it stands, which only a higher score displaces.
func (t *Tuner) finalists() (finalists []setting) {
	if t.inRange() || len(t.runners) == 0 {
		finalists = append(finalists, t.was)
	}
	for _, r := range t.runners {
		if len(finalists) < tunePlayOff.field && !slices.Equal(r.genes.candidate(), t.was.candidate()) {
			finalists = append(finalists, r.genes)
		}
	}
	return finalists
}

// TuneReport is the search so far. Best, and all down to Gauntlet, is empty until it is done.
type TuneReport struct {
	Best map[string]float64 `json:"best"`
	// Stats are the best ones, if they were searched.
	Stats string `json:"stats,omitempty"`
	// Verdict compares the best with the bot as it stands, on seeds that the search did not use.
	Verdict gauntlet.Verdict `json:"verdict,omitempty"`
	// Changed is false if nothing did better than the bot as it stands.
	Changed bool `json:"changed"`
	// Source has the best written into it, if the bot has any.
	Source string `json:"source,omitempty"`
	// Gauntlet is where the verdict comes from.
	Gauntlet *gauntlet.Report `json:"gauntlet,omitempty"`

	// Knobs are the constants, then the stats.
	Knobs  []Knob  `json:"knobs"`
	Trials []Trial `json:"trials"`
	// Refused counts the settings with which it does not compile.
	Refused int              `json:"refused"`
	Matches int              `json:"matches"`
	Measure gauntlet.Measure `json:"measure"`
	Seed    rng.Seed         `json:"seed"`
}

// Knob is a constant or a stat that is searched. A stat has no Line.
type Knob struct {
	Name string   `json:"name"`
	Line int      `json:"line,omitempty"`
	Low  float64  `json:"low"`
	High float64  `json:"high"`
	Was  float64  `json:"was"`
	Best *float64 `json:"best,omitempty"`
}

// Trial is how a setting did in the search. Its Values go with the Knobs.
type Trial struct {
	Values []float64 `json:"values"`
	Mean   float64   `json:"mean"`
	// Heats counts those that it was in, from 1 to 3. The later ones have more seeds.
	Heats int `json:"heats"`
}

func (s setting) numbers() (numbers []float64) {
	for _, value := range s.values {
		numbers = append(numbers, value.InexactFloat64())
	}
	if s.points != nil {
		for _, n := range s.points {
			numbers = append(numbers, float64(n))
		}
	}
	return numbers
}

// Report may be asked for at any time.
func (t *Tuner) Report() TuneReport {
	report := TuneReport{
		Best: map[string]float64{}, Trials: []Trial{}, Refused: t.unmade, Matches: t.Played(), Measure: gauntlet.MeasureOf(t.game.Scoring), Seed: t.seed,
	}
	for i, was := range t.was.numbers() {
		if stat := i - len(t.marks); stat >= 0 {
			report.Knobs = append(report.Knobs, Knob{Name: digiwar.StatNames[stat], High: digiwar.Budget, Was: was})
			continue
		}
		mark := t.marks[i]
		report.Knobs = append(report.Knobs, Knob{Name: mark.Name, Line: mark.Line, Low: mark.Low.InexactFloat64(), High: mark.High.InexactFloat64(), Was: was})
	}
	for _, r := range t.runners {
		report.Trials = append(report.Trials, Trial{r.genes.numbers(), r.mean(), r.heats})
	}
	if t.verdict != nil {
		t.conclude(&report)
	}
	return report
}

func (t *Tuner) conclude(report *TuneReport) {
	best := t.winner.genes
	for i, value := range best.numbers() {
		if report.Knobs[i].Best = &value; i < len(t.marks) {
			report.Best[t.marks[i].Name] = value
		}
	}
	report.Gauntlet, report.Verdict, report.Changed = t.verdict, t.verdict.Verdict, !slices.Equal(best.candidate(), t.was.candidate())
	report.Gauntlet.Overall.Name = t.Side.Label()
	if best.points != nil {
		report.Stats = best.points.String()
	}
	if t.program != nil {
		if report.Source = t.program.WithValues(t.marks, best.values); best.points != nil {
			report.Source = java.WithPoints(report.Source, *best.points)
		}
	}
}
