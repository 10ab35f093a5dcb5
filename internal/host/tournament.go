package host

import (
	"cmp"
	"encoding/json"

	"botarena/engine/digiwar"
	"botarena/engine/event"
	"botarena/engine/tournament"
	"botarena/internal/contest"
	"botarena/internal/matchday"
	"botarena/internal/refusal"
	"botarena/internal/service"
)

var errNoTournament = refusal.New(contest.Invalid, "that is for a tournament, and this is a league")

// console answers the methods that a browser's own worker would.
func (c *call) console(params json.RawMessage) (json.RawMessage, error) {
	return locked(c.room, func(*contest.Contest) (json.RawMessage, error) {
		return c.callConsole(c.PathValue("method"), params)
	})
}

// callConsole needs the room's lock.
func (c *call) callConsole(method string, params []byte) ([]byte, error) {
	held := c.room.contest
	if held.Event() == nil {
		return nil, errNoTournament
	}
	day := matchday.Open(held.Event(), matchday.World{Now: c.Service.Now, FreshSeed: c.Service.FreshSeed, Referee: referee{c}})
	result, err := service.ForConsole(day).Call(method, params)
	held.Adopt()
	return result, cmp.Or(c.room.save(), err)
}

// referee has a child run the schools' code, and lets the room's lock go meanwhile.
type referee struct{ *call }

func (r referee) ask(method string, params, result any) error {
	before := r.room.contest
	r.room.mutex.Unlock()
	err := r.referees.Call(r.Context(), method, params, result)
	if r.room.mutex.Lock(); r.room.contest != before || r.room.deleted {
		return refusal.New("unavailable", "the contest changed while that was being worked out: try again")
	}
	return err
}

func (r referee) Check(parcel matchday.Parcel, settings digiwar.Settings) (verdict matchday.Verdict, err error) {
	err = r.ask("intake", service.Intake{Parcel: parcel, Settings: settings}, &verdict)
	return verdict, err
}

func (r referee) Play(matchup event.Matchup) (*event.Fought, error) {
	fought := new(event.Fought)
	return fought, r.ask("fight", matchup, fought)
}

// Picks are a school's for any fights of its next game.
type Picks struct {
	Fixture int             `json:"fixture"`
	Picks   []event.Planned `json:"picks"`
}

func (c *call) pick(picks Picks) (Me, error) {
	return locked(c.room, func(held *contest.Contest) (Me, error) {
		school, err := held.School(c.who.Entrant)
		if err != nil {
			return Me{}, errRemoved
		}
		if _, err := held.DoEvent(c.Service.Now(), &event.Plan{School: school, Fixture: picks.Fixture, Picks: picks.Picks}); err != nil {
			return Me{}, err
		}
		if err := c.room.save(); err != nil {
			return Me{}, err
		}
		return c.readMe(held)
	})
}

func (c *call) pickForMe(none) (tournament.Pick, error) {
	return locked(c.room, func(held *contest.Contest) (tournament.Pick, error) {
		school, err := held.School(c.who.Entrant)
		if err != nil || held.Event() == nil {
			return tournament.Pick{}, cmp.Or(err, errNoTournament)
		}
		return held.Event().PickFor(school, c.Service.FreshSeed())
	})
}
