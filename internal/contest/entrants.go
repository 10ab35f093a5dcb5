package contest

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"botarena/engine/match"
	"botarena/engine/rng"
	"botarena/internal/refusal"
)

type entrant struct {
	number int
	id     string
	name   string
	// firstName decides its key, and so its seeds, so that a rename changes no result.
	firstName string
	key       rng.Seed
	// heir is who it was merged into.
	heir *entrant

	handIns []*handIn
	// versions are the hand-ins that can play and that differ from the one before.
	versions []*handIn
	// missing is whether the latest whole download had nothing from it.
	missing bool
}

// counting is the entry that plays, if there is one.
func (e *entrant) counting() *Entry {
	if len(e.versions) == 0 {
		return nil
	}
	return e.versions[len(e.versions)-1].entry
}

func (e *entrant) latest() *handIn {
	if len(e.handIns) == 0 {
		return nil
	}
	return e.handIns[len(e.handIns)-1]
}

// nameKey is the same for names that a reader could not tell apart, or only by their case.
func nameKey(name string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) || unicode.IsControl(r) && !unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, norm.NFKC.String(name))
	return strings.Join(strings.Fields(visible), " ")
}

func (c *Contest) entrant(id string) (*entrant, error) {
	if found := c.byID[id]; found != nil {
		return found, nil
	}
	return nil, refusal.New(NotFound, "there is no entrant %.20q in this contest", id)
}

// Has is whether an entrant is in the contest still.
func (c *Contest) Has(id string) bool { return c.byID[id] != nil }

// freeName cleans a name, and refuses one that another entrant than this one has.
func (c *Contest) freeName(name string, self *entrant) (string, error) {
	name, err := cleanName(name, "an entrant needs a name")
	key := nameKey(name)
	for _, other := range c.entrants {
		if err == nil && other != self && nameKey(other.name) == key {
			err = refusal.New(NameTaken, "there is already an entrant called %s", other.name)
		}
	}
	return name, err
}

func (c *Contest) needRoom(newcomers int) error {
	if len(c.entrants)+newcomers > MaxEntrants {
		return refusal.New(Full, "a contest has room for %d entrants", MaxEntrants)
	}
	return nil
}

func (c *Contest) admit(name string) *entrant {
	c.joined++
	e := &entrant{number: c.joined, id: strconv.Itoa(c.joined), name: name, firstName: name, key: keyOf(name)}
	c.entrants, c.byID[e.id] = append(c.entrants, e), e
	return e
}

func (c *Contest) dismiss(e *entrant) {
	c.forget(e)
	c.entrants = slices.DeleteFunc(c.entrants, func(other *entrant) bool { return other == e })
	delete(c.byID, e.id)
}

// Add is the organiser's way to enter someone, whether or not joining is open.
type Add struct {
	Name string `json:"name"`
	// ID is filled in by the step.
	ID string `json:"-"`
}

func (a *Add) apply(c *Contest, _ time.Time) error {
	name, err := c.freeName(a.Name, nil)
	if err = cmp.Or(err, c.needRoom(1)); err == nil {
		a.ID = c.admit(name).id
	}
	return err
}

// Join is an entrant's own way in.
type Join Add

func (j *Join) apply(c *Contest, at time.Time) error {
	if err := c.CanJoin(); err != nil {
		return err
	}
	return (*Add)(j).apply(c, at)
}

// Rename changes what an entrant is called, and none of its results.
type Rename struct {
	Entrant string `json:"entrant"`
	Name    string `json:"name"`
}

func (r *Rename) apply(c *Contest, _ time.Time) error {
	e, err := c.entrant(r.Entrant)
	if err != nil {
		return err
	}
	name, err := c.freeName(r.Name, e)
	if err != nil {
		return err
	}
	return set(&e.name, name)
}

// Remove takes an entrant and its pairings out of the table. Kept tables stay as they are.
type Remove struct {
	Entrant string `json:"entrant"`
}

func (r *Remove) apply(c *Contest, _ time.Time) error {
	e, err := c.entrant(r.Entrant)
	if err == nil {
		c.dismiss(e)
	}
	return err
}

// Merge makes one entrant of two. Into keeps its name, and gets the hand-ins of both.
type Merge struct {
	From string `json:"from"`
	Into string `json:"into"`
}

func (m *Merge) apply(c *Contest, _ time.Time) error {
	from, fromErr := c.entrant(m.From)
	into, intoErr := c.entrant(m.Into)
	if err := cmp.Or(c.needLeague(), fromErr, intoErr); err != nil {
		return err
	}
	if from == into {
		return refusal.New(Invalid, "an entrant cannot be merged with itself")
	}
	c.dismiss(from)
	from.heir, into.missing = into, into.missing && from.missing
	c.rebuild(into, slices.Concat(into.handIns, from.handIns))
	return nil
}

// Split gives some of an entrant's hand-ins to a new entrant.
type Split struct {
	Entrant string `json:"entrant"`
	// HandIns are the Numbers of the HandInViews that go.
	HandIns []int  `json:"handIns"`
	Name    string `json:"name"`
}

func (s *Split) apply(c *Contest, _ time.Time) error {
	e, err := c.entrant(s.Entrant)
	name, nameErr := c.freeName(s.Name, nil)
	if err := cmp.Or(c.needLeague(), err, nameErr, c.needRoom(1)); err != nil {
		return err
	}
	var going, staying []*handIn
	for _, h := range e.handIns {
		if slices.Contains(s.HandIns, h.number) {
			going = append(going, h)
		} else {
			staying = append(staying, h)
		}
	}
	if len(going) == 0 || len(going) != len(s.HandIns) || len(staying) == 0 {
		return refusal.New(Invalid, "choose some, and not all, of the %s of %s", match.Count(len(e.handIns), "hand-in"), e.name)
	}
	c.rebuild(e, staying)
	c.rebuild(c.admit(name), going)
	return nil
}

// Draw is a number for an entrant that stays the same from week to week, and that its name alone does not tell.
func (c *Contest) Draw(id string) uint64 {
	if e := c.byID[id]; e != nil {
		return uint64(c.firstSeed.Derive(uint64(e.key)))
	}
	return 0
}
