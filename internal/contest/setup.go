package contest

import (
	"cmp"
	"strings"
	"time"

	"botarena/bots/java"
	"botarena/engine/event"
	"botarena/engine/match"
	"botarena/engine/record"
	"botarena/engine/rng"
	"botarena/internal/game"
	"botarena/internal/refusal"
)

// Format is how a contest is decided.
type Format string

// The formats.
const (
	League     Format = "league"
	Tournament Format = "tournament"
)

// The size of a league.
const (
	MaxEntrants  = 256
	DefaultDuels = 10
	MaxDuels     = 1000
)

// Setup is the first step. New fills in the Rules, Duels and Meter that are left out.
type Setup struct {
	Title  string `json:"title"`
	Game   string `json:"game"`
	Format Format `json:"format"`
	Rules  string `json:"rules"`
	// Duels is how many matches a pairing has from each side.
	Duels int      `json:"duels"`
	Seed  rng.Seed `json:"seed"`
	// Meter is the way in which Java's steps are counted.
	Meter int `json:"meter"`
}

// Setup is the settings as they stand, with the seed that is being played on.
func (c *Contest) Setup() Setup {
	setup := c.setup
	if c.day != nil {
		setup.Title, setup.Rules = c.day.Setup().Title, string(c.day.Setup().Settings.Rules)
	}
	return setup
}

// About is the facts of its game.
func (c *Contest) About() game.About { return c.judge.about }

func (s Setup) withDefaults() Setup {
	s.Rules = strings.ToLower(strings.TrimSpace(cmp.Or(s.Rules, "standard")))
	s.Duels, s.Meter = cmp.Or(s.Duels, DefaultDuels), java.MeterVersion
	return s
}

// CheckDuels is for a number that was asked for, where 0 must not pass for one that was left out.
func CheckDuels(duels int) error {
	if duels < 1 || duels > MaxDuels {
		return refusal.New(Invalid, "the matches from each side must be from 1 to %d, not %d", MaxDuels, duels)
	}
	return nil
}

func (s Setup) check() error {
	switch badDuels := CheckDuels(s.Duels); {
	case s.Format != League && s.Format != Tournament:
		return refusal.New(Invalid, "the format must be league or tournament, not %.40q", s.Format)
	case s.Format == Tournament && s.Game != record.Digiwar:
		return refusal.New(Invalid, "only Digiwar has tournaments")
	case badDuels != nil:
		return badDuels
	case s.Meter > java.MeterVersion:
		return refusal.New(Invalid, "it was played by a newer version of Bot Arena: update to open it")
	}
	return coded(Invalid, s.Seed.Check())
}

func (s *Setup) apply(c *Contest, _ time.Time) error {
	title, err := cleanName(s.Title, "the contest needs a title")
	judge, gameErr := refereeOf(c.games, *s)
	if err = cmp.Or(err, gameErr, s.check()); err != nil {
		return err
	}
	c.firstSeed = s.Seed
	c.setup, c.judge, c.best, c.joining = *s, judge, judge.Series().Best, s.Format == League
	if c.setup.Title = title; s.Format == Tournament {
		c.day = event.New()
	}
	return nil
}

func cleanName(name, missing string) (string, error) {
	if nameKey(name) == "" {
		return "", refusal.New(Invalid, "%s", missing)
	}
	return match.CleanName(name), nil
}

// set is a step that changes one value.
func set[T comparable](field *T, value T) error {
	if *field == value {
		return errNoChange
	}
	*field = value
	return nil
}

// Retitle gives the contest another title.
type Retitle struct {
	Title string `json:"title"`
}

func (r *Retitle) apply(c *Contest, _ time.Time) error {
	title, err := cleanName(r.Title, "the contest needs a title")
	if err != nil {
		return err
	}
	return set(&c.setup.Title, title)
}

// Joining opens or closes the contest to newcomers.
type Joining struct {
	Open bool `json:"open"`
}

func (j *Joining) apply(c *Contest, _ time.Time) error { return set(&c.joining, j.Open) }

// Deadline sets the last moment for a HandIn, or with nil lifts it.
type Deadline struct {
	At *time.Time `json:"at"`
}

func (d *Deadline) apply(c *Contest, _ time.Time) error {
	if d.At != nil && c.deadline != nil && d.At.Equal(*c.deadline) {
		return errNoChange
	}
	return set(&c.deadline, d.At)
}

// Freeze holds what everyone but the organiser sees as it is now, or lets it go.
type Freeze struct {
	Frozen bool `json:"frozen"`
}

func (f *Freeze) apply(c *Contest, at time.Time) error {
	switch {
	case f.Frozen == (c.frozen != nil):
		return errNoChange
	case f.Frozen:
		c.frozen = c.freeze(at)
	default:
		c.frozen = nil
	}
	return nil
}

// Keep keeps the table as it stands. Who rose and fell is told against the latest that was kept.
type Keep struct {
	// Label may be empty.
	Label string `json:"label"`
}

func (k *Keep) apply(c *Contest, at time.Time) error {
	if err := c.needLeague(); err != nil {
		return err
	}
	if !c.keep(at, k.Label) {
		return refusal.New(Invalid, "a table can be kept once all its pairings have been played")
	}
	return nil
}

// Close ends the hand-ins, and has the league played once more on a seed that nobody has seen.
type Close struct {
	Seed rng.Seed `json:"seed"`
}

func (l *Close) apply(c *Contest, at time.Time) error {
	if err := coded(Invalid, l.Seed.Check()); err != nil || c.closed {
		return cmp.Or(err, errNoChange)
	}
	c.keep(at, "")
	c.closed, c.setup.Seed, c.results, c.label = true, l.Seed, map[pair]*Result{}, "Final"
	return nil
}

// Reopen takes hand-ins again after Close.
type Reopen struct{}

func (*Reopen) apply(c *Contest, _ time.Time) error { return set(&c.closed, false) }

func (c *Contest) needLeague() error {
	if c.day != nil {
		return refusal.New(Invalid, "that is for a league, and this is a tournament")
	}
	return nil
}

func (c *Contest) needOpen() error {
	if c.closed {
		return refusal.New(Closed, "the contest is closed")
	}
	return nil
}

// CanJoin refuses as a Join would, whatever the name.
func (c *Contest) CanJoin() error {
	if !c.joining {
		return refusal.New(Closed, "the contest is closed to newcomers: ask the organiser")
	}
	if c.day != nil && c.day.Stage() != event.SettingUp {
		return refusal.New(Closed, "the tournament has started, so no school can join it")
	}
	return c.needOpen()
}

// CanHandIn refuses as a HandIn at that time would, so that a late entry need not be checked.
func (c *Contest) CanHandIn(at time.Time) error {
	if c.deadline != nil && at.After(*c.deadline) {
		return refusal.New(Closed, "the deadline has passed")
	}
	return c.needOpen()
}
