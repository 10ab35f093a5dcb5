package roster

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

var separators = strings.NewReplacer(" ", "", "-", "", "_", "")

func fold(name string) string { return separators.Replace(strings.ToLower(name)) }

// find looks up a built-in, whatever the case, spaces and hyphens of its name.
func find[T any](noun, name string, builtIns []T, nameOf func(T) string) (T, error) {
	wanted := fold(name)
	names := make([]string, len(builtIns))
	for i, builtIn := range builtIns {
		if names[i] = nameOf(builtIn); fold(names[i]) == wanted {
			return builtIn, nil
		}
	}
	near := nearest(wanted[:min(len(wanted), 40)], names)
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
