package java

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"botarena/bots/java/internal/debug"
	"botarena/bots/rocketbots"
	"botarena/engine/digiwar"
	"botarena/engine/rocket"
)

// debugging is a user at the debugger: each request starts where the last one led.
type debugging struct {
	testing.TB
	*Debugger
	*DebugView
	open []string
}

func replayOf(p *Program) Replay {
	return func(watch *Watch) error {
		if p.Game == Digiwar {
			digiwar.Score(fightOf(must(watch.Digimon()), must(watch.Digimon())))
		} else {
			new(rocket.Arena).Score(rocket.Standard, 1, must(watch.RocketBot()), rocketbots.Plan([]rocket.Shot{rocket.Fire(1, "0000")}))
		}
		return nil
	}
}

func debugAt(t testing.TB, p *Program, turn int) *debugging {
	d := &debugging{TB: t, Debugger: must(p.Debug(replayOf(p))), DebugView: &DebugView{}}
	t.Cleanup(d.Close)
	return d.ask(DebugRequest{Action: debug.ToMove, Turn: turn})
}

func (d *debugging) ask(request DebugRequest) *debugging {
	request.At, request.Open = d.At, d.open
	d.DebugView = must(d.Do(request, func(DebugProgress) bool { return true }))
	return d
}

func (d *debugging) do(action debug.Action, breakpoints ...int) *debugging {
	return d.ask(DebugRequest{Action: action, Breakpoints: breakpoints})
}

// place is the turn and the stack's lines, outermost first.
func (d *debugging) place() string {
	text := fmt.Sprint("turn ", d.Turn, ":")
	for _, frame := range slices.Backward(d.Stack) {
		text += fmt.Sprint(" ", frame.Line)
	}
	return text
}

func (d *debugging) at(place string) *debugging {
	d.Helper()
	if d.place() != place {
		d.Fatalf("it is at %q, want %q (%s)", d.place(), place, d.Note)
	}
	return d
}

func (d *debugging) variable(path string) debug.Variable {
	d.Helper()
	i := slices.IndexFunc(d.Variables, func(v debug.Variable) bool { return v.Path == path })
	if i < 0 {
		d.Fatalf("at %s there is no %s in %+v", d.place(), path, d.Variables)
	}
	return d.Variables[i]
}

func (d *debugging) has(path, value string) *debugging {
	d.Helper()
	if got := d.variable(path).Value; got != value {
		d.Errorf("at %s, %s is %s, want %s", d.place(), path, got, value)
	}
	return d
}

func (d *debugging) changed() (paths []string) {
	for _, v := range d.Variables {
		if v.Changed {
			paths = append(paths, v.Path)
		}
	}
	return paths
}

func (d *debugging) lastChange(path string) *debugging {
	return d.ask(DebugRequest{Action: debug.ToChange, Path: path})
}

const ledger = `static final int LIMIT = 3; static int made;
	int shots, rare; int[][] heat = new int[9][15];
	Map<String, Integer> seen = new TreeMap<>(); List<Integer> list = new ArrayList<>();
	public LinkedList<Integer> fireRocket(Rocket[][] grid) {
		int sum = 0;
		for (int i = 0; i < 2; i++) {
			sum += twice(i);
		}
		if (++shots == 3) {
			rare = 7;
			heat[2][4] = 9;
			seen.put("third", shots);
			list.add(sum);
		}
		if (shots == 6) sum = twice(sum) / (made * 0);
		return null;
	}
	int twice(int n) {
		int doubled = 2 * n;
		return doubled;
	}`

func TestSteppingInEveryDirection(t *testing.T) {
	d := debugAt(t, botWith(ledger), 4).at("turn 3: 6")
	d.do(debug.Over).at("turn 3: 7").do(debug.Over).at("turn 3: 8").do(debug.Into).at("turn 3: 8 20").has("locals/n", "0")
	d.do(debug.Back).at("turn 3: 8").do(debug.Over).at("turn 3: 7").do(debug.Back).at("turn 3: 8").has("locals/i", "0")
	d.do(debug.Over, 21).at("turn 3: 8 21").do(debug.Out).at("turn 3: 7")
	d.do(debug.Run).at("turn 3:").has("result/returned", "null").do(debug.Over).at("turn 5: 6").do(debug.Back).at("turn 3:")
	d.do(debug.RunBack).at("turn 3: 6")
}

func TestBreakpointsAreReachedInOtherTurns(t *testing.T) {
	d := debugAt(t, botWith(ledger), 1).do(debug.Run, 11).at("turn 5: 11").has("fields/shots", "3")
	if d.do(debug.Run, 11).at("turn 5: 11"); !strings.Contains(d.Note, "No breakpoint") {
		t.Errorf("past the last one: %q", d.Note)
	}
	d.ask(DebugRequest{Action: debug.ToMove, Turn: 199}).do(debug.RunBack, 11, 21).at("turn 197: 8 21").has("locals/n", "1")
	d.do(debug.RunBack, 11).at("turn 5: 11").has("fields/rare", "0")
}

