package host

import (
	"cmp"
	"strings"

	"botarena/engine/event"
	"botarena/engine/match"
	"botarena/internal/classwork"
	"botarena/internal/contest"
	"botarena/internal/refusal"
)

// Joining may bring a key that the device made, which makes it safe to repeat.
type Joining struct {
	Name string `json:"name"`
	Key  string `json:"key,omitempty"`
}

// Pass is an entrant's way in. The host keeps only the key's hash.
type Pass struct {
	ID  string `json:"id"`
	Key string `json:"key"`
}

func (c *call) join(asked Joining) (Pass, error) {
	pass := Pass{Key: cmp.Or(asked.Key, newKey())}
	if err := cmp.Or(checkKey(pass.Key), c.spendOnJoining()); err != nil {
		return Pass{}, err
	}
	return locked(c.room, func(held *contest.Contest) (Pass, error) {
		if pass.ID = c.room.Entrants[hashOf(pass.Key)]; held.Has(pass.ID) {
			if !strings.EqualFold(ownView(held, pass.ID).Name, match.CleanName(asked.Name)) {
				return Pass{}, refusal.New("key-taken", "that key has joined already, under another name")
			}
			return pass, nil
		}
		added := &contest.Add{Name: asked.Name}
		var action contest.Action = (*contest.Join)(added)
		if c.who.Organiser {
			action = added
		}
		if _, err := held.Do(c.Service.Now(), action); err != nil {
			return Pass{}, err
		}
		pass.ID = added.ID
		return pass, c.room.saveKey(pass)
	})
}

func (c *call) spendOnJoining() error {
	return c.limits.spend(c.Service.Now(), joinsByAddress, addressOf(c.Request), 1)
}

func ownView(held *contest.Contest, id string) contest.EntrantView {
	return held.View(contest.Audience{Entrant: id}).Entrants[0]
}

var errRemoved = refusal.New("unknown-key", "this entrant has been removed from the contest")

// Me is what an entrant alone may know.
type Me struct {
	Entrant contest.EntrantView `json:"entrant"`
	// CanHandIn goes by the host's clock.
	CanHandIn bool `json:"canHandIn"`
	// School is a tournament's.
	School *event.OwnView `json:"school"`
}

func (c *call) me(none) (Me, error) { return locked(c.room, c.readMe) }

func (c *call) readMe(held *contest.Contest) (Me, error) {
	school, err := held.School(c.who.Entrant)
	if err != nil {
		return Me{}, errRemoved
	}
	view := held.View(c.who.Audience)
	me := Me{Entrant: view.Entrants[0], CanHandIn: held.CanHandIn(c.Service.Now()) == nil}
	if held.Event() != nil {
		own, err := held.Event().ViewFor(school)
		own.Board = *view.Board // which a freeze holds still
		me.School = &own
		return me, err
	}
	return me, nil
}

// Receipt means that a hand-in is on disk.
type Receipt struct {
	Version     int    `json:"version"`
	Fingerprint string `json:"fingerprint"`
	// Notes did not keep it from playing.
	Notes []string `json:"notes"`
}

// problems refuse a hand-in.
type problems []contest.Problem

func (problems) Code() string { return "problems" }

func (p problems) Error() string { return "the entry cannot play: " + p[0].String() }

func (c *call) handIn(File) (Receipt, error) {
	turn, err := c.awaitTurn()
	if err != nil {
		return Receipt{}, err
	}
	defer func() { <-turn }()
	name := c.URL.Query().Get("name")
	data, err := c.body()
	if err = cmp.Or(err, checkEntryFile(name, data)); err != nil {
		return Receipt{}, err
	}
	// It is on time if it has arrived, however long the check takes.
	arrived := c.Service.Now()
	check, err := locked(c.room, func(held *contest.Contest) (contest.Check, error) {
		return held.Check(name, data), held.CanHandIn(arrived)
	})
	if err = cmp.Or(err, c.limits.spend(arrived, handInsByEntrant, c.who.hash, 1)); err != nil {
		return Receipt{}, err
	}
	step := &contest.HandIn{Entrant: c.who.Entrant}
	if err := c.checkers.Call(c.Context(), "check", check, &step.Entry); err != nil {
		return Receipt{}, err
	}
	if err := c.limits.spend(arrived, handInsByEntrant, c.who.hash, sourceBytes(step.Entry)/handInBytes); err != nil {
		return Receipt{}, err
	}
	return changing(c.room, func(held *contest.Contest) (_ Receipt, err error) {
		// A league keeps a broken hand-in too, so that the organiser can see who is stuck.
		if step.Entry.Playable() || held.Event() == nil {
			err = c.room.do(arrived, step)
		}
		if err == nil && !step.Entry.Playable() {
			err = problems(step.Entry.Problems)
		} else if err != nil && refusal.CodeOf(err) == contest.Invalid {
			err = problems{{File: name, Message: err.Error()}} // such as another school's package
		}
		return Receipt{step.Version, step.Entry.Fingerprint, append([]string{}, step.Entry.Notes...)}, err
	})
}

func (c *call) awaitTurn() (chan struct{}, error) {
	turn, err := locked(c.room, func(*contest.Contest) (chan struct{}, error) {
		if c.room.handingIn[c.who.Entrant] == nil {
			c.room.handingIn[c.who.Entrant] = make(chan struct{}, 1)
		}
		return c.room.handingIn[c.who.Entrant], nil
	})
	if err != nil {
		return nil, err
	}
	select {
	case turn <- struct{}{}:
		return turn, nil
	case <-c.Context().Done():
		return nil, c.Context().Err()
	}
}

func checkEntryFile(name string, data []byte) error {
	if name == "" {
		return refusal.New(contest.Invalid, "say what the file is called, as in ?name=MyBot.java")
	}
	if classwork.IsJava(name) && len(data) > contest.MaxSourceBytes {
		return refusal.New("too-large", "a Java file can be %d KB at most", contest.MaxSourceBytes>>10)
	}
	return nil
}

func sourceBytes(entry contest.Entry) (size int) {
	for _, file := range entry.Files {
		size += len(file.Source)
	}
	if entry.Squad != nil {
		for _, file := range entry.Squad.Files {
			size += len(file.Source)
		}
	}
	return size
}

// entry is the file that counts, or with ?number= an earlier hand-in.
func (c *call) entry(none) (File, error) {
	number, err := c.number("number")
	if err != nil {
		return File{}, err
	}
	return locked(c.room, func(held *contest.Contest) (file File, err error) {
		file.name, file.data, err = held.SourceOf(c.who.Audience, c.PathValue("id"), number)
		return file, err
	})
}
