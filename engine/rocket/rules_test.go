package rocket_test

import (
	"strings"
	"testing"

	"botarena/engine/match"
	"botarena/engine/rocket"
)

func shotsOf(t *testing.T, text string) (shots []rocket.Shot) {
	for field := range strings.FieldsSeq(text) {
		shot, err := rocket.ParseShot(field)
		if err != nil {
			t.Fatal(err)
		}
		shots = append(shots, shot)
	}
	return shots
}

func duel(t *testing.T, rules rocket.Rules, bottom, top string) *rocket.Replay {
	return replayOf(t, rocket.Play(rules, 1, scripted("B", shotsOf(t, bottom)), scripted("T", shotsOf(t, top))))
}

func TestRules(t *testing.T) {
	const standard, classic = rocket.Standard, rocket.Classic
	patrol := "1:0" + strings.Repeat("04", 60)
	for _, rule := range []struct {
		name        string
		rules       rocket.Rules
		bottom, top string
		boards      map[int]string // by turn
	}{
		{"a one-move path burns on turns 2 to 6", standard, "1:0", "",
			map[int]string{1: "111 111 ^7,0", 2: "111 111 X7,0", 6: "111 111 X7,0", 7: "111 111"}},
		{"the top bot's world is turned round", standard, "", "0:12", map[int]string{1: "111 111 v7,8", 2: "111 111 v6,8"}},
		{"ten moves wreck the slot that fires from there", standard, "0:0000000000", "", map[int]string{9: "111 111 ^6,8", 10: "111 110 X6,9"}},
		{"an empty path destroys its own slot", standard, "2:", "", map[int]string{1: "110 111 X8,-1"}},
		{"a first move sideways destroys a neighbour", standard, "1:6", "", map[int]string{1: "011 111 X6,-1"}},
		{"a wrecked slot cannot fire", standard, "1: 1:0", "", map[int]string{3: "101 111 X7,-1"}},
		{"leaving the field leaves no explosion", standard, "0:6 1:4", "", map[int]string{1: "111 111", 3: "111 111"}},
		{"an invalid direction explodes in place", standard, "1:08", "", map[int]string{2: "111 111 X7,0"}},
		{"rockets on one tile explode", standard, "1:0000000000", "1:0000000000",
			map[int]string{5: "111 111 X7,4", 9: "111 111 X7,4", 10: "111 111"}},
		{"a side's own rockets collide too", standard, "1:0040 1:00", "", map[int]string{3: "111 111 X7,0"}},
		{"rockets that swap tiles pass", standard, "1:7200000", "1:0000000000",
			map[int]string{5: "111 111 ^7,3 v7,4", 6: "111 111 v7,3 ^7,4"}},
		{"a new explosion starts the count again", standard, "1:0 - 1:000", "", map[int]string{9: "111 111 X7,0", 10: "111 111"}},
		{"fuel lasts 100 moves", standard, patrol, "", map[int]string{100: "111 111 ^7,1", 101: "111 111 X7,1"}},

		{"fuel lasts 51 moves", classic, patrol, "", map[int]string{51: "111 111 ^7,0", 52: "111 111 X7,0"}},
		{"an explosion shows for 6 turns", classic, "1:0", "", map[int]string{2: "111 111 X7,0", 7: "111 111 X7,0", 8: "111 111"}},
		{"a collision shows for 7", classic, "1:0000000000", "1:0000000000", map[int]string{11: "111 111 X7,4", 12: "111 111"}},
		{"a hit on the top row wrecks the mirrored slot, and leaves no explosion", classic, "0:0000000000", "", map[int]string{10: "111 011"}},
		{"leaving by the lower left is no crash", classic, "0:76666666", "", map[int]string{6: "111 111 ^0,0", 7: "111 111"}},
	} {
		t.Run(string(rule.rules)+"/"+rule.name, func(t *testing.T) {
			replay := duel(t, rule.rules, rule.bottom, rule.top)
			for turn, want := range rule.boards {
				if got := replay.Frames[turn].String(); got != want {
					t.Errorf("turn %d is %q, want %q", turn, got, want)
				}
			}
		})
	}
}

func TestHowADuelEnds(t *testing.T) {
	for _, want := range []struct {
		rules       rocket.Rules
		bottom, top string
		turns       int
		score       [2]int
		headline    string
	}{
		{rocket.Standard, "", "", 200, [2]int{3, 3}, "A draw, 3–3"},
		{rocket.Classic, "", "0:", 199, [2]int{4, 2}, "B wins 4–2"},
		{rocket.Standard, "0: 1: 2:", "1:", 5, [2]int{1, 5}, "T wins 5–1"},
		{rocket.Standard, "0: 1: 2:", "0: 1: 2:", 5, [2]int{3, 3}, "A draw, 3–3"},
	} {
		replay := duel(t, want.rules, want.bottom, want.top)
		if got, headline := replay.Record, replay.Story().Headline; got.Turns != want.turns || got.Score != want.score || headline != want.headline {
			t.Errorf("%+v: got %v after %d turns, %q", want, got.Score, got.Turns, headline)
		}
	}
}

