package roster

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"botarena/bots/examples"
	"botarena/internal/bosses"
)

var separators = strings.NewReplacer(" ", "", "-", "", "_", "")

func fold(name string) string { return separators.Replace(strings.ToLower(name)) }

// find looks up a built-in, whatever the case, spaces and hyphens of its name.
func find[T any](noun, name string, builtIns []T, nameOf func(T) string, alsoKnown []string) (T, error) {
	wanted := fold(name)
	names := make([]string, len(builtIns))
	for i, builtIn := range builtIns {
		if names[i] = nameOf(builtIn); fold(names[i]) == wanted {
			return builtIn, nil
		}
	}
	near := nearest(wanted[:min(len(wanted), 40)], append(names, alsoKnown...))
	return *new(T), fmt.Errorf("there is no %s called %.40q: the nearest are %s, %s and %s", noun, name, near[0], near[1], near[2])
}

func nearest(wanted string, names []string) []string {
	distance := func(name string) int {
		if strings.Contains(fold(name), wanted) {
			return 0
		}
		return levenshtein.ComputeDistance(wanted, fold(name))
	}
	slices.SortStableFunc(names, func(a, b string) int { return distance(a) - distance(b) })
	return names
}

func exampleNames(game string) (names []string) {
	for _, example := range examples.Opponents(game) {
		names = append(names, example.Name)
	}
	return names
}

func exampleCalled(game, name string) (file Pick, idea string, found bool) {
	for _, example := range examples.Opponents(game) {
		if fold(example.Name) == fold(name) {
			return Pick{Name: example.Name + ".java", Source: &example.Source}, example.Idea, true
		}
	}
	return Pick{}, "", false
}

// BossCalled is the boss that a pick names, if it names one.
func BossCalled(ladder []bosses.Boss, pick Pick) (bosses.Boss, bool) {
	for _, boss := range ladder {
		if pick.Source == nil && fold(boss.Name) == fold(pick.Name) {
			return boss, true
		}
	}
	return bosses.Boss{}, false
}

// MemberOf turns a boss's name into whoever has that place in its team, and leaves any other pick alone.
func MemberOf(ladder []bosses.Boss, pick Pick, place int) Pick {
	if boss, found := BossCalled(ladder, pick); found {
		pick.Name, _, _ = strings.Cut(boss.Team[place], "@")
	}
	return pick
}
