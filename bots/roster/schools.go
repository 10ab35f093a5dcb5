package roster

import (
	"fmt"

	"botarena/bots/digimons"
	"botarena/engine/tournament"
)

// SchoolPicks names a school and its digimons.
type SchoolPicks struct {
	Name     string `json:"name"`
	Digimons []Pick `json:"digimons"`
}

// School finds or compiles each of a school's digimons.
func School(picks SchoolPicks) (tournament.School, error) {
	school := tournament.School{Name: picks.Name}
	for _, pick := range picks.Digimons {
		digimon, err := Digimon(pick)
		if err != nil {
			return tournament.School{}, fmt.Errorf("%s: %w", picks.Name, err)
		}
		school.Digimons = append(school.Digimons, digimon)
	}
	return school, nil
}

// Schools is School for each.
func Schools(picks []SchoolPicks) (schools []tournament.School, err error) {
	schools = make([]tournament.School, len(picks))
	for i := 0; i < len(picks) && err == nil; i++ {
		schools[i], err = School(picks[i])
	}
	return schools, err
}

// DemoSchoolCount is how many demo schools play unless someone asks for more or fewer.
const DemoSchoolCount = 4

var demoNames = [tournament.MaxSchools]string{
	"Cinder Hill", "Larkwater", "Quillford", "Thornmere", "Amberfen", "Bramblegate", "Copperwick", "Duskhaven",
	"Elderglow", "Frostholm", "Gullrock", "Hazelspire", "Inkwell Bay", "Juniper Gap", "Kitewood", "Lantern Cove",
	"Mistral Peak", "Nettlebank", "Otterlea", "Pebbleton", "Rookshade", "Saltmarrow", "Tinderfall", "Umberdale",
	"Vesper Point", "Wrenhollow", "Yarrowby", "Zephyr Ridge", "Starling Moor", "Moth Harbour", "Fable Cross", "Glimmerton",
}

// DemoSchools is up to 32 invented schools, each with a different ten of the built-ins.
func DemoSchools(count int) []SchoolPicks {
	builtIns := digimons.BuiltIn()
	schools := make([]SchoolPicks, min(max(count, 0), len(demoNames)))
	for i := range schools {
		schools[i].Name = demoNames[i]
		// Each lap of the list takes longer strides through it.
		stride := 1 + 2*(i/len(builtIns))
		for n := range tournament.SquadSize {
			schools[i].Digimons = append(schools[i].Digimons, Pick{Name: builtIns[(3*i+n*stride)%len(builtIns)].Name})
		}
	}
	return schools
}
