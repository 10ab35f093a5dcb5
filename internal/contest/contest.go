// Package contest is a league or a tournament with its entrants, for any game and
// any door. A contest is its list of steps, one line of JSON each, and nothing is
// ever taken off that list. It has no I/O and no clock, and runs nobody's code:
// checking an entry and playing a pairing are jobs that anyone may run, anywhere.
//
//	c, err := contest.New(games, now, contest.Setup{Title: "9B", Game: "rocket", Format: contest.League, Seed: 7})
//	join := &contest.Join{Name: "Pupil A"}
//	line, err := c.Do(now, join)
//	runner := contest.NewRunner(games)
//	entry := runner.Check(c.Check("MyBot.java", source))
//	line, err = c.Do(now, &contest.HandIn{Entrant: join.ID, Entry: entry})
//	played, err := runner.Play(c.Job(c.Waiting()))
//	line, err = c.Do(now, played)
//	view := c.View(contest.Public)
package contest

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"time"

	"botarena/engine/event"
	"botarena/engine/rng"
	"botarena/internal/game"
	"botarena/internal/refusal"
)

// Contest is the state after some steps. It is for one goroutine at a time, though
// what it hands out is never changed afterwards.
type Contest struct {
	lines [][]byte
	size  int

	games game.Set
	judge *referee
	setup Setup
	best  int
	// firstSeed outlasts a Close.
	firstSeed rng.Seed
	joining   bool
	deadline  *time.Time
	closed    bool

	entrants []*entrant
	byID     map[string]*entrant
	// joined and handIns count all that there have been, and so give each its number.
	joined, handIns int

	// results has only those of the entries that count, on the present seed.
	results map[pair]*Result
	// label is what the present table would be kept as, and unkept whether it differs from the last that was.
	label  string
	unkept bool
	kept   []*sheet
	frozen *frozen

	// day is nil in a league. So many of its lines are in the contest's.
	day     *event.Event
	adopted int
}

// Action is what a step does.
type Action interface {
	// apply changes nothing if it refuses.
	apply(c *Contest, at time.Time) error
}

// errNoChange is how an action says that it has been done already.
var errNoChange = errors.New("the step changes nothing")

type actionKind struct {
	sample Action
	// asked is whether the organiser may ask for it in so many words.
	asked bool
}

// actions names each action as the file does.
var actions = map[string]actionKind{
	"create": {new(Setup), false}, "join": {new(Join), false}, "handIn": {new(HandIn), false},
	"played": {new(Played), false}, "event": {new(eventStep), false},

	"retitle": {new(Retitle), true}, "joining": {new(Joining), true}, "deadline": {new(Deadline), true},
	"freeze": {new(Freeze), true}, "keep": {new(Keep), true}, "close": {new(Close), true}, "reopen": {new(Reopen), true},
	"add": {new(Add), true}, "rename": {new(Rename), true}, "remove": {new(Remove), true},
	"merge": {new(Merge), true}, "split": {new(Split), true}, "download": {new(Download), true},
}

type step[With any] struct {
	At   time.Time `json:"at"`
	Do   string    `json:"do"`
	With With      `json:"with"`
}

func nameOf(action Action) string {
	for name, kind := range actions {
		if reflect.TypeOf(kind.sample) == reflect.TypeOf(action) {
			return name
		}
	}
	panic(fmt.Sprintf("%T is missing from the table of actions", action))
}

func blank(games game.Set) *Contest {
	return &Contest{games: games, byID: map[string]*entrant{}, results: map[pair]*Result{}}
}

// New makes a contest. Its first Lines are to be stored.
func New(games game.Set, at time.Time, setup Setup) (*Contest, error) {
	c, setup := blank(games), setup.withDefaults()
	_, err := c.Do(at, &setup)
	if err == nil && c.day != nil {
		_, err = c.DoEvent(at, setup.forEvent())
	}
	return c, err
}

// Do takes a step, and returns the line to store for it. The contest keeps the action. A step
// that is refused changes nothing, and one that has been taken already gives no line and no
// error. If the line cannot be stored, Resume from those that were.
func (c *Contest) Do(at time.Time, action Action) ([]byte, error) {
	var line []byte
	var err error
	if translated, is := action.(tournamentAction); is && c.day != nil {
		line, err = translated.inTournament(c, at)
	} else {
		line, err = c.take(at, action)
	}
	if errors.Is(err, errNoChange) {
		return nil, nil
	}
	return line, err
}

func (c *Contest) take(at time.Time, action Action) ([]byte, error) {
	if _, creates := action.(*Setup); creates != (len(c.lines) == 0) {
		return nil, refusal.New(Invalid, "a contest is created once, in its first step")
	}
	line, err := json.Marshal(step[Action]{at, nameOf(action), action})
	if err != nil {
		return nil, refusal.New(Invalid, "%s", err)
	}
	if c.size+len(line) > MaxBytes-wrapperBytes {
		return nil, refusal.New(Full, "there is no room for this in the contest's file, which holds %d MB: start a new contest", MaxBytes>>20)
	}
	if err := action.apply(c, at); err != nil {
		return nil, err
	}
	c.log(line)
	return line, nil
}

func (c *Contest) log(line []byte) {
	c.lines, c.size = append(c.lines, line), c.size+len(line)+len(lineBreak)
}

// Ask reads a step that the organiser asks for, by its "do" and "with". Nobody may choose the seed of a Close.
func Ask(name string, with []byte, freshSeed func() rng.Seed) (Action, error) {
	if kind, known := actions[name]; known && !kind.asked {
		return nil, refusal.New(Invalid, "the step %q cannot be asked for", name)
	}
	action, err := parseAction(name, with)
	if closing, is := action.(*Close); is {
		closing.Seed = freshSeed()
	}
	return action, err
}

func parseAction(name string, with []byte) (Action, error) {
	kind, known := actions[name]
	if !known {
		return nil, refusal.New(Invalid, "there is no step called %.40q", name)
	}
	action := reflect.New(reflect.TypeOf(kind.sample).Elem()).Interface().(Action)
	if len(with) == 0 {
		return action, nil
	}
	return action, inPlainWords(json.Unmarshal(with, action))
}

// Apply takes a step that is written as Do writes it.
func (c *Contest) Apply(line []byte) error {
	var read step[json.RawMessage]
	if err := json.Unmarshal(line, &read); err != nil {
		return inPlainWords(err)
	}
	action, err := parseAction(read.Do, read.With)
	if _, translated := action.(tournamentAction); translated && c.day != nil {
		return refusal.New(Invalid, "a tournament has no step %q", read.Do)
	}
	if err == nil {
		_, err = c.take(read.At, action)
	}
	return err
}

// Resume takes again the steps that were stored.
func Resume[Line ~string | ~[]byte](games game.Set, lines []Line) (*Contest, error) {
	if len(lines) == 0 {
		return nil, damaged(errors.New("it has no steps"))
	}
	c := blank(games)
	for i, line := range lines {
		if err := c.Apply([]byte(line)); err != nil {
			return nil, damaged(fmt.Errorf("step %d: %w", i+1, err))
		}
	}
	return c, nil
}

// Lines is every step so far. It is not to be changed.
func (c *Contest) Lines() [][]byte { return c.lines }
