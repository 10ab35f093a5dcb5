package java

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"botarena/engine/digiwar"
	"botarena/engine/rocket"
)

const fire = "public LinkedList<Integer> fireRocket(Rocket[][] g) "

func TestAPathIsFlownFromTheListsLastElement(t *testing.T) {
	for body, want := range map[string]string{
		"l.push(1); l.push(2); l.add(3);":            "1:312",
		"curSlot = 0;":                               "0:",
		"l.push(0); l.push(9); l.push(0);":           "1:08",
		"l.push(0); l.push(null); l.push(0);":        "1:08",
		`((LinkedList) l).push("up");`:               "1:8",
		"for (int i = 0; i < 200; i++) l.push(i%2);": "1:" + strings.Repeat("01", rocket.MaxPath/2),
		"l = null;":    "-",
		"curSlot = 3;": "-",
	} {
		side := duelAlone(botWith(fire + "{ LinkedList<Integer> l = new LinkedList<>(); " + body + " return l; }"))
		expect(t, body, side.Shots[0].String(), want)
	}
}

func TestABotSeesTheGridAndItsSlots(t *testing.T) {
	side := duelAlone(botWith(`int shots; ` + fire + `{
		if (shots < 3) System.out.println(g.length + "x" + g[0].length + " " + (g[1][6] != null && g[1][6].dis == "^") + " " + getSlot(1) + " " + viableShot());
		curSlot = shots++ == 0 ? 0 : 1;
		return shots > 2 ? null : new LinkedList<>(Collections.nCopies(curSlot == 0 ? 3 : 0, 0));
	}`))
	expect(t, "seen", printed(side.Notes), "10x15 false true true\n10x15 true true true\n10x15 false false false\n")
}

func TestABotIsNamedByNameOrElseByItsClass(t *testing.T) {
	for members, want := range map[string]string{
		"": "Test",
		`public String name() { return " Two\nlines "; }`: "Two lines",
		"public String name() { return null; }":           "Test",
		"public String name() { throw new Error(); }":     "Test",
	} {
		expect(t, members, must(botWith(members).RocketBot()).Name, want)
	}
}

func TestEachSideOfEachDuelHasItsOwnStatics(t *testing.T) {
	entrant := must(botWith(`static int shots; static List<Object> kept = new ArrayList<>(); ` + fire + `{
		kept.add(new Object());
		if (++shots == 2) System.out.print(shots + " " + kept + " " + "text".hashCode() + " " + System.identityHashCode("text"));
		return null;
	}`).RocketBot())
	var seen [8][2]string
	var duels sync.WaitGroup
	for i := range seen {
		duels.Go(func() {
			record := rocket.Play(rocket.Standard, 1, entrant, entrant)
			seen[i] = [2]string{printed(record.Sides[0].Notes), printed(record.Sides[1].Notes)}
		})
	}
	duels.Wait()
	expect(t, "start", strings.HasPrefix(seen[0][0], "2 [java.lang.Object@"), true)
	for _, sides := range seen {
		expect(t, "printed", sides, [2]string{seen[0][0], seen[0][0]})
	}
}

func TestRandomNumbersComeFromTheSidesStream(t *testing.T) {
	entrant := must(botWith(`{ System.out.print(Math.random() + " " + new Random().nextLong()); }`).RocketBot())
	first, again, other := rocket.Play(rocket.Standard, 1, entrant, entrant), rocket.Play(rocket.Standard, 1, entrant, idleBot), rocket.Play(rocket.Standard, 2, entrant, entrant)
	drawn := printed(first.Sides[0].Notes)
	expect(t, "the same seed", printed(again.Sides[0].Notes), drawn)
	expect(t, "the other side is the same", printed(first.Sides[1].Notes) == drawn, false)
	expect(t, "another seed is the same", printed(other.Sides[0].Notes) == drawn, false)
}

func TestPartnersFromOneSourceShareStaticsButTeamsDoNot(t *testing.T) {
	twin := func() digiwar.Entrant {
		return must(digimonWith("static int made; { System.out.print(++made); } public DigiMove executeTurn() { return DigiMove.TAG; }").Digimon())
	}
	fight := fightOf(twin(), twin())
	fight.Teams[1] = fight.Teams[0]
	for _, team := range digiwar.Play(fight).Teams {
		expect(t, "instances", printed(team.Notes), "12")
	}
}

