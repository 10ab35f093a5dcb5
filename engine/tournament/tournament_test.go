package tournament

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/engine/rng"
)

var anyPicks = [2]Pick{{{Digimon: 0}, {Digimon: 1}}, {{Digimon: 9}, {Digimon: 3}}}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// run plays a script on schools named by letters. A letter is a fight that the
// school wins and "=" a tie; "?AB" is a no-show and "!AB" a withdrawal.
func run(t *testing.T, schools string, legs int, script string) *Tournament {
	t.Helper()
	tournament := must(New(strings.Split(schools, ""), legs))
	add := func(result Result) {
		if err := tournament.Add(result); err != nil {
			t.Fatal(err)
		}
	}
	for word := range strings.FieldsSeq(script) {
		var named []int
		for _, letter := range word[1:] {
			named = append(named, strings.IndexRune(schools, letter))
		}
		switch word[0] {
		case '?':
			add(Result{NoShow: named})
		case '!':
			add(Result{Withdrawn: named})
		default:
			for _, letter := range word {
				bout, _ := tournament.Next()
				outcome := digiwar.Outcome{Reason: digiwar.Time}
				if letter != '=' {
					outcome.Winner = new(strings.IndexRune(bout.Names[0]+bout.Names[1], letter))
				}
				add(Fought(rng.Seed(len(tournament.results)), anyPicks, outcome))
			}
		}
	}
	return tournament
}

func summary(report Report) string {
	var lines []string
	for _, s := range report.Standings {
		lines = append(lines, fmt.Sprintf("%d%s %d/%d", s.Place, s.School, s.GamePoints, s.FightPoints))
	}
	if report.Next != nil {
		lines = append(lines, "next "+report.Next.Names[0]+report.Next.Names[1])
	}
	return strings.Join(lines, ", ")
}

// Three schools meet in the order BC, CA, AB.
func TestScoring(t *testing.T) {
	const circle = "BBB CCC AAA " // leaves all three level
	for _, test := range []struct {
		name, schools string
		legs          int
		script, want  string
		rematches     int
	}{
		{"three straight wins end a game", "AB", 1, "AAA", "1A 1/3, 2B 0/0", 0},
		{"a game goes to five", "AB", 1, "ABABB", "1B 1/3, 2A 0/2", 0},
		{"fight points count during a game", "AB", 1, "B=", "1B 0/1, 2A 0/0, next AB", 0},
		{"one win in five is enough", "AB", 1, "==B==", "1B 1/1, 2A 0/0", 0},
		{"a lead that cannot be caught is still played out", "AB", 1, "AA==", "1A 0/2, 2B 0/0, next AB", 0},
		{"0-0 has no winner", "AB", 1, "=====", "1A 0/0, 1B 0/0, next AB", 1},
		{"2-2 has no winner, and the rematch adds no points", "AB", 1, "AABB= B", "1B 0/2, 2A 0/2", 1},
		{"the second leg swaps sides", "AB", 2, "AAA", "1A 1/3, 2B 0/0, next BA", 0},
		{"fight points part equal game points", "AB", 2, "AAA AABBB", "1A 1/5, 2B 1/3", 0},
		{"game points come before fight points", "ABC", 1, "B==== CCAA= AABB=", "1B 1/3, 2A 0/4, 3C 0/2", 0},
		{"a tied rematch goes again", "AB", 1, "===== = = A", "1A 0/0, 2B 0/0", 3},
		{"five tied rematches share the place", "AB", 1, "===== =====", "1A 0/0, 1B 0/0", 5},
		{"three level schools each fight the others", "ABC", 1, circle + "CCB", "1C 1/3, 2B 1/3, 3A 1/3", 3},
		{"three still level go again", "ABC", 1, circle + "BCA BAB", "1B 1/3, 2A 1/3, 3C 1/3", 6},
		{"only the two still level go again", "ABC", 1, circle + "CC= B", "1C 1/3, 2B 1/3, 3A 1/3", 4},
		{"a later round cannot undo an earlier", "ABC", 1, circle + "=C= ===B", "1C 1/3, 2B 1/3, 3A 1/3", 7},
		{"rounds count on when a group shrinks", "ABC", 1, circle + "CC= ====", "1C 1/3, 2A 1/3, 2B 1/3", 7},
		{"the place after a shared one is skipped", "ABC", 1, circle + "BA= ====", "1A 1/3, 1B 1/3, 3C 1/3", 7},
		{"three can share a place", "ABC", 1, circle + "BCA BCA BCA BCA BCA", "1A 1/3, 1B 1/3, 1C 1/3", 15},
		{"a no-show loses 0-3", "AB", 2, "?A", "1B 1/3, 2A 0/0, next BA", 0},
		{"leaving in mid-game loses 0-3", "AB", 1, "AAB ?A", "1B 1/3, 2A 0/0", 0},
		{"two no-shows make 0-0", "AB", 2, "A ?AB", "1A 0/0, 1B 0/0, next BA", 0},
		{"a no-show loses a rematch", "AB", 1, "===== ?A", "1B 0/0, 2A 0/0", 1},
		{"a withdrawal keeps finished games and has no rematch", "ABC", 1, "BBB !B CCC A", "1A 1/3, 2C 1/3, 3B 1/3", 1},
		{"a withdrawal ends the game in hand", "ABC", 1, "BB !B CCC", "1C 2/6, 2A 1/3, 3B 0/0", 0},
		{"two withdrawn schools draw 0-0", "ABC", 1, "!A !B", "1C 2/6, 2A 0/0, 2B 0/0", 0},
		{"a withdrawal settles the later games at once", "ABC", 1, "!A", "1B 1/3, 1C 1/3, 3A 0/0, next BC", 0},
		{"everyone withdraws", "ABC", 2, "!ABC", "1A 0/0, 1B 0/0, 1C 0/0", 0},
	} {
		t.Run(test.name, func(t *testing.T) {
			report := run(t, test.schools, test.legs, test.script).Report()
			if got := summary(report); got != test.want || len(report.Rematches) != test.rematches {
				t.Errorf("got %s with %d rematches, want %s with %d", got, len(report.Rematches), test.want, test.rematches)
			}
		})
	}
}

