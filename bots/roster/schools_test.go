package roster

import (
	"fmt"
	"slices"
	"testing"

	"botarena/engine/tournament"
)

func TestDemoSchoolsEachHaveTheirOwnTen(t *testing.T) {
	schools, err := Schools(DemoSchools(tournament.MaxSchools))
	if err != nil {
		t.Fatal(err)
	}
	squads := map[string]bool{}
	for _, school := range schools {
		var names []string
		for _, digimon := range school.Digimons {
			names = append(names, digimon.Name)
		}
		slices.Sort(names)
		if names = slices.Compact(names); len(names) != tournament.SquadSize {
			t.Errorf("%s has %v", school.Name, names)
		}
		squads[fmt.Sprint(names)] = true
	}
	if len(squads) != tournament.MaxSchools {
		t.Errorf("only %d squads differ", len(squads))
	}
}
