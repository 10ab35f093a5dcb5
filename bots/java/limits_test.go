package java

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/engine/rocket"
)

// checkFault compares a side's first fault with the "// fault: KIND" comment in its source, if it has one.
func checkFault(t *testing.T, p *Program, notes []match.Note) {
	t.Helper()
	got, want := "none", "none"
	for i, line := range p.lines() {
		if _, kind, found := strings.Cut(line, "// fault: "); found {
			want = fmt.Sprintf("%s at %s:%d", kind, p.baseName(), i+1)
		}
	}
	if found := faults(notes); len(found) > 0 {
		got = fmt.Sprintf("%s at %s:%d", found[0].Fault.Kind, found[0].Fault.File, found[0].Fault.Line)
		t.Log(found[0].Fault.Message)
	}
	expect(t, "first fault", got, want)
	expect(t, "ran past a limit", strings.Contains(printed(notes), "escaped"), false)
}

func TestMisbehavingRocketBots(t *testing.T) {
	// Any not listed fires no shot and has one fault.
	outcomes := map[string]struct{ shots, faults int }{
		"Hoarder": {16, 1}, "Litterbug": {100, 0}, "Bottomless": {0, 100}, "BottomlessLibrary": {0, 100},
		"Diver": {100, 0}, "Chatterbox": {100, 0}, "Thrower": {99, 1}, "Vandal": {100, 0}, "Forger": {100, 0},
	}
	for _, path := range must(filepath.Glob("testdata/limits/rocket/*.java")) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			p := compileFile(path)
			side := duelAlone(p)
			checkFault(t, p, side.Notes)
			want, listed := outcomes[p.Class]
			if !listed {
				want.faults = 1
			}
			expect(t, "shots", len(slices.DeleteFunc(side.Shots, func(s rocket.Shot) bool { return !s.Fired })), want.shots)
			expect(t, "faults", len(faults(side.Notes)), want.faults)
		})
	}
}

func TestMisbehavingDigimons(t *testing.T) {
	outcomes := map[string]struct {
		reason digiwar.Reason
		moves  string // its first two
	}{
		"Loopmon": {digiwar.Loop, "-"}, "Hogmon": {digiwar.Loop, "-"},
		"Slowmon": {digiwar.Knockout, "- ATTACK"}, "Clockmon": {digiwar.Knockout, "ATTACK ATTACK"},
		"Stillmon": {digiwar.Time, "- -"}, "Nullmon": {digiwar.Time, "- -"},
	}
	for _, path := range must(filepath.Glob("testdata/limits/digiwar/*.java")) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			p := compileFile(path)
			record := fightAlone(p)
			checkFault(t, p, record.Teams[0].Notes)
			moves := record.Moves[0].String()
			if len(record.Moves) > 2 {
				moves += " " + record.Moves[2].String()
			}
			expect(t, "moves", moves, outcomes[p.Class].moves)
			expect(t, "reason", record.Outcome.Reason, outcomes[p.Class].reason)
		})
	}
}

func limitBot(name string) rocket.SideRecord {
	return duelAlone(compileFile("testdata/limits/rocket/" + name + ".java"))
}

func TestCallsGoAThousandDeep(t *testing.T) {
	expect(t, "depths", printed(limitBot("Diver").Notes), strings.Repeat("1000\n", 100))
}

func TestPrintingIsCutWithANote(t *testing.T) {
	kept, note, _ := strings.Cut(printed(limitBot("Chatterbox").Notes), "\n[cut")
	expect(t, "bytes kept", len(kept), match.PrintLimit)
	expect(t, "has a note", note != "", true)
}

func TestAnExceptionShowsTheStudentsStackAndTheTurn(t *testing.T) {
	want := []match.Note{{Turn: 3, Fault: &match.Fault{
		Kind: match.FaultException, Message: "ArrayIndexOutOfBoundsException: Index 15 out of bounds for length 15",
		File: "Thrower.java", Line: 8, Stack: []string{"Thrower.aim(Thrower.java:8)", "Thrower.fireRocket(Thrower.java:12)"},
		Hint: "in grid[y][x], y is below grid.length and x is 0 to 14",
	}}}
	if diff := cmp.Diff(want, limitBot("Thrower").Notes); diff != "" {
		t.Error(diff)
	}
}

func TestAStepIsALoopIterationOrACall(t *testing.T) {
	for body, fits := range map[string]bool{
		"for (int i = 0; i < 2_000_000; i++) {}":   true,
		"for (int i = 0; i < 2_000_001; i++) {}":   false,
		"for (int i = 0; i < 1_000_000; i++) f();": true,
		"for (int i = 0; i < 1_000_001; i++) f();": false,
		// A long body is not free.
		"for (int i = 0, n = 0; i < 100_000; i++) {" + strings.Repeat("n++;", 5000) + "}": false,
	} {
		p := botWith("boolean done; void f() {} public LinkedList<Integer> fireRocket(Rocket[][] g) { if (done) return null; done = true;" + body + "return null; }")
		expect(t, body[:30]+" fits", len(duelAlone(p).Notes) == 0, fits)
	}
}

func TestSlowMovesAddUpToALoop(t *testing.T) {
	fight := fightOf(must(digimonWith("public DigiMove executeTurn() { for (int i = 0; i < 25_000; i++) {} return DigiMove.ATTACK; }").Digimon()), healer)
	fight.Settings.StepsPerSecond = 1000
	outcome := digiwar.Score(fight)
	expect(t, "reason", outcome.Reason, digiwar.Loop)
	expect(t, "turn", outcome.Turns, 5)
}

func TestDeepFramesCountAsMemory(t *testing.T) {
	// Each frame holds 30 unfinished calls of 200 arguments.
	var parameters strings.Builder
	for i := range 200 {
		fmt.Fprintf(&parameters, "int p%d, ", i)
	}
	calls := strings.Repeat("wide("+strings.Repeat("0, ", 200), 30) + "fireRocket(g)" + strings.Repeat(")", 30)
	notes := duelAlone(botWith("Object wide(" + parameters.String() + "Object last) { return last; }" + fire + "{" + calls + "; return null; }")).Notes
	expect(t, "fault", notes[0].Fault.Kind, match.FaultMemory)
}

func TestAnEarlierMovesLocalsAreGarbage(t *testing.T) {
	fight := fightOf(must(digimonWith(`int moves; public DigiMove executeTurn() {
		if (moves++ < 3) { long[] table = new long[5_000_000]; }
		return DigiMove.HEAL;
	}`).Digimon()), healer)
	fight.Settings.StepsPerSecond = 10_000_000
	expect(t, "faults", len(faults(digiwar.Play(fight).Teams[0].Notes)), 0)
}

func TestSourceLimits(t *testing.T) {
	padded := func(size int) []byte { return []byte("class A {}" + strings.Repeat(" ", size-len("class A {}"))) }
	nested := func(depth int) []byte {
		return []byte("class A { int n = " + strings.Repeat("(", depth) + "1" + strings.Repeat(")", depth) + "; }")
	}
	for name, test := range map[string]struct {
		source []byte
		taken  bool
	}{
		"largest": {padded(MaxSourceBytes), true}, "too large": {padded(MaxSourceBytes + 1), false},
		"deep": {nested(190), true}, "too deep": {nested(201), false},
	} {
		_, err := Compile("A.java", test.source)
		expect(t, name, err == nil, test.taken)
	}
}
