package roster

import (
	"strings"
	"testing"

	"botarena/engine/digiwar"
	"botarena/engine/rocket"
)

func TestCaseSpacesAndHyphensDoNotMatter(t *testing.T) {
	for name, want := range map[string]string{"walle": "Wall-E", "WALL E": "Wall-E", "3-shot": "3 Shot", "Plan:1:0": "plan"} {
		if bot, err := RocketBot(Pick{Name: name}); err != nil || bot.Name != want {
			t.Errorf("%q is %q (%v), want %q", name, bot.Name, err, want)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for name, want := range map[string]string{
		"Terminatorr":                         `no bot called "Terminatorr": the nearest are Terminator,`,
		"dakka":                               "the nearest are MoreDakka,",
		"plan:":                               "at least one shot",
		"plan:1:0,3:0":                        `shot 2 of the flight plan: the slot in "3:0" must be 0, 1 or 2`,
		"plan:1:09":                           "digits from 0 to 7",
		"plan:000":                            "write slot:directions",
		"plan:-" + strings.Repeat(",-", 1000): "1000 shots at most",
	} {
		if _, err := RocketBot(Pick{Name: name}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: %v, want %q", name, err, want)
		}
	}
	for pick, want := range map[Pick]string{
		{Name: "plan:ATTACK,PUNCH"}:                `move 2 of the plan: "PUNCH" is not a move`,
		{Name: "Zipwing", Stats: "1,2,3,4,5,6,-7"}: "Zipwing: defence accuracy cannot be negative",
		{Name: "Zapwing"}:                          "the nearest are Zipwing,",
	} {
		if _, err := Digimon(pick); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: %v, want %q", pick, err, want)
		}
	}
}

func FuzzPlansAndStats(f *testing.F) {
	f.Add("plan:1:0000000000,0:7,-,2:", "")
	f.Add("plan:ATTACK,heal,TAG,MATTACK", "200,50,100,0,50,50,100")
	f.Fuzz(func(t *testing.T, name, stats string) {
		pick := Pick{Name: name, Stats: stats}
		if bot, err := RocketBot(pick); err == nil {
			if _, err := rocket.Play(rocket.Standard, 1, bot, bot).Replay(); err != nil {
				t.Fatal(err)
			}
		}
		if team, err := Team(name, [2]Pick{pick, pick}); err == nil {
			if _, err := digiwar.Play(digiwar.Fight{Settings: digiwar.DefaultSettings(), Teams: [2]digiwar.Team{team, team}}).Replay(); err != nil {
				t.Fatal(err)
			}
		}
	})
}