func TestADigimonGetsACopyOfItsStats(t *testing.T) {
	entrant := must(digimonWith(`// stats: 200, 50, 100, 0, 50, 50, 100
		public DigiMove executeTurn() {
			DigimonStats s = digimonStats;
			System.out.println(java.util.List.of(s.getHp(), s.getMp(), s.getPhysicalAttack(), s.getMagicAttack(), s.getPhysicalDefense(),
				s.getAttackAccuracy(), s.getDefenseAccuracy(), getOpponentHp(), getOpponentMp()));
			s.hitDigimon(java.math.BigDecimal.TEN);
			return DigiMove.ATTACK;
		}`).Digimon())
	for live, want := range map[bool]string{
		false: "[200, 50, 10.00, 0.00, 5.00, 0, 0, 150.00, 30.00]\n[190, 50, 10.00, 0.00, 5.00, 0, 0, 171.00, 0.00]\n",
		true:  "[200.00, 51.00, 10.00, 0.00, 5.00, 0, 0, 150.00, 30.00]\n[200.00, 52.00, 10.00, 0.00, 5.00, 0, 0, 171.00, 0.00]\n",
	} {
		fight := fightOf(entrant, healer)
		fight.Settings.LiveStats = live
		expect(t, fmt.Sprint("live stats ", live), printed(digiwar.Play(fight).Teams[0].Notes[:2]), want)
	}
}

func TestAProgramThatCannotPlayIsRefusedAtItsLine(t *testing.T) {
	const imports = "import ph.softartifact.digiwars.data.model.*;\n"
	for source, want := range map[string]string{
		"class A {}":                          "A.java:2:1: no class here extends Digimon",
		"class A extends Bot {}":              "A.java:2:1: A is a rocket bot, not a digimon",
		"abstract class A extends Digimon {}": "A.java:2:1: A is abstract",
		"class A extends Digimon { A(int n) {} public DigiMove executeTurn() { return null; } }":        "A.java:2:1: A needs a constructor with no parameters",
		"class A extends Digimon { public DigiMove executeTurn() { return null; } }\n  // stats: 1,2,3": "A.java:3:3: ",
	} {
		_, err := must(Compile("A.java", []byte(imports+source))).Digimon()
		if _, is := errors.AsType[*CompileError](err); !is || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", source, err, want)
		}
	}
}

func TestMainEndsAsInTheJDK(t *testing.T) {
	var out, complaints strings.Builder
	err := must(Compile("dir/A.java", []byte(`class A { public static void main(String[] args) {
		System.out.println(args[0]);
		Integer.parseInt(args[0]);
	} }`))).RunMain(&out, &complaints, 1, "x")
	expect(t, "error", err, ErrFailed)
	expect(t, "output", out.String(), "x\n")
	expect(t, "complaints", complaints.String(), "Exception in thread \"main\" java.lang.NumberFormatException: For input string: \"x\"\n\tat A.main(A.java:3)\n")
}

func TestAWatchShowsStepsAndFieldsWithoutRunningTheBotsCode(t *testing.T) {
	watch := botWith(`
		static int shots;
		enum Mood { CALM }
		class Cell { int x = 4; Cell self = this; public String toString() { shots = -1; return ""; } }
		char mark = 'v'; double aim = 1e-4; String motto = "go\n"; Mood mood = Mood.CALM; Object nothing;
		int[] many = new int[500];
		Map<String, List<Integer>> seen = new TreeMap<>(Map.of("a", List.of(1, 2)));
		Cell cell = new Cell();
		Optional<Cell> maybe = Optional.of(cell);
		List<Integer> sly = new AbstractList<>() { public int size() { return shots = -1; } public Integer get(int i) { return 0; } };
		` + fire + `{ for (int i = 0; i < 10 * shots; i++) {} shots++; return null; }`).Watch(4)
	rocket.Play(rocket.Standard, 1, must(watch.RocketBot()), idleBot)
	if diff := cmp.Diff([]Call{{1, 0}, {3, 10}}, watch.Calls()[1:]); diff != "" {
		t.Error(diff)
	}
	var got []string
	for _, field := range watch.Fields() {
		got = append(got, fmt.Sprintf("%s %s = %s", field.Type, field.Name, strings.ReplaceAll(field.Value, "0, ", "")))
	}
	want := []string{
		"char mark = 'v'", "double aim = 1.0E-4", `String motto = "go\n"`, "Mood mood = CALM", " nothing = null",
		"int[] many = […] (500 items)", `TreeMap seen = {"a"=[1, 2]}`, "Cell cell = {x=4, self=(the Cell that holds this)}",
		"Optional maybe = {value={x=4, self=(the Cell that holds this)}}", "AbstractList sly = []", "int curSlot = 1", "int shots = 2",
	}
	if !slices.Equal(got, want) {
		t.Error(cmp.Diff(want, got))
	}
}
