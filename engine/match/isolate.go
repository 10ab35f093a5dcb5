package match

import (
	"strings"

	"golang.org/x/text/unicode/bidi"
)

// Isolate makes a name safe to stand in a sentence. One in a right-to-left script would
// change places with its neighbours, so it is wrapped in Unicode's invisible isolates.
func Isolate(name string) string {
	if !strings.ContainsFunc(name, readsLeftward) {
		return name
	}
	return "\u2068" + name + "\u2069"
}

func readsLeftward(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	class := properties.Class()
	return class == bidi.R || class == bidi.AL || class == bidi.AN
}

// Names are the sides as they stand in a sentence.
func (s *Story) Names() [2]string { return [2]string{Isolate(s.Sides[0]), Isolate(s.Sides[1])} }
