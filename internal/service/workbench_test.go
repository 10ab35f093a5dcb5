package service

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"botarena/bots/java"
	"botarena/bots/roster"
	"botarena/engine/rocket"
	"botarena/internal/game"
)

// answered takes a method's results where the test expects no error.
func answered[Result any](result Result, err error) Result {
	if err != nil {
		panic(err)
	}
	return result
}

func javaPick(source string) roster.Pick { return roster.Pick{Name: "Mine.java", Source: &source} }

func talliesOf(played matchView) map[string][2]float64 {
	tallies := map[string][2]float64{}
	for _, counted := range answered(New().summarise(struct{ Record string }{played.Record})).Tallies {
		if counted.Values != [2]float64{} {
			tallies[counted.Label] = counted.Values
		}
	}
	return tallies
}

func TestADuelIsSummedUp(t *testing.T) {
	const shots = "plan:1:0000000000,0:,0:0,2:12222222,2:1,2:1"
	played := playedBetween("rocket", nil, roster.Pick{Name: shots + strings.Repeat(",-", 94)}, roster.Pick{Name: "plan:-"})
	want := map[string][2]float64{
		"Shots": {5}, "Hits": {1}, "Own goals": {1}, "Tried a wrecked slot": {1},
		"Left the field": {1}, "Ran out of path": {1}, "Lost in a fire": {1},
	}
	if diff := cmp.Diff(want, talliesOf(played)); diff != "" {
		t.Error(diff)
	}
	summed := answered(New().summarise(struct{ Record string }{played.Record}))
	if own, idle := summed.Advice[0], summed.Advice[1]; len(own) != 3 || len(idle) != 1 || !strings.Contains(idle[0], "never fired") {
		t.Errorf("the advice is %q", summed.Advice)
	}
	short := playedBetween("rocket", nil, roster.Pick{Name: "plan:1:000000000"}, roster.Pick{Name: "plan:-"})
	if advice := answered(New().summarise(struct{ Record string }{short.Record})).Advice[0]; len(advice) != 1 || !strings.Contains(advice[0], "ran out of path") {
		t.Errorf("a path that is one move short gets %q", advice)
	}
	first := summed.Flights[0]
	if want := (game.Flight{Slot: 1, Fired: 1, Path: "↑↑↑↑↑↑↑↑↑↑", Fate: "Destroys enemy slot 1 on turn 10."}); first != want {
		t.Errorf("the first flight is %+v", first)
	}
}

func playedBetween(id string, settings game.Settings, a, b roster.Pick) matchView {
	return answered(viewOf(New().Play(Matchup{Terms: Terms{id, settings, "1"}, Sides: [2][]roster.Pick{{a}, {b}}})))
}

func TestAFightsDamageIsWhatTheTargetLost(t *testing.T) {
	hitter := roster.Pick{Name: "plan:ATTACK,MATTACK", Stats: "100,4,100,50,0,0,0"}
	played := playedBetween("digiwar", game.Settings{"first": "a"}, hitter, roster.Pick{Name: "plan:MATTACK", Stats: "12,0,0,300,0,0,0"})
	// The first falls to 10 and 2 of a 5; the second, rested to 13, to a 10, a fizzle and 3 of a 10.
	want := map[string][2]float64{"ATTACK damage": {23}, "MATTACK damage": {2}, "Moves wasted": {1, 4}}
	if diff := cmp.Diff(want, talliesOf(played)); diff != "" {
		t.Error(diff)
	}
	summed := answered(New().summarise(struct{ Record string }{played.Record}))
	if advice := summed.Advice; len(advice[0]) != 1 || len(advice[1]) != 2 || !strings.Contains(advice[1][1], "no damage") {
		t.Errorf("the advice is %q", advice)
	}
}

func TestAClickExtendsAPathToThatTile(t *testing.T) {
	for _, c := range []struct {
		from string
		to   rocket.Point
		want string
	}{
		{"1:", rocket.Point{X: 7, Y: 9}, "1:0000000000"},
		{"0:", rocket.Point{X: 3, Y: 4}, "0:77700"},
		{"0:777", rocket.Point{X: 5, Y: 2}, "0:77722"},
		{"0:", rocket.Point{X: 12, Y: 0}, "0:122222"},
		{"1:000000000", rocket.Point{X: 7, Y: 8}, "1:000000000"},
		{"1:0000000000", rocket.Point{X: 0, Y: 0}, "1:0000000000"},
	} {
		if got := answered(extendShot(extendParams{answered(rocket.ParseShot(c.from)), c.to, "standard"})); got.String() != c.want {
			t.Errorf("%s to %v gives %s, want %s", c.from, c.to, got, c.want)
		}
	}
}

