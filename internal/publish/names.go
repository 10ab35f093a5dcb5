package publish

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"botarena/engine/table"
	"botarena/internal/alias"
	"botarena/internal/contest"
	"botarena/internal/refusal"
)

// Naming is what the site calls the entrants.
type Naming string

// The namings.
const (
	Names    Naming = "names"
	Initials Naming = "initials"
	Aliases  Naming = "aliases"
)

// Disguise is what one entrant is called on the site. The list of them is for the organiser alone.
type Disguise struct {
	Name  string `json:"name"`
	Shown string `json:"shown"`
}

// disguises are by ID. Where two would be alike, the one who joined first keeps the plain one, so that neither changes next week.
func (n Naming) disguises(c *contest.Contest, entrants []contest.Named) (map[string]Disguise, error) {
	entrants = slices.SortedFunc(slices.Values(entrants), func(a, b contest.Named) int { return cmp.Or(len(a.ID)-len(b.ID), strings.Compare(a.ID, b.ID)) })
	shown := make([]string, len(entrants))
	for i, entrant := range entrants {
		switch n {
		case Names:
			shown[i] = entrant.Name
		case Initials:
			shown[i] = initials(entrant.Name)
		case Aliases:
			draw := c.Draw(entrant.ID)
			for slices.Contains(shown, alias.Of(draw)) {
				draw++
			}
			shown[i] = alias.Of(draw)
		default:
			return nil, refusal.New(contest.Invalid, "entrants are published under names, initials or aliases, not %.20q", n)
		}
	}
	disguises := map[string]Disguise{}
	for i, label := range table.Labels(shown) {
		disguises[entrants[i].ID] = Disguise{entrants[i].Name, label}
	}
	return disguises, nil
}

func initials(name string) string {
	var letters []string
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark) && r != '\'' && r != '’' }) {
		letters = append(letters, strings.ToUpper(string([]rune(word)[:1]))+".")
	}
	return cmp.Or(strings.Join(letters, " "), "?")
}