func TestVariablesOpenAsAStudentThinksOfThem(t *testing.T) {
	d := debugAt(t, botWith(ledger), 5)
	d.open = []string{"fields/seen", "fields/heat", "locals/grid"}
	d.do(debug.Run, 13).do(debug.Over).has(`fields/seen/["third"]`, "3").has("constants/LIMIT", "3").has("statics/made", "0")
	if diff := cmp.Diff([]string{"fields/seen", `fields/seen/["third"]`}, d.changed()); diff != "" {
		t.Error(diff)
	}
	expect(t, "the hot tile", fmt.Sprint(d.variable("fields/heat").Board.Tiles[2][4]), "{9 1}")
	expect(t, "the enemy's second rocket", d.variable("locals/grid").Board.Tiles[7][7].Text, "v")
	for expression, want := range map[string]string{"heat[sum][shots + 1]": "9", "this.rare": "7", "grid.length": "10", "Test.LIMIT": "3"} {
		pointed := append([]debug.Variable{{}}, d.ask(DebugRequest{Action: debug.Stay, Point: expression}).Pointed...)
		expect(t, expression, pointed[len(pointed)-1].Value, want)
	}
}

func TestAValueIsFollowedBackToTheLineThatWroteIt(t *testing.T) {
	p := botWith(ledger)
	for path, place := range map[string]string{
		"fields/rare": "turn 5: 11", "fields/heat/[2]/[4]": "turn 5: 12", "fields/heat": "turn 5: 12", "fields/seen": "turn 5: 13",
		"fields/list": "turn 5: 14", "fields/shots": "turn 99: 10", "locals/sum": "turn 99: 8", "fields/heat/[2]/[5]": "turn 0: 3",
	} {
		d := debugAt(t, p, 99)
		d.open = []string{"fields/heat", "fields/heat/[2]"}
		if d.do(debug.Run, 17).lastChange(path); d.place() != place {
			t.Errorf("%s leads to %s, want %s (%s)", path, d.place(), place, d.Note)
		}
	}
	debugAt(t, p, 1).do(debug.Run, 21).lastChange("locals/n").at("turn 1: 8")
	expect(t, "a short value", debugAt(t, p, 9).lastChange("fields/list").Note, "Line 14 is about to make list = [2]")
	expect(t, "a long value", debugAt(t, p, 9).lastChange("fields/heat").Note, "Line 12 is about to change heat.")
}

func TestAChangeIsFoundBehindALongLoopAndInsideTheLibrary(t *testing.T) {
	p := botWith(`List<Integer> list = new ArrayList<>(List.of(3, 1, 2)); int[] big = new int[5000]; List<Integer> undone = new ArrayList<>(); int n;
	public LinkedList<Integer> fireRocket(Rocket[][] grid) {
		for (int i = 0; i < 9000; i++) n++;
		list.sort((a, b) -> {
			return a - b; });
		big[4321] = n;
		undone.add(1);
		undone.clear();
		for (int i = 0; i < 9000; i++) n++;
		return null;
	}`)
	for name, place := range map[string]string{"list": "turn 1: 5", "big": "turn 1: 7", "undone": "turn 1: 9"} {
		debugAt(t, p, 1).do(debug.Run).lastChange("fields/" + name).at(place)
	}
}

func TestALargeHeapIsSearchedBackInFewReplaysAndBoundedMemory(t *testing.T) {
	p := botWith(`long[] table = new long[1_500_000]; int shots, rare; int[] late;
	public LinkedList<Integer> fireRocket(Rocket[][] grid) {
		if (++shots == 3 || shots == 5)
			rare = shots;
		if (shots == 30)
			late = new int[2];
		return null;
	}`)
	for request, place := range map[*DebugRequest]string{
		{Action: debug.ToChange, Path: "fields/rare"}:     "turn 9: 5",
		{Action: debug.ToChange, Path: "fields/late/[1]"}: "turn 59: 7",
		{Action: debug.RunBack, Breakpoints: []int{5}}:    "turn 9: 5",
	} {
		replays := 0
		counted := func(watch *Watch) error { replays++; return replayOf(p)(watch) }
		d := &debugging{TB: t, Debugger: must(p.Debug(counted)), DebugView: &DebugView{}, open: []string{"fields/late"}}
		before := liveMegabytes()
		d.ask(DebugRequest{Action: debug.ToMove, Turn: 199}).ask(*request).at(place)
		if held := liveMegabytes() - before; replays > 25 || held > 130 {
			t.Errorf("%+v takes %d replays, and holds %d MB", request, replays, held)
		}
		d.Close()
	}
}

func liveMegabytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc >> 20)
}