func TestAPreviewSaysWhereAndWhenEachShotEnds(t *testing.T) {
	var got []string
	for _, shot := range answered(previewPlan(planParams{Steps: "0:0000000000,-,1:0,2:6,2:2", Rules: "standard"})).Shots {
		got = append(got, shot.Outcome+": "+shot.Fate)
	}
	want := []string{
		"hit: Destroys enemy slot 2 on turn 10.", "hold: Holds fire.", "spent: Explodes on tile 7,0 on turn 6.",
		"own goal: Destroys its own slot 1 on turn 7.", "left: Leaves the field on turn 9.",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

const countingBot = `import java.util.*;
public class Mine extends Bot {
    int calls;
    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        curSlot = calls++ % 3;
        return new LinkedList<>(List.of(0, 0, 0, 7));
    }
}`

const taggingDigimon = `import ph.softartifact.digiwars.data.model.*;
public class Mine extends Digimon {
    // stats: 300,0,200,0,0,0,0
    static int together;
    int alone;
    public DigiMove executeTurn() {
        together++;
        return ++alone == 2 ? DigiMove.TAG : DigiMove.ATTACK;
    }
}`

func TestSourceIsCheckedForItsGame(t *testing.T) {
	check := func(game, source string) checkedSource {
		return answered(New().checkSource(struct{ Game, Source string }{game, source}))
	}
	if got := check("digiwar", taggingDigimon); got.Class != "Mine" || len(got.Problems) != 0 || len(got.Cuts) != 1 {
		t.Errorf("an overspent digimon gives %+v", got)
	}
	if got := check("rocket", `class A extends Bot { public String name() { return "Ace"; } }`); got.Class != "A" || got.PlaysAs != "Ace" {
		t.Errorf("a bot with a name gives %+v", got)
	}
	if got := check("digiwar", countingBot); got.Game != "rocket" || len(got.Problems) != 1 || !strings.Contains(got.Problems[0].Message, "not a digimon") {
		t.Errorf("a bot of the other game gives %+v", got)
	}
	if got := check("rocket", strings.Replace(countingBot, "calls++", "cals++", 1)); got.Class != "Mine" || got.Problems[0].Line != 5 {
		t.Errorf("a misspelt name gives %+v", got)
	}
}

func TestAnImportedFileThatIsNotUTF8IsWarnedOf(t *testing.T) {
	imported := answered(New().readSource(struct{ File []byte }{[]byte("// caf\xe9\r\n" + countingBot)}))
	got := answered(New().checkSource(struct{ Game, Source string }{imported.Game, imported.Source}))
	if len(got.Problems) != 0 || len(got.Pitfalls) != 1 || got.Pitfalls[0].Code != "not-utf8" {
		t.Errorf("got %+v", got)
	}
}

func TestCompletionKnowsTheGamesClasses(t *testing.T) {
	const unfinished = "// 🚀\npublic class Mine extends Bot { void look(Rocket[][] g) { g[0][0]."
	params := answered(json.Marshal(map[string]any{"source": unfinished, "offset": len(utf16.Encode([]rune(unfinished)))}))
	if got := string(answered(New().Call("source.complete", params))); !strings.Contains(got, `"name":"getDis"`) {
		t.Errorf("got %s", got)
	}
}

func TestAFileIsImportedHoweverItWasSaved(t *testing.T) {
	wide := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(countingBot)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, file := range []string{countingBot, "\uFEFF" + strings.ReplaceAll(countingBot, "\n", "\r\n"), string(wide)} {
		if got := answered(New().readSource(struct{ File []byte }{[]byte(file)})); got != (importedSource{"rocket", "Mine", countingBot}) {
			t.Errorf("%.20q gives %+v", file, got)
		}
	}
	largest := countingBot + strings.Repeat(" ", java.MaxSourceBytes-len(countingBot))
	for file, refused := range map[string]bool{largest: false, largest + " ": true, "\xCA\xFE\xBA\xBE\x00\x00": true} {
		if _, err := New().readSource(struct{ File []byte }{[]byte(file)}); (err != nil) != refused {
			t.Errorf("a file of %d bytes gives %v", len(file), err)
		}
	}
}
