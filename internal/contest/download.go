package contest

import (
	"cmp"
	"time"

	"botarena/engine/match"
	"botarena/internal/classwork"
	"botarena/internal/refusal"
)

// Download brings in what the organiser has received, all at once.
type Download struct {
	// Name is what the table will be known by, such as "week 2".
	Name string `json:"name"`
	// Whole is for a new round from everyone: the table so far is kept, and those with no Arrival are marked as missing.
	Whole    bool      `json:"whole"`
	Arrivals []Arrival `json:"arrivals"`
}

// Arrival is one person's work in a download.
type Arrival struct {
	From classwork.Person `json:"from"`
	Late bool             `json:"late,omitempty"`
	// Entrant is whose it is. If that is empty, it is from a new entrant of this Name.
	Entrant string `json:"entrant"`
	Name    string `json:"name"`
	Entry   Entry  `json:"entry"`
}

func (d *Download) apply(c *Contest, at time.Time) error {
	if err := cmp.Or(c.needLeague(), c.needOpen(), d.check(c)); err != nil {
		return err
	}
	name := ""
	if d.Name != "" {
		name = match.CleanName(d.Name)
	}
	if d.Whole {
		c.keep(at, "")
		for _, e := range c.entrants {
			e.missing = true
		}
	}
	if d.Whole || c.label == "" && name != "" {
		c.label, c.unkept = name, true
	}
	for i := range d.Arrivals {
		arrival := &d.Arrivals[i]
		e := c.byID[arrival.Entrant]
		if e == nil {
			e = c.admit(match.CleanName(arrival.Name))
		}
		c.receive(e, &handIn{at: at, entry: &arrival.Entry, from: arrival.From, download: name, late: arrival.Late})
	}
	return nil
}

func (d *Download) check(c *Contest) error {
	if len(d.Arrivals) == 0 {
		return refusal.New(Invalid, "there is nobody's work to bring in")
	}
	seen, newcomers := map[string]bool{}, 0
	for _, arrival := range d.Arrivals {
		name, err := "", error(nil)
		if arrival.Entrant == "" {
			newcomers++
			name, err = c.freeName(arrival.Name, nil)
		} else if e, unknown := c.entrant(arrival.Entrant); unknown == nil {
			name = e.name
		} else {
			err = unknown
		}
		if err = cmp.Or(err, c.needRoom(newcomers), arrival.Entry.check()); err != nil {
			return err
		}
		if seen[nameKey(name)] {
			return refusal.New(NameTaken, "two lots of work are down as %s's: give one to someone else, or leave it out", name)
		}
		seen[nameKey(name)] = true
	}
	return nil
}
