package mission

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"botarena/bots/roster"
	"botarena/internal/game/games"
)

func sample(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile("testdata/version-1.toml")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func read(t *testing.T, text string) Mission {
	t.Helper()
	m, err := Read(games.All(), []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestAFileOfTheFirstVersionIsPlayedHoweverItWasSaved(t *testing.T) {
	text := sample(t)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, saved := range []string{text, "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"), wide} {
		m := read(t, saved)
		if m.ID != "rocket:Past the guard" || m.Text != text || m.Cases[0].Name != "Against Guard" {
			t.Errorf("got %+v", m)
		}
		for plan, want := range map[string]Verdict{
			"plan:1:0000000000": {0, []bool{false, false}, &Failure{0, 5, "Destroy 1 enemy slot.", "Your rocket of turn 1 collided with another at row 4, column 7."}},
			"plan:0:0000000000": {1, []bool{true, false}, &Failure{1, 14, "Win.", "You lost. The enemy's rocket of turn 5 destroyed your slot 2."}},
		} {
			if diff := cmp.Diff(want, check(t, m, roster.Pick{Name: plan})); diff != "" {
				t.Error(plan, diff)
			}
		}
	}
}

func TestTheManualShowsTheSample(t *testing.T) {
	if manual, err := os.ReadFile("../../docs/missions.md"); err != nil || !strings.Contains(string(manual), sample(t)) {
		t.Error("docs/missions.md has another example", err)
	}
}

func TestAFailureSaysWhatHappenedAtTheTurnThatShowsIt(t *testing.T) {
	const (
		duel  = `game = "rocket"` + "\nopponent = "
		fight = `game = "digiwar"` + "\nstats = '50,12,100,120,0,0,0'\npartner = 'Nobody'\nbenched = 'Nobody'\nsettings = { first = 'a' }\nopponent = "
	)
	bot := func(body string) roster.Pick {
		return code("import java.util.*; class A extends Bot { public LinkedList<Integer> fireRocket(Rocket[][] g) { " + body + " } }")
	}
	plan := func(steps string) roster.Pick { return roster.Pick{Name: "plan:" + steps} }
	for _, test := range []struct {
		setup, expect string
		answer        roster.Pick
		want          string
	}{
		{duel + "'plan:-'", "hits >= 1", plan("1:000"), "4 Destroy 1 enemy slot. Your rocket of turn 1 ran out of path at row 2, column 7. The enemy's slots"},
		{duel + "'plan:-'", "hits >= 1", plan("1:7000000007"), "10 Destroy 1 enemy slot. Your rocket of turn 1 flew off the field at row 9, column 5."},
		{duel + "'plan:-'", "hits >= 1", plan("1:2"), "1 Destroy 1 enemy slot. Your rocket of turn 1 destroyed your own slot 2"},
		{duel + "'plan:-'", "hits >= 1", bot("return new LinkedList<>();"), "1 Destroy 1 enemy slot. Your rocket of turn 1 destroyed your own slot 1: a path cannot be empty"},
		{duel + "'plan:-'", "hits >= 1", plan("1:04"), "2 Destroy 1 enemy slot. Your rocket of turn 1 came back and destroyed your own slot 1."},
		{duel + "'plan:-'", "hits >= 1", plan("-"), "200 Destroy 1 enemy slot. You never fired a rocket."},
		{duel + "'plan:-'", "hits >= 1 by turn 10", plan("1:0000000000"), ""},
		{duel + "'plan:-'", "hits>=1 by turn 9", plan("1:0000000000"), "9 Destroy 1 enemy slot by turn 9. That took until turn 10."},
		{duel + "'plan:-'", "shots <= 2 by turn 4", plan("1:0"), ""},
		{duel + "'plan:-'", "shots <= 2 by turn 5", plan("1:0"), "5 Fire at most 2 rockets by turn 5. On turn 5 you fired rocket number 3."},
		{duel + "'plan:-'", "repeats <= 0", plan("1:0000000000"), "12 Land no rocket on a slot that is wrecked already."},
		{duel + "'Simple'", "dropped <= 0", plan("1:7"), "11 Try no shot from a wrecked slot. On turn 11 curSlot was 1."},
		{duel + "'Simple'", "stops >= 1", plan("-"), "5 Stop 1 enemy rocket. You fired nothing at the enemy's rocket of turn 1."},
		{duel + "'Simple'", "crashes <= 0", plan("1:0000000000"), "5 Lose no rocket in a fire or a collision."},
		{duel + "'plan:-'", "win", plan("-"), "200 Win. It was a tie."},
		{duel + "'plan:-'", `prints "a b" by turn 2`, bot(`System.out.println("x\n A  b "); return null;`), ""},
		{duel + "'plan:-'", `prints "a: 1"`, bot(`System.out.println("a:1"); return null;`), ""},
		{duel + "'plan:-'", `prints "a" by turn 4`, bot(`System.out.println("a\nb"); return null;`), "3 Have “a” as the last line printed by turn 4. Your last line, on turn 3, was “b”."},
		{duel + "'plan:-'", "losses <= 0", bot("g[0][0].getDis(); return null;"), "1 Run without a fault."},
		{duel + "'plan:-'", "losses <= 0", bot("while (g != null) {} return null;"), "1 Run without a fault."},
		{fight + "'plan:ATTACK@30,0,10,0,0,0,0'", "win by turn 5", plan("ATTACK"), ""},
		{fight + "'plan:ATTACK@30,0,10,0,0,0,0'", "win by turn 4", plan("ATTACK"), "4 Win by turn 4. You won only on turn 5. After turn 4 your team had 48 HP, and the enemy's had 10."},
		{fight + "'plan:ATTACK@90,0,250,0,0,0,0'", "win", plan("ATTACK"), "4 Win. You lost. On turn 4 a hit of 25 knocked you out. You had 25 HP and 14 MP, and the enemy had 70 HP."},
		{fight + "'plan:ATTACK@90,0,250,0,0,0,0'", "win", plan("MATTACK"), "3 Win. You lost. On turn 3 you chose MATTACK with only 2 MP."},
		{fight + "'Bastolith'", "knockouts >= 1", plan("ATTACK"), "1 Knock out 1 enemy digimon. On turn 1 your ATTACK was blocked"},
		{fight + "'Knucklebur'", "wasted <= 0", plan("TAG"), "1 Waste no move. On turn 1 you chose TAG, with no partner"},
		{fight + "'Knucklebur'", "heals <= 1", plan("HEAL"), "3 Use at most 1 HEAL. On turn 3 you chose HEAL."},
	} {
		m := read(t, fmt.Sprintf("format = %q\nversion = 1\ntitle = 't'\ngoal = 'g'\nstart = 's'\n%s\n[[star]]\ngoal = 'g'\nexpect = ['%s']\n[[situation]]", format, test.setup, test.expect))
		got := ""
		if f := check(t, m, test.answer).Failure; f != nil {
			got = fmt.Sprint(f.Turn, " ", f.Expected, " ", f.Happened)
		}
		if !strings.HasPrefix(got, test.want) || (got == "") != (test.want == "") {
			t.Errorf("%s, by %s:\n got %s\nwant %s", test.expect, test.answer.Name, got, test.want)
		}
	}
}

func TestAMistakeInAFileIsNamed(t *testing.T) {
	text := sample(t)
	padded := func(size int) string { return strings.Repeat("#", size-len(text)-1) + "\nformat" }
	listed := func(count int, item string) string { return strings.Repeat(item+",", count) }
	for _, test := range []struct{ old, new, want string }{
		{"format", padded(MaxBytes), ""},
		{"format", padded(MaxBytes + 1), "over 64 KB"},
		{"star = 2", fmt.Sprint("seeds = ", MaxCases-1), ""},
		{"star = 2", fmt.Sprint("seeds = ", MaxCases), "situation 2: the situations' seeds must come to between 1 and 50"},
		{"star = 2", "seeds = -1", "between 1 and 50"},
		{"hints = [", "hints = [" + listed(MaxHints-2, "'h'"), ""},
		{"hints = [", "hints = [" + listed(MaxHints-1, "'h'"), "over 10 hints"},
		{`["win"]`, "[" + listed(MaxExpects, "'win'") + "]", ""},
		{`["win"]`, "[" + listed(MaxExpects+1, "'win'") + "]", "over 20"},
		{"hints = [", "hints = " + strings.Repeat("[", 60_000), "line "},
		{"botarena-mission", "other", "not a mission"},
		{"version = 1", "version = 2\nlater = true", "newer Bot Arena"},
		{"hints", "hint", `line 6: a mission has no key called "hint"`},
		{`"Past the guard"`, "“Past the guard”", "line 4: it has a word processor's quote"},
		{"game = ", "game =\u00a0", "line 3: it has a word processor's quote or space"},
		{`"rocket"`, `"Rocket"`, ""},
		{"Past", "Pa\xf1st", "UTF-8"},
		{"star = 2", `star = "two"`, "line 35: this is the wrong kind of value"},
		{`"rocket"`, `"chess"`, "must be rocket or digiwar"},
		{`title = "Past the guard"`, "", "needs a title"},
		{"star = 2", "star = 3", "star must be from 1 to 2"},
		{"star = 2", "stats = '1'", "Rocket Bots has no partner"},
		{"star = 2", "settings = { clock = 5 }", `no setting called "clock"`},
		{`opponent = "Guard"`, "", "situation 1: it has no opponent"},
		{"hits >= 1", "hits > 1", `"hits > 1" is none of`},
		{"hits >= 1", "heals >= 1", "not one of this game's measures: crashes, dropped, hits"},
		{`expect = ["hits >= 1", "losses <= 1"]`, "", "nothing is expected"},
	} {
		_, err := Read(games.All(), []byte(strings.Replace(text, test.old, test.new, 1)))
		if (err == nil) != (test.want == "") || !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%.40q: got %v, want %q", test.new, err, test.want)
		}
	}
}

func TestAReviewTellsTheAuthorWhatAPupilWouldMeet(t *testing.T) {
	text := sample(t)
	if _, err := read(t, strings.Replace(text, `"Sniper"`, `"Snipper"`, 1)).Review(); !strings.Contains(fmt.Sprint(err), "Sniper") {
		t.Errorf("a misspelt opponent gives %v", err)
	}
	m := read(t, strings.Replace(text, "curSlot = 1", "curSlot = 0", 1))
	m.Answer = m.Start
	warnings, err := m.Review()
	if err != nil || len(warnings) != 2 || !slices.Contains(warnings, "Its start passes already.") || !strings.Contains(warnings[1], "misses star 2") {
		t.Error(warnings, err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample(f))
	blocked, _ := files.ReadFile("digiwar/09-blocked.toml")
	f.Add(string(blocked))
	f.Fuzz(func(t *testing.T, text string) {
		m, err := Read(games.All(), []byte(text))
		if err != nil {
			return
		}
		verdict, err := m.Check(roster.Pick{Name: m.game.BuiltIns()[0].Name})
		if err == nil && (verdict.Failure == nil) != (verdict.Stars == len(m.Stars)) {
			t.Errorf("got %+v", verdict)
		}
	})
}
