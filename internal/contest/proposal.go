package contest

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"botarena/engine/match"
	"botarena/internal/classwork"
	"botarena/internal/game"
	"botarena/internal/refusal"
)

// Proposal is what was understood of some files, for the organiser to correct. It changes nothing.
type Proposal struct {
	Name  string `json:"name"`
	Whole bool   `json:"whole"`
	// Lots has one for each person.
	Lots []Lot `json:"lots"`
	// Ignored are the files that belong to nobody.
	Ignored []string `json:"ignored"`
	// Seats is how many files an entry may be.
	Seats int `json:"seats"`
}

// Lot is an Arrival, with what is uncertain about it.
type Lot struct {
	Arrival
	// Namesakes are the entrants whose it may be, where nothing says which.
	Namesakes []string `json:"namesakes"`
	// Choices are its bots, if there are more than can play. The Entry is then for the organiser to choose.
	Choices []File `json:"choices"`
	// Unchanged is whether it is the entry that counts already.
	Unchanged bool `json:"unchanged"`
}

// Download is the step that takes the proposal as it is.
func (p Proposal) Download() *Download {
	download := &Download{Name: p.Name, Whole: p.Whole}
	for _, lot := range p.Lots {
		download.Arrivals = append(download.Arrivals, lot.Arrival)
	}
	return download
}

// Add gives a file a lot of its own: a built-in or a plan to measure the class against, or a digimon with keyed-in stats.
func (c *Contest) Add(p *Proposal, name string, file File) {
	taken := map[string]bool{}
	for _, lot := range p.Lots {
		taken[nameKey(lot.Name)] = true
	}
	lot := Lot{Arrival: Arrival{Entry: c.judge.entry([]File{file})}, Namesakes: []string{}, Choices: []File{}}
	if side, err := c.judge.load([]File{file}); err == nil && file.Source == nil {
		name = side.Label()
	}
	lot.Name = numbered(match.CleanName(name), taken)
	if at := slices.IndexFunc(c.entrants, func(e *entrant) bool { return nameKey(e.name) == nameKey(lot.Name) }); at >= 0 {
		if known := c.entrants[at]; known.counting() != nil && known.counting().hasSource() == (file.Source != nil) {
			lot.Entrant = known.id
		} else {
			taken[nameKey(known.name)] = true
			lot.Name = numbered(lot.Name, taken)
		}
	}
	p.Lots = append(p.Lots, lot)
}

// GameOf is the game that most of a download's files are for.
func GameOf(games game.Set, items []classwork.Item) (string, error) {
	found, err := classwork.Read(items, nil)
	if err != nil {
		return "", coded(Invalid, err)
	}
	votes := make([]int, len(games))
	for _, work := range found.Works {
		for _, source := range work.Sources {
			code := bareCode(source.Data)
			for i, g := range games {
				if strings.Contains(code, " extends "+g.About().Superclass+" ") {
					votes[i]++
				}
			}
		}
	}
	return games[slices.Index(votes, slices.Max(votes))].About().ID, nil
}

// Propose reads a download, and compiles each person's entry.
func (c *Contest) Propose(items []classwork.Item) (Proposal, error) {
	if err := cmp.Or(c.needLeague(), c.needOpen()); err != nil {
		return Proposal{}, err
	}
	known := c.knownNames()
	found, err := classwork.Read(items, func(name string) bool { return len(known[looseKey(name)]) > 0 })
	if err != nil {
		return Proposal{}, coded(Invalid, err)
	}
	if len(found.Works) > MaxEntrants {
		return Proposal{}, refusal.New(Full, "it has the work of %d people, and a contest has room for %d", len(found.Works), MaxEntrants)
	}
	proposal := Proposal{
		Name: c.tableName(items), Lots: c.recognise(found.Works, known),
		Ignored: append([]string{}, found.Ignored...), Seats: c.judge.about.TeamSize,
	}
	repeated := true
	for i, work := range found.Works {
		lot := &proposal.Lots[i]
		var before *Entry
		e := c.byID[lot.Entrant]
		if e != nil {
			before = e.counting()
		}
		lot.Entry, lot.Choices = c.judge.entryOf(work, before)
		lot.Unchanged = lot.Entry.Playable() && lot.Entry.sameAs(before)
		repeated = repeated && e != nil && e.lastGave(&lot.Entry)
	}
	// The same download again would otherwise wipe out who rose and fell.
	proposal.Whole = !repeated && 2*len(found.Works) > len(c.entrants)
	return proposal, nil
}

