package event

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"botarena/engine/match"
)

// owner finds the school that a submission is from, adding it if it is new.
func (e *Event) owner(s *Submit) (*school, error) {
	known := e.findSchool(func(school *school) bool {
		return slices.ContainsFunc(school.submissions, func(earlier *submission) bool {
			return earlier.decision != SetAside && strings.EqualFold(earlier.Package, s.Package)
		})
	})
	if s.School != nil {
		chosen, err := e.school(*s.School)
		if err == nil && known != nil && known != chosen {
			err = fmt.Errorf("the files in %s are in the package of %s, so they cannot be from %s", match.Isolate(s.Archive), known, chosen)
		}
		return chosen, err
	}
	named := e.findSchool(func(school *school) bool { return letters(school.name) == letters(s.Package) })
	awaited := e.findSchool(func(school *school) bool {
		return len(school.submissions) == 0 && e.isShortFor(s.Package, school.name)
	})
	if found := cmp.Or(known, named, awaited); found != nil {
		return found, nil
	}
	if e.tournament != nil {
		return nil, fmt.Errorf("no school in the tournament is known as %s: choose the school that %s is from, and load it again", s.Package, match.Isolate(s.Archive))
	}
	if _, err := (&AddSchool{strings.ToUpper(s.Package)}).apply(e); err != nil {
		return nil, err
	}
	return e.schools[len(e.schools)-1], nil
}

// findSchool is nil unless exactly one school fits.
func (e *Event) findSchool(fits func(*school) bool) *school {
	found := slices.DeleteFunc(slices.Clone(e.schools), func(s *school) bool { return !fits(s) })
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

// words is a name as a package would spell it: in lower case, with no accents or punctuation.
func words(name string) []string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		case unicode.IsMark(r):
			return -1
		default:
			return ' '
		}
	}, norm.NFD.String(name))
	return strings.Fields(plain)
}

func letters(name string) string { return strings.Join(words(name), "") }

// isShortFor is whether a package spells a run of a name's words, as saintemile does
// Lycée Saint-Émile. The first edition let it end inside a word.
func (e *Event) isShortFor(pkg, name string) bool {
	all, wanted := words(name), letters(pkg)
	for first := range all {
		for last := first; last < len(all); last++ {
			run := strings.Join(all[first:last+1], "")
			if run == wanted || e.edition == firstEdition && strings.HasPrefix(run, wanted) {
				return true
			}
		}
	}
	return false
}

// Move files a submission under another school. Picks made from it, and not yet called, are dropped.
type Move struct {
	School     int `json:"school"`
	Submission int `json:"submission"`
	// To may be nil before the start, for a new school named after the package.
	To *int `json:"to"`
}

func (m *Move) apply(e *Event) (string, error) {
	from, moved, err := e.submission(m.School, m.Submission)
	if err != nil {
		return "", err
	}
	to := len(e.schools)
	if m.To != nil {
		to = *m.To
	} else if _, err := (&AddSchool{strings.ToUpper(moved.Package)}).apply(e); err != nil {
		return "", err
	}
	school, err := e.school(to)
	if err != nil {
		return "", err
	}
	if school == from {
		return "", fmt.Errorf("%s is filed under %s already", match.Isolate(moved.Archive), from)
	}
	from.submissions = slices.Delete(from.submissions, m.Submission, m.Submission+1)
	school.submissions = append(school.submissions, moved)
	maps.DeleteFunc(e.locks, func(_ slot, l *lock) bool { return l.from == moved })
	return fmt.Sprintf("Moved %s from %s to %s.", match.Isolate(moved.Archive), from, school), nil
}
