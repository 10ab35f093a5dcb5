package host

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"botarena/internal/contest"
	"botarena/internal/host/store"
	"botarena/internal/refusal"
)

// Listed is a contest in the organiser's list.
type Listed struct {
	Code     string         `json:"code"`
	Title    string         `json:"title"`
	Game     string         `json:"game"`
	Format   contest.Format `json:"format"`
	Entrants int            `json:"entrants"`
	Closed   bool           `json:"closed"`
}

func (r *room) listed() (Listed, error) {
	return locked(r, func(c *contest.Contest) (Listed, error) {
		view := c.View(contest.Organiser)
		return Listed{r.Code, view.Title, view.Game, view.Format, len(view.Entrants), view.Closed}, nil
	})
}

// list has the newest first.
func (c *call) list(none) ([]Listed, error) {
	all := []Listed{}
	for _, r := range slices.Backward(c.allRooms()) {
		if listed, err := r.listed(); err == nil {
			all = append(all, listed)
		}
	}
	return all, nil
}

// Form is a new contest.
type Form struct {
	Title  string         `json:"title"`
	Game   string         `json:"game"`
	Format contest.Format `json:"format"`
	Rules  string         `json:"rules,omitempty"`
	Duels  *int           `json:"duels,omitempty"`
}

func (c *call) create(form Form) (Listed, error) {
	setup := contest.Setup{Title: form.Title, Game: form.Game, Format: form.Format, Rules: form.Rules, Seed: c.Service.FreshSeed()}
	if setup.Duels = *cmp.Or(form.Duels, new(contest.DefaultDuels)); setup.Duels == 0 {
		return Listed{}, contest.CheckDuels(setup.Duels)
	}
	return c.adopt(contest.New(c.Service.Games, c.Service.Now(), setup))
}

func (c *call) importFile(File) (Listed, error) {
	file, err := c.body()
	if err != nil {
		return Listed{}, err
	}
	return c.adopt(contest.Decode(c.Service.Games, file))
}

// adopt makes one contest of requests that have the same ?request=.
func (c *call) adopt(made *contest.Contest, err error) (Listed, error) {
	if err != nil {
		return Listed{}, err
	}
	r, err := c.add(made, c.URL.Query().Get("request"))
	if err != nil {
		return Listed{}, err
	}
	c.ladder.Refresh(r)
	return r.listed()
}

func (c *call) delete(none) (none, error) {
	_, err := changing(c.room, func(*contest.Contest) (none, error) {
		err := c.room.save(store.Deletion(c.room.Code))
		c.room.deleted = err == nil
		return none{}, err
	})
	if err == nil {
		c.remove(c.room)
	}
	return none{}, err
}

func (c *call) export(none) (File, error) {
	return locked(c.room, func(held *contest.Contest) (file File, err error) {
		if file.name = held.Setup().Title + held.Extension(); held.Event() == nil {
			file.data = held.Encode()
			return file, nil
		}
		var text string
		exported, err := c.callConsole("event.export", []byte("null"))
		err = cmp.Or(err, json.Unmarshal(exported, &text))
		return File{file.name, []byte(text)}, err
	})
}

func (c *call) view(none) (contest.View, error) {
	return locked(c.room, func(held *contest.Contest) (contest.View, error) { return held.View(contest.Organiser), nil })
}

// Revision changes whenever anything in a contest does.
type Revision struct {
	Revision int64 `json:"revision"`
}

// awaitChange answers once the revision is not ?after=, or when it has waited long enough.
func (c *call) awaitChange(none) (Revision, error) {
	after, err := c.number("after")
	if err != nil {
		return Revision{}, err
	}
	var changed chan struct{}
	read := func(*contest.Contest) (Revision, error) {
		changed = c.room.changed
		return Revision{c.room.revision}, nil
	}
	if now, err := locked(c.room, read); err != nil || now.Revision != int64(after) {
		return now, err
	}
	select {
	case <-changed:
	case <-time.After(heartbeat):
	case <-c.Context().Done():
	}
	return locked(c.room, read)
}

// Steps are a league's, for the organiser's page to follow.
type Steps struct {
	Lines []string `json:"lines"`
	Revision
}

func (c *call) steps(none) (Steps, error) {
	from, err := c.number("from")
	return locked(c.room, func(held *contest.Contest) (Steps, error) {
		if held.Event() != nil {
			return Steps{}, refusal.New(contest.Invalid, "a tournament's steps hold the schools' picks, so they stay on the host")
		}
		steps := Steps{[]string{}, Revision{c.room.revision}}
		for _, line := range held.Lines()[min(from, len(held.Lines())):] {
			steps.Lines = append(steps.Lines, string(line))
		}
		return steps, err
	})
}

// Step is one that contest.Ask takes.
type Step struct {
	Do   string          `json:"do"`
	With json.RawMessage `json:"with,omitempty"`
}

func (c *call) step(step Step) (Revision, error) {
	action, err := contest.Ask(step.Do, step.With, c.Service.FreshSeed)
	if err != nil {
		return Revision{}, err
	}
	return changing(c.room, func(*contest.Contest) (Revision, error) {
		err := c.room.do(c.Service.Now(), action)
		return Revision{c.room.revision}, err
	})
}

// Issued is a new Pass, with the links that hold its key.
type Issued struct {
	Pass
	Invitations []Invitation `json:"invitations"`
}

// issueKey revokes the entrant's old one.
func (c *call) issueKey(none) (Issued, error) {
	pass := Pass{c.PathValue("id"), newKey()}
	links, err := c.invitationsTo("#/contest?code="+c.room.Code+"&key="+pass.Key, c.room.Code)
	if err != nil {
		return Issued{}, err
	}
	return locked(c.room, func(held *contest.Contest) (Issued, error) {
		if !held.Has(pass.ID) {
			return Issued{}, refusal.New(contest.NotFound, "there is no entrant %.20q in this contest", pass.ID)
		}
		return Issued{pass, links}, c.room.saveKey(pass)
	})
}

func (r *room) saveKey(pass Pass) error {
	err := r.save(store.Key(r.Code, pass.ID, hashOf(pass.Key)))
	if err == nil {
		maps.DeleteFunc(r.Entrants, func(_, id string) bool { return id == pass.ID })
		r.Entrants[hashOf(pass.Key)] = pass.ID
	}
	return err
}