// lastGave is whether this very file is the entrant's work for the present round.
func (e *entrant) lastGave(entry *Entry) bool {
	latest := e.latest()
	return latest != nil && !e.missing && entry.File == latest.entry.File && entry.sameAs(latest.entry)
}

// tableName is the download's own, unless a table has had that. Canvas calls every download "submissions".
func (c *Contest) tableName(items []classwork.Item) string {
	name := path.Base(items[0].Name)
	name = match.CleanName(strings.TrimSuffix(name, path.Ext(name)))
	if len(items) > 1 || name == c.label || slices.ContainsFunc(c.kept, func(kept *sheet) bool { return kept.label == name }) {
		return fmt.Sprintf("Round %d", len(c.kept)+1+min(len(c.label), 1))
	}
	return name
}

// looseKey is a name as Canvas would write it.
func looseKey(name string) string {
	letters := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number) {
			return r
		}
		return -1
	}, nameKey(name))
	return cmp.Or(letters, nameKey(name))
}

// knownNames lists the entrants under each name that they have had, here or in a download.
func (c *Contest) knownNames() map[string][]*entrant {
	known := map[string][]*entrant{}
	for _, e := range c.entrants {
		names := []string{e.name}
		for _, h := range e.handIns {
			names = append(names, h.from.Name)
		}
		for _, name := range names {
			if key := looseKey(name); key != "" && !slices.Contains(known[key], e) {
				known[key] = append(known[key], e)
			}
		}
	}
	return known
}

// recognise goes by a platform's ID first, then by a name that only one person has on either side.
func (c *Contest) recognise(works []classwork.Work, known map[string][]*entrant) []Lot {
	byPlatform, taken := map[string]*entrant{}, map[string]bool{}
	for _, e := range c.entrants {
		taken[nameKey(e.name)] = true
		for _, h := range e.handIns {
			if h.from.ID != "" {
				byPlatform[h.from.ID] = e
			}
		}
	}
	lots, placed, unplaced := make([]Lot, len(works)), map[*entrant]bool{}, map[string]int{}
	for i, work := range works {
		lots[i] = Lot{Arrival: Arrival{From: work.Person, Late: work.Late}, Namesakes: []string{}}
		if e := byPlatform[work.ID]; e != nil && !placed[e] {
			lots[i].Entrant, placed[e] = e.id, true
		} else {
			unplaced[looseKey(work.Name)]++
		}
	}
	for i, work := range works {
		lot, key := &lots[i], looseKey(work.Name)
		free := slices.DeleteFunc(slices.Clone(known[key]), func(e *entrant) bool { return placed[e] })
		switch {
		case lot.Entrant != "":
		case len(free) == 1 && unplaced[key] == 1:
			lot.Entrant, placed[free[0]] = free[0].id, true
		default:
			for _, e := range free {
				lot.Namesakes = append(lot.Namesakes, e.id)
			}
		}
		// Even a known entrant's lot has a free name, for the organiser who says that it is someone new.
		lot.Name = numbered(work.Name, taken)
	}
	return lots
}

// numbered takes the name, or else the first free one of "name (2)" and so on.
func numbered(name string, taken map[string]bool) string {
	free, short := name, []rune(name)
	short = short[:min(len(short), match.MaxName-len(" (999)"))]
	for n := 2; taken[nameKey(free)] || nameKey(free) == ""; n++ {
		free = match.CleanName(fmt.Sprintf("%s (%d)", string(short), n))
	}
	taken[nameKey(free)] = true
	return free
}
