package event

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"botarena/engine/digiwar"
	"botarena/engine/tournament"
)

// Keyed is a pick as it is typed unseen, on a screen that the whole hall watches.
type Keyed struct {
	// Digimons is two letters, A being the school's first digimon, or else SameAsLast.
	Digimons string `json:"digimons"`
	// Stats are seven numbers each, or empty for those that the digimon has anyway.
	Stats [2]string `json:"stats"`
}

// SameAsLast stands for the school's last pick, with its stats. It is as long as any
// other pick, so that the hall cannot tell it by its keystrokes.
const SameAsLast = "=="

// ReadKeyed gives the pick. Its errors say nothing of what was typed.
func (e *Event) ReadKeyed(school int, keyed Keyed) (pick tournament.Pick, err error) {
	p, err := e.picker(school)
	if err = cmp.Or(err, p.checkSubmitted()); err != nil {
		return pick, err
	}
	if last := e.lastPick(school); keyed.Digimons == SameAsLast && last != nil {
		pick = *last
	} else if pick, err = p.lettered(strings.ToUpper(keyed.Digimons)); err != nil {
		return pick, err
	}
	for place, typed := range keyed.Stats {
		numbers := strings.FieldsFunc(typed, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
		if len(numbers) == 0 {
			continue
		}
		if pick[place].Points, err = digiwar.ParsePoints(strings.Join(numbers, ",")); err != nil {
			return pick, fmt.Errorf("the %s's stats must be seven whole numbers, none negative", [2]string{"active digimon", "partner"}[place])
		}
	}
	return pick, nil
}

var errLetters = errors.New("key in two different letters from A to J")

func (p picker) lettered(letters string) (pick tournament.Pick, err error) {
	if len(letters) != len(pick) || letters[0] == letters[1] {
		return pick, errLetters
	}
	for place := range pick {
		digimon := int(letters[place]) - 'A'
		if digimon < 0 || digimon >= len(p.from.Files) {
			return pick, errLetters
		}
		pick[place] = tournament.Choice{Digimon: digimon, Points: p.from.Files[digimon].Points}
	}
	return pick, nil
}