func TestAStateWithoutAScoringKeepsTheFirst(t *testing.T) {
	for script, want := range map[string]string{"!A": "1A 0/0, 1B 0/0, 1C 0/0, next BC, 0 rematches", "!A !B": "1C 2/6, 2A 0/0, 2B 0/0, 5 rematches"} {
		saved := run(t, "ABC", 1, script).Save()
		saved.Scoring = AsGamesComeUp
		report := must(Restore(must(Restore(saved)).Save())).Report()
		if got := fmt.Sprintf("%s, %d rematches", summary(report), len(report.Rematches)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAForfeitedRematchPlacesNobodyAfterARematch(t *testing.T) {
	for script, want := range map[string]bool{"===== ?A": false, "===== !A": false, "===== B": true} {
		if got := run(t, "AB", 1, script).Report().Standings[0]; got.School != "B" || got.Rematched != want {
			t.Errorf("after %s the leader is %+v", script, got)
		}
	}
}

func TestTheStartIsTossedThenAlternates(t *testing.T) {
	tournament := run(t, "AB", 2, "A=B=B BBB")
	for result := range 8 {
		bout, _ := tournament.BoutOf(result)
		opening := result - bout.Number + 1
		if got, want := bout.First(rng.Seed(result)), (digiwar.Toss(rng.Seed(opening))+result-opening)%2; got != want {
			t.Errorf("team %d starts fight %d, want %d", got, result, want)
		}
		if tossed := bout.Starter == nil; tossed != (result == 0 || result == 5) {
			t.Errorf("fight %d: tossed is %v", result, tossed)
		}
	}
}

func TestTheScheduleIsFair(t *testing.T) {
	for schools := MinSchools; schools <= MaxSchools; schools++ {
		games := schedule(schools, 2)
		met, played, lean := map[[2]int]bool{}, map[[3]int]bool{}, make([]int, schools)
		for i, g := range games {
			met[g.schools] = true
			for team, school := range g.schools {
				played[[3]int{g.leg, g.round, school}] = true
				if g.leg == 1 {
					lean[school] += 2*team - 1
				}
				if i > 0 && schools > 5 && (games[i-1].schools[0] == school || games[i-1].schools[1] == school) {
					t.Errorf("%d schools: school %d plays games %d and %d", schools, school, i-1, i)
				}
			}
		}
		if want := schools * (schools - 1); len(games) != want || len(met) != want || len(played) != 2*want {
			t.Errorf("%d schools: %d games, %d pairings, %d appearances", schools, len(games), len(met), len(played))
		}
		for school, sides := range lean {
			if sides < -1 || sides > 1 {
				t.Errorf("%d schools: school %d leans %d to one side", schools, school, sides)
			}
		}
	}
}

func TestBadInputIsRefusedAndChangesNothing(t *testing.T) {
	for _, size := range [][2]int{{1, 2}, {33, 2}, {4, 0}, {4, 3}} {
		if _, err := New(make([]string, size[0]), size[1]); err == nil {
			t.Errorf("%d schools in %d legs were accepted", size[0], size[1])
		}
	}
	tie := digiwar.Outcome{Reason: digiwar.Time}
	for want, result := range map[string]Result{
		"must be one fight":  {},
		"one no-show or one": {NoShow: []int{1}, Withdrawn: []int{1}},
		"due to play":        {NoShow: []int{0}},
		"no school 3":        {Withdrawn: []int{0, 3}},
		"team 0 or 1":        Fought(1, anyPicks, digiwar.Outcome{Winner: new(2)}),
		"knockout, time":     Fought(1, anyPicks, digiwar.Outcome{}),
		"two different":      Fought(1, [2]Pick{}, tie),
		"no digimon 11":      Fought(1, [2]Pick{{{Digimon: 10}}}, tie),
		"the seed":           Fought(rng.MaxSeed+1, anyPicks, tie),
	} {
		tournament := run(t, "ABC", 1, "B")
		if err := tournament.Add(result); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if diff := cmp.Diff(run(t, "ABC", 1, "B"), tournament, cmp.AllowUnexported(Tournament{}, game{})); diff != "" {
			t.Error(diff)
		}
	}
	if err := run(t, "AB", 1, "AAA").Add(Result{Withdrawn: []int{0}}); err == nil {
		t.Error("a finished tournament took a result")
	}
}

type attacker struct{}

func (attacker) Move(*digiwar.View) digiwar.Answer { return digiwar.Answer{Move: digiwar.Attack} }

func playThrough(seed rng.Seed, size int) *Auto {
	schools := make([]School, size)
	for i := range schools {
		schools[i].Name = "School"
		for n := range SquadSize {
			schools[i].Digimons = append(schools[i].Digimons, digiwar.Entrant{
				Points: digiwar.Points{20 + n, 0, 200, 0, 0, 90, 0},
				New:    func(*match.Seat, digiwar.Stats) digiwar.Digimon { return attacker{} },
			})
		}
	}
	auto := must(NewAuto(digiwar.DefaultSettings(), seed, schools, 2))
	for must(auto.Step()) {
	}
	return auto
}

func TestAnySizePlaysThroughAndIsRestored(t *testing.T) {
	for _, size := range []int{2, 3, 4, 7, 32} {
		auto := playThrough(7, size)
		var saved Saved
		if err := json.Unmarshal(must(json.Marshal(auto.Save())), &saved); err != nil {
			t.Fatal(err)
		}
		want := must(json.Marshal(auto.Report()))
		for _, again := range []*Tournament{must(Restore(saved)), playThrough(7, size).Tournament} {
			if string(must(json.Marshal(again.Report()))) != string(want) {
				t.Errorf("%d schools: the report differs", size)
			}
		}
		for _, standing := range auto.Report().Standings {
			if standing.Played != 2*(size-1) || standing.GamePoints+standing.Drawn+standing.Lost != standing.Played {
				t.Errorf("%d schools: %+v", size, standing)
			}
		}
	}
}

func TestDroppingResultsUndoesThem(t *testing.T) {
	saved := run(t, "AB", 1, "AABB= B").Save()
	saved.Results = saved.Results[:4]
	report := must(Restore(saved)).Report()
	if got := summary(report); got != "1A 0/2, 1B 0/2, next AB" || len(report.Rematches) != 0 || report.Next.Number != 5 {
		t.Errorf("got %s, %+v", got, report.Next)
	}
}

func TestFormatOneStillOpens(t *testing.T) {
	var saved Saved
	if err := json.Unmarshal(must(os.ReadFile("testdata/v1.json")), &saved); err != nil {
		t.Fatal(err)
	}
	report := must(Restore(saved)).Report()
	want := "Stage,Round,School A,School B,Fights won by A,Fights won by B,Winner,Forfeited\r\n" +
		"Leg 1,1,'=B,C,0,3,C,yes\r\nLeg 1,2,C,A,3,0,C,yes\r\nLeg 1,3,A,'=B,0,3,'=B,yes\r\n"
	if got := report.GameRows().CSV(); got != want {
		t.Errorf("got %q", got)
	}
	saved.Version++
	if _, err := Restore(saved); err == nil {
		t.Error("a newer format was accepted")
	}
}

func FuzzRestore(f *testing.F) {
	f.Add(must(os.ReadFile("testdata/v1.json")))
	f.Fuzz(func(t *testing.T, data []byte) {
		var saved Saved
		if json.Unmarshal(data, &saved) != nil {
			return
		}
		if tournament, err := Restore(saved); err == nil && tournament.Report().Standings[0].Place != 1 {
			t.Error("nobody is first")
		}
	})
}

func TestExportedStandingsExplainTheirPlaces(t *testing.T) {
	report := Report{Standings: []Standing{{Place: 1, School: "A", Rematched: true}, {Place: 2, School: "B", Withdrawn: true}}}
	want := "1,A,0,0,0,0,0,0,after a rematch\r\n2,B,0,0,0,0,0,0,withdrawn\r\n"
	if got := report.StandingRows().CSV(); !strings.HasSuffix(got, want) {
		t.Errorf("got %q", got)
	}
}