func TestAFaultLeadsToJustBeforeTheThrow(t *testing.T) {
	d := debugAt(t, botWith(ledger), 1).ask(DebugRequest{Action: debug.ToFault, Turn: 11}).at("turn 11: 16").has("locals/sum", "2")
	if d.do(debug.Over); !strings.Contains(d.Fault, "/ by zero") {
		t.Errorf("the move ends with %q", d.Fault)
	}
}

func TestAMoveThatThinksTooLongIsSharedOutByLine(t *testing.T) {
	d := debugAt(t, botWith(`long n;
	public LinkedList<Integer> fireRocket(Rocket[][] grid) {
		for (int i = 0; i < 9; i++) n++;
		while (n > 0) {
			n++;
		}
		return null;
	}`), 0).ask(DebugRequest{Action: debug.ToFault, Turn: 1})
	expect(t, "steps", d.AllSteps, StepsPerShot)
	var inLoop int64
	for _, line := range d.DebugView.Lines {
		if line.Line == 5 || line.Line == 6 {
			inLoop += line.Steps
		}
	}
	expect(t, "the endless loop has nearly all", inLoop > StepsPerShot-100 && inLoop <= StepsPerShot, true)
	last := d.At.Stop
	expect(t, "a step back", d.do(debug.Back).At.Stop, last-1)
}

func TestPartnersShareStaticsButNotFields(t *testing.T) {
	d := debugAt(t, digimonWith(`static int together; int alone;
	public DigiMove executeTurn() {
		together++;
		return ++alone == 2 ? DigiMove.TAG : DigiMove.HEAL;
	}`), 5).at("turn 5: 4").has("statics/together", "2").has("fields/alone", "0")
	d.lastChange("statics/together").at("turn 3: 4").has("fields/alone", "1").do(debug.Run).has("result/returned", "TAG")
}

func TestAMomentLooksTheSameHoweverItIsReached(t *testing.T) {
	for _, path := range must(filepath.Glob("../examples/*/*.java")) {
		p := compileFile(path)
		plain := p.Watch(9)
		expect(t, path, replayOf(p)(plain), nil)
		forwards, views := debugAt(t, p, 3), []*DebugView{}
		for ; forwards.Turn <= 9 && forwards.Note == "" && len(views) < 150; forwards.do(debug.Into) {
			views = append(views, forwards.do(debug.Stay).DebugView)
			if forwards.Called == "fireRocket()" && !slices.Contains(plain.Calls(), Call{forwards.Turn, forwards.AllSteps}) {
				t.Fatalf("%s takes %d steps on turn %d, but %v in play", path, forwards.AllSteps, forwards.Turn, plain.Calls())
			}
		}
		anyhow, random := debugAt(t, p, 15), rand.New(rand.NewPCG(1, 2))
		for range 20 {
			want := views[random.IntN(len(views))]
			if anyhow.DebugView = want; !cmp.Equal(want, anyhow.do(debug.Stay).DebugView) {
				t.Fatalf("%s:\n%s", path, cmp.Diff(want, anyhow.DebugView))
			}
		}
	}
}

func TestACancelledRequestLeavesTheDebuggerUsable(t *testing.T) {
	d := debugAt(t, compileFile("testdata/debug/Brooder.java"), 0)
	_, err := d.Do(DebugRequest{Action: debug.ToMove, Turn: 199}, func(DebugProgress) bool { return false })
	expect(t, "cancelling", err, debug.ErrCancelled)
	d.do(debug.Run, 12).at("turn 1: 12").has("fields/moves", "1")
	for _, request := range []DebugRequest{{Action: "jump"}, {Action: debug.Stay, At: debug.Moment{Call: -1}}, {Action: debug.Stay, At: debug.Moment{Stop: -5}}} {
		if _, err := d.Do(request, nil); err == nil {
			t.Errorf("%+v is answered", request)
		}
	}
}

func TestASurveyHasEachNumberAndBoardAfterEachMove(t *testing.T) {
	p := botWith(`class Aim { double angle; } Aim aim = new Aim(); Integer late; boolean[][] byColumn = new boolean[15][9]; int[][] other = new int[3][3];
	public LinkedList<Integer> fireRocket(Rocket[][] grid) { aim.angle += 0.5; late = 4; byColumn[14][1] = true; return null; }`)
	survey, got := must(p.Survey(replayOf(p))), []string{}
	for _, field := range survey.Numbers {
		got = append(got, fmt.Sprint(field.Name, " ", field.Values[0] != nil, " ", *field.Values[2]))
	}
	expect(t, "numbers", strings.Join(got, ", "), "aim.angle true 1, curSlot true 1, late false 4")
	expect(t, "boards", fmt.Sprint(survey.Turns[:3], len(survey.Boards), survey.Boards[0].Values[1].Tiles[1][14]), "[0 1 3] 1 {true 1}")
}
