package contest

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"botarena/engine/digiwar"
	"botarena/engine/event"
	"botarena/engine/record"
	"botarena/internal/game"
	"botarena/internal/refusal"
)

// A tournament is a match day's event, whose lines are among the contest's. Its entrants
// are the event's schools, in the same order, with IDs that do not shift.

// Event is a tournament's, and nil for a league. Steps that are taken on it directly need Adopt.
func (c *Contest) Event() *event.Event { return c.day }

// School is an entrant's index in the Event.
func (c *Contest) School(id string) (int, error) {
	e, err := c.entrant(id)
	return slices.Index(c.entrants, e), err
}

// DoEvent takes one of the event's own steps, and returns the contest's line to store.
func (c *Contest) DoEvent(at time.Time, action event.Action) ([]byte, error) {
	if c.day == nil {
		return nil, refusal.New(Invalid, "that is for a tournament, and this is a league")
	}
	if _, err := c.day.Do(at, action); err != nil {
		return nil, coded(Invalid, err)
	}
	lines := c.Adopt()
	return lines[len(lines)-1], nil
}

// Adopt returns the contest's lines to store for the steps that have been taken on Event directly.
func (c *Contest) Adopt() [][]byte {
	before := len(c.lines)
	for _, line := range c.day.Lines()[c.adopted:] {
		wrapped, err := json.Marshal(step[json.RawMessage]{c.follow(line), "event", line})
		if err != nil {
			panic(err) // the event wrote it
		}
		c.log(wrapped)
	}
	return c.lines[before:]
}

// follow keeps the entrants in step with the schools, and gives the step's time.
func (c *Contest) follow(line []byte) time.Time {
	var taken step[struct{ School *int }]
	_ = json.Unmarshal(line, &taken) // the event has read it
	c.adopted++
	if taken.Do == "removeSchool" {
		c.dismiss(c.entrants[*cmp.Or(taken.With.School, new(0))])
	}
	for i, name := range c.day.SchoolNames() {
		if i == len(c.entrants) {
			c.admit(name)
		}
		c.entrants[i].name = name
	}
	return taken.At
}

// eventStep is a line of the event's.
type eventStep struct{ json.RawMessage }

func (s *eventStep) apply(c *Contest, _ time.Time) error {
	if c.day == nil {
		return refusal.New(Invalid, "a league has no event")
	}
	line, err := c.day.Apply(s.RawMessage)
	if err == nil {
		c.follow(line)
	}
	return coded(Invalid, err)
}

func (s Setup) forEvent() *event.Setup {
	setup := event.New().Setup()
	setup.Title, setup.Settings.Rules = s.Title, digiwar.Rules(s.Rules)
	return &setup
}

func fromEvent(games game.Set, data []byte) (*Contest, error) {
	day, err := event.Decode(data)
	if err != nil {
		return nil, coded(Damaged, err)
	}
	setup := Setup{Title: day.Setup().Title, Game: record.Digiwar, Format: Tournament, Rules: string(day.Setup().Settings.Rules)}.withDefaults()
	c := blank(games)
	_, err = c.take(time.Time{}, &setup)
	for _, line := range day.Lines() {
		if err == nil {
			_, err = c.take(time.Time{}, &eventStep{line})
		}
	}
	return c, err
}

// tournamentAction is one that in a tournament is a step of the event's.
type tournamentAction interface {
	inTournament(c *Contest, at time.Time) ([]byte, error)
}

func (r *Retitle) inTournament(c *Contest, at time.Time) ([]byte, error) {
	setup := c.day.Setup()
	setup.Title = r.Title
	return c.DoEvent(at, &setup)
}

func (a *Add) inTournament(c *Contest, at time.Time) ([]byte, error) {
	if _, err := c.freeName(a.Name, nil); err != nil {
		return nil, err
	}
	line, err := c.DoEvent(at, &event.AddSchool{Name: a.Name})
	if err != nil {
		return nil, coded(Closed, err)
	}
	a.ID = c.entrants[len(c.entrants)-1].id
	return line, nil
}

