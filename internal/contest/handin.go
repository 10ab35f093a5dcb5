package contest

import (
	"cmp"
	"slices"
	"time"

	"botarena/internal/classwork"
	"botarena/internal/refusal"
)

// handIn is an entry as it came, whether or not it can play.
type handIn struct {
	number int
	at     time.Time
	entry  *Entry
	// from and download are empty unless the organiser brought it in.
	from     classwork.Person
	download string
	late     bool
}

func (e *entrant) receive(h *handIn) {
	e.handIns = append(e.handIns, h)
	if h.entry.Playable() && !h.entry.sameAs(e.counting()) {
		e.versions = append(e.versions, h)
	}
}

// change drops an entrant's results if what is done to it changes the entry that plays.
func (c *Contest) change(e *entrant, do func()) {
	before := e.counting()
	if do(); before != nil && !before.sameAs(e.counting()) {
		c.forget(e)
	}
}

func (c *Contest) receive(e *entrant, h *handIn) {
	c.handIns++
	h.number, e.missing = c.handIns, false
	c.change(e, func() { e.receive(h) })
}

func (c *Contest) rebuild(e *entrant, handIns []*handIn) {
	slices.SortFunc(handIns, func(a, b *handIn) int { return a.number - b.number })
	c.change(e, func() {
		e.handIns, e.versions = nil, nil
		for _, h := range handIns {
			e.receive(h)
		}
	})
}

// HandIn is an entrant's own new version. The same again makes no step.
type HandIn struct {
	Entrant string `json:"entrant"`
	// Entry has been through its Check. One that is not Playable leaves the last good version to play on.
	Entry Entry `json:"entry"`
	// Version is filled in by the step, with the number of the one that counts. The first is 1.
	Version int `json:"-"`
}

func (h *HandIn) apply(c *Contest, at time.Time) error {
	e, err := c.entrant(h.Entrant)
	if err = cmp.Or(err, c.CanHandIn(at), h.Entry.check()); err != nil {
		return err
	}
	if latest := e.latest(); latest != nil && !e.missing && h.Entry.sameAs(latest.entry) {
		err = errNoChange
	} else {
		c.receive(e, &handIn{at: at, entry: &h.Entry})
	}
	h.Version = len(e.versions)
	return err
}

// historyOf gives an entrant's hand-ins, those of them that are versions, and the version that plays, or 0.
func (c *Contest) historyOf(e *entrant) (handIns, versions []*handIn, plays int) {
	if c.day == nil {
		return e.handIns, e.versions, len(e.versions)
	}
	handIns, plays = c.squadsOf(e)
	return handIns, handIns, plays
}

// SourceOf is the hand-in of that Number as one file: itself, or a ZIP of several. For 0, it is the one that counts.
func (c *Contest) SourceOf(who Audience, id string, number int) (name string, data []byte, err error) {
	e, err := c.entrant(id)
	if err = cmp.Or(who.needRightTo(id), err); err != nil {
		return "", nil, err
	}
	handIns, versions, plays := c.historyOf(e)
	var entry *Entry
	if at := slices.IndexFunc(handIns, func(h *handIn) bool { return h.number == number }); at >= 0 {
		entry = handIns[at].entry
	} else if number == 0 && plays > 0 {
		entry = versions[plays-1].entry
	}
	if entry == nil || !entry.hasSource() {
		return "", nil, refusal.New(NotFound, "%s has no such entry", e.name)
	}
	return entry.asFile()
}