func TestAnExplosionCountsDownToOne(t *testing.T) {
	for rules, first := range map[rocket.Rules]int{rocket.Standard: 5, rocket.Classic: 6} {
		for i, frame := range duel(t, rules, "1:0", "").Frames[2 : 2+first] {
			if got := frame.Tiles[0].TurnsLeft; got != first-i {
				t.Errorf("%s, turn %d: %d turns left, want %d", rules, 2+i, got, first-i)
			}
		}
	}
}

type botFunc func(*rocket.View) rocket.Shot

func (f botFunc) Fire(view *rocket.View) rocket.Shot { return f(view) }

func entrantOf(f botFunc) rocket.Entrant {
	return rocket.Entrant{Name: "probe", New: func(*match.Seat) rocket.Bot { return f }}
}

func TestWhatTheTopBotSees(t *testing.T) {
	for rules, want := range map[rocket.Rules]string{rocket.Standard: "^X", rocket.Classic: "^\x00"} {
		var seen []byte
		calls := 0
		rocket.Play(rules, 1, scripted("B", shotsOf(t, "0:0")), entrantOf(func(view *rocket.View) rocket.Shot {
			if calls++; calls == 2 {
				seen = []byte{byte(view.At(6, 1)), byte(view.At(8, 8))}
			}
			return rocket.Fire(0, "000")
		}))
		if string(seen) != want {
			t.Errorf("%s: saw %q, want %q", rules, seen, want)
		}
	}
}

func TestClassicWrapsOnlyTheTopBotsDirections(t *testing.T) {
	for rules, want := range map[rocket.Rules][2]string{rocket.Standard: {"38888", "38888"}, rocket.Classic: {"38888", "31748"}} {
		var got [2]string
		probe := func(side int) rocket.Entrant {
			return entrantOf(func(view *rocket.View) rocket.Shot {
				got[side] = string([]byte{view.Direction(3), view.Direction(9), view.Direction(-1), view.Direction(-12), view.Direction(-5)})
				return rocket.Shot{}
			})
		}
		if rocket.Play(rules, 1, probe(0), probe(1)); got != want {
			t.Errorf("%s: %q, want %q", rules, got, want)
		}
	}
}

func TestASlotOutOfRangeLosesTheShot(t *testing.T) {
	side := rocket.Play(rocket.Standard, 1, scripted("B", []rocket.Shot{{}, rocket.Fire(3, "0"), rocket.Fire(-1, "0")}), scripted("T", nil)).Sides[0]
	if side.Shots[1].Fired || side.Shots[2].Fired || len(side.Notes) != 2 || side.Notes[0].Turn != 3 || !strings.Contains(side.Notes[0].Fault.Message, "no slot 3") {
		t.Errorf("shots %v, notes %+v", side.Shots[:3], side.Notes)
	}
}

func TestARecordKeeps128DirectionsAndEndsAtAnInvalidOne(t *testing.T) {
	long := "0" + strings.Repeat("04", 100)
	shots := rocket.Play(rocket.Standard, 1, scripted("B", []rocket.Shot{rocket.Fire(0, long), rocket.Fire(2, "0190")}), scripted("T", nil)).Sides[0].Shots
	if shots[0].Path != long[:128] || shots[1].Path != "018" {
		t.Errorf("recorded %v", shots[:2])
	}
}

func TestPreview(t *testing.T) {
	for shot, want := range map[string]struct {
		fate  rocket.Fate
		ended int
		at    rocket.Point
	}{
		"1:00":           {rocket.Spent, 3, rocket.Point{X: 7, Y: 1}},
		"1:000000000000": {rocket.HitSlot, 10, rocket.Point{X: 7, Y: 9}},
		"2:2":            {rocket.LeftField, 1, rocket.Point{X: 9, Y: -1}},
	} {
		got := rocket.Preview(rocket.Standard, rocket.Bottom, shotsOf(t, shot)[0])
		if got.Fate != want.fate || got.Ended != want.ended || got.At(got.Ended) != want.at {
			t.Errorf("%s: %+v, want %+v", shot, got, want)
		}
	}
}

func TestTwoSlotsFallingAtOnceAreOneKeyMoment(t *testing.T) {
	key := duel(t, rocket.Standard, "0:0000000000", "0:0000000000").Story().Turns[10].Key
	if want := "B destroys T's slot 2! T destroys B's slot 2!"; key == nil || key.Text != want || key.Side != match.Nobody {
		t.Errorf("key moment %+v, want %q", key, want)
	}
}

func TestTheTextBoardSaysWhoLeads(t *testing.T) {
	story := duel(t, rocket.Standard, "0:0000000000", "-").Story()
	lines := strings.Split(story.Turns[10].Board, "\n")
	for row, want := range map[int]string{0: story.Sides[rocket.Top] + ": 2", rocket.Rows + 1: story.Sides[rocket.Bottom] + ": 4"} {
		if !strings.HasSuffix(lines[row], want) {
			t.Errorf("row %d is %q, want it to end in %q", row, lines[row], want)
		}
	}
}

func TestTheLogsArrowsPointAsThePictureDoes(t *testing.T) {
	lines := duel(t, rocket.Standard, "0:012", "0:012").Story().Turns[1].Lines
	for side, want := range [2]string{rocket.Bottom: "3 moves: ↑↗→", rocket.Top: "3 moves: ↓↙←"} {
		if got := lines[side].Detail; got != want {
			t.Errorf("side %d's path is %q, want %q", side, got, want)
		}
	}
}