func (j *Join) inTournament(c *Contest, at time.Time) ([]byte, error) {
	if err := c.CanJoin(); err != nil {
		return nil, err
	}
	return (*Add)(j).inTournament(c, at)
}

func (r *Rename) inTournament(c *Contest, at time.Time) ([]byte, error) {
	school, err := c.School(r.Entrant)
	if _, taken := c.freeName(r.Name, c.byID[r.Entrant]); cmp.Or(err, taken) != nil {
		return nil, cmp.Or(err, taken)
	}
	return c.DoEvent(at, &event.RenameSchool{School: school, Name: r.Name})
}

func (r *Remove) inTournament(c *Contest, at time.Time) ([]byte, error) {
	school, err := c.School(r.Entrant)
	if err != nil {
		return nil, err
	}
	return c.DoEvent(at, &event.RemoveSchool{School: school})
}

// inTournament takes the hall's clock to be that of the time's own zone.
func (h *HandIn) inTournament(c *Contest, at time.Time) (line []byte, err error) {
	school, err := c.School(h.Entrant)
	if err = cmp.Or(err, c.CanHandIn(at)); err != nil {
		return nil, err
	}
	if h.Entry.Squad == nil {
		return nil, refusal.New(Invalid, "the entry has not been accepted as a school's ten digimons")
	}
	// One that waits for the organiser's decision is not taken twice either.
	received := c.day.Received(school)
	for i, before := range received {
		if string(before.Fingerprint) == h.Entry.Fingerprint && (before.Counts || i == len(received)-1 && !before.SetAside) {
			h.Version = i + 1
			return nil, errNoChange
		}
	}
	submit := *h.Entry.Squad
	submit.School, submit.Delivery = &school, event.Delivery{Channel: event.Online, Time: event.WallTime(at.Format(event.WallTimeLayout))}
	h.Version = len(received) + 1
	return c.DoEvent(at, &submit)
}

// squadsOf gives a school's submissions as hand-ins, each a version, and the number of the one that counts.
func (c *Contest) squadsOf(e *entrant) (all []*handIn, counting int) {
	for i, received := range c.day.Received(slices.Index(c.entrants, e)) {
		entry := &Entry{File: received.Archive, Fingerprint: string(received.Fingerprint), Notes: received.Warnings}
		for _, file := range received.Files {
			entry.Files = append(entry.Files, File{Name: file.Name, Source: file.Source})
		}
		at, _ := time.ParseInLocation(event.WallTimeLayout, string(received.Time), time.Local) // the event has checked it
		if all = append(all, &handIn{number: i + 1, at: at, entry: entry, late: received.Late}); received.Counts {
			counting = i + 1
		}
	}
	return all, counting
}

// tournamentStandings are in the tournament's own order. A Mean is the share of fights won, and a Score the game points.
func (c *Contest) tournamentStandings() Standings {
	report := c.day.Report()
	standings := Standings{Settled: c.day.Stage() == event.Over, Pairings: len(report.Games), Table: []Row{}, SatOut: []Named{}}
	rows := map[string]*Row{}
	for _, standing := range report.Standings {
		standings.Table = append(standings.Table, Row{ID: c.entrants[standing.Index].id, Name: standing.School, Place: standing.Place, Score: standing.GamePoints})
	}
	for i := range standings.Table {
		rows[standings.Table[i].Name] = &standings.Table[i]
	}
	for _, game := range report.Games {
		if game.Done {
			standings.Played++
		}
		for _, fight := range game.Fights {
			for _, school := range game.Schools {
				row := rows[school]
				if row.Matches++; fight.Winner != nil && *fight.Winner == school {
					row.Won++
				} else if fight.Winner != nil {
					row.Lost++
				}
				row.Mean = float64(row.Won) / float64(row.Matches)
			}
		}
	}
	return standings
}
