package event

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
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
			err = fmt.Errorf("the files in %s are in the package of %s, so they cannot be from %s", s.Archive, known.name, chosen.name)
		}
		return chosen, err
	}
	named := e.findSchool(func(school *school) bool { return letters(school.name) == letters(s.Package) })
	awaited := e.findSchool(func(school *school) bool {
		return len(school.submissions) == 0 && isShortFor(s.Package, school.name)
	})
	if found := cmp.Or(known, named, awaited); found != nil {
		return found, nil
	}
	if e.tournament != nil {
		return nil, fmt.Errorf("no school in the tournament is known as %s: choose the school that %s is from, and load it again", s.Package, s.Archive)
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

// isShortFor is whether a package spells a name from one of its words on, as
// saintemile does Lycée Saint-Émile.
func isShortFor(pkg, name string) bool {
	for rest := words(name); len(rest) > 0; rest = rest[1:] {
		if strings.HasPrefix(strings.Join(rest, ""), letters(pkg)) {
			return true
		}
	}
	return false
}
