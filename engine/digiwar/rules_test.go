package digiwar

import (
	"fmt"
	"strings"
	"testing"

	"botarena/engine/match"
	"botarena/engine/rng"
)

type forcedDice []int

func (d *forcedDice) IntN(n int) int {
	roll := (*d)[0]
	if *d = (*d)[1:]; roll >= n {
		panic(fmt.Sprintf("a die of %d faces cannot roll %d", n, roll))
	}
	return roll
}

func TestBudget(t *testing.T) {
	for keyed, want := range map[Points]Points{
		{200, 50, 100, 0, 50, 50, 100}: {200, 50, 100, 0, 50, 0, 0},
		{390, 20, 5, 0, 0, 0, 0}:       {390, 10, 0, 0, 0, 0, 0},
		{999, 0, 0, 0, 0, 0, 1}:        {400},
		{1, 2, 3, 4, 5, 6, 379}:        {1, 2, 3, 4, 5, 6, 379},
	} {
		if got := keyed.Counted(); got != want {
			t.Errorf("%v counts as %v, want %v", keyed, got, want)
		}
	}
	for rules, want := range map[Rules]string{Standard: "{200 50 10 0.5 4.5 0 0}", Literal: "{200 200 10 0.5 4.5 0 0}"} {
		if got := fmt.Sprint(Points{200, 50, 100, 5, 50, 50, 100}.Stats(rules)); got != want {
			t.Errorf("%s stats are %s, want %s", rules, got, want)
		}
	}
}

func TestParsePointsNamesTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"1,2,3":               "has 3",
		"1,-2,3,4,5,6,7":      "MP cannot be negative",
		"1, ,3,4,5,6,7":       "MP is empty",
		"1,2,x,4,5,6,7":       `physical attack must be a whole number from 0 to 1000000, not "x"`,
		"1,2,3,4,5,6,1000001": "defence accuracy must be",
	} {
		if _, err := ParsePoints(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", text, err, want)
		}
	}
}

func TestDamage(t *testing.T) {
	for _, c := range []struct {
		attack, accuracy, roll int
		want                   string
	}{
		{100, 50, 30, "11.34"}, {100, 0, 0, "10"}, {100, 50, 0, "8.34"}, {100, 50, 50, "13.34"},
		{1, 1, 0, "0.1"}, {50, 350, 0, "0"}, {0, 50, 50, "0"}, {100, 300, 300, "30"},
	} {
		stats := Points{2: c.attack, 5: c.accuracy}.Stats(Standard)
		if got := stats.Damage(c.roll).String(); got != c.want {
			t.Errorf("%+v: %s", c, got)
		}
	}
}

func TestBlocks(t *testing.T) {
	for _, c := range []struct {
		rules         Rules
		defence, roll int // against 10 damage, with a defence accuracy of 40
		blocked       bool
	}{
		{Standard, 101, 39, true}, {Standard, 101, 40, false}, {Standard, 100, 0, false},
		{Literal, 99, 41, true}, {Literal, 99, 100, true}, {Literal, 99, 40, false}, {Literal, 100, 41, false},
	} {
		settings := DefaultSettings()
		settings.Rules = c.rules
		ring := newRing(settings, [2][2]Points{{{50, 0, 100}}, {{0: 50, 4: c.defence, 6: 40}}}, &forcedDice{0, c.roll})
		effect := ring.apply(0, Attack)
		if hp, want := ring.position().HP[1][0].String(), map[bool]string{true: "50", false: "40"}[c.blocked]; effect.Blocked != c.blocked || hp != want {
			t.Errorf("%+v: blocked %v, leaving %s HP", c, effect.Blocked, hp)
		}
	}
}

type moveFunc func(*View) Answer

func (f moveFunc) Move(view *View) Answer { return f(view) }

func answering(points Points, f moveFunc) Entrant {
	return Entrant{Name: "mon", Points: points, New: func(*match.Seat, Stats) Digimon { return f }}
}

func always(move Move, points Points) Entrant {
	return answering(points, func(*View) Answer { return Answer{Move: move} })
}

func fightOf(a1, a2, b1, b2 Entrant) Fight {
	return Fight{Settings: DefaultSettings(), Teams: [2]Team{{Digimons: [2]Entrant{a1, a2}}, {Digimons: [2]Entrant{b1, b2}}}}
}

func replayOf(t *testing.T, fight Fight) *Replay {
	t.Helper()
	replay, err := Play(fight).Replay()
	if err != nil {
		t.Fatal(err)
	}
	if unrecorded := Score(fight); describe(unrecorded) != describe(replay.Record.Outcome) {
		t.Errorf("%s without a record, %s with one", describe(unrecorded), describe(replay.Record.Outcome))
	}
	return replay
}

func describe(outcome Outcome) string {
	winner := "tie"
	if outcome.Winner != nil {
		winner = teamLetters[*outcome.Winner]
	}
	return fmt.Sprint(winner, " ", outcome.Reason, " ", outcome.Turns)
}

var (
	idle = always(NoMove, Points{100})
	dead = always(Attack, Points{})
)

func TestTurns(t *testing.T) {
	for _, c := range []struct {
		name  string
		fight Fight
		turn  int
		want  string // HP, MP and who is active
	}{
		{"only the team on turn regenerates", fightOf(idle, idle, idle, idle), 1, "{[[100 101] [100 100]] [[1 2] [0 0]] [0 0]}"},
		{"the dead gain nothing", fightOf(idle, dead, idle, idle), 3, "{[[100 0] [100 101]] [[2 0] [1 2]] [0 0]}"},
		{"one given 0 HP never starts", fightOf(idle, idle, dead, idle), 0, "{[[100 100] [0 100]] [[0 0] [0 0]] [0 1]}"},
		{"a spell with just enough MP", fightOf(always(MagicAttack, Points{9, 4, 0, 50}), dead, idle, dead), 1, "{[[9 0] [95 0]] [[0 0] [0 0]] [0 0]}"},
		{"a spell without it drains the MP", fightOf(always(MagicAttack, Points{9, 4, 0, 51}), dead, idle, dead), 1, "{[[9 0] [100 0]] [[0 0] [0 0]] [0 0]}"},
		{"a heal has no ceiling", fightOf(always(Heal, Points{300, 100}), dead, idle, dead), 1, "{[[401 0] [100 0]] [[0 0] [0 0]] [0 0]}"},
		{"a tag swaps", fightOf(always(Tag, Points{9}), idle, idle, dead), 1, "{[[9 101] [100 0]] [[1 2] [0 0]] [1 0]}"},
		{"a tag with a dead partner is wasted", fightOf(always(Tag, Points{9}), dead, idle, dead), 1, "{[[9 0] [100 0]] [[1 0] [0 0]] [0 0]}"},
		{"HP stops at 0, and the partner steps in on its own turn", fightOf(always(Attack, Points{9, 0, 300}), dead, always(Heal, Points{5}), idle), 2, "{[[9 0] [0 100]] [[1 0] [0 1]] [0 1]}"},
	} {
		if got := fmt.Sprint(replayOf(t, c.fight).At(c.turn)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestOutcomes(t *testing.T) {
	with := func(fight Fight, change func(*Fight)) Fight {
		change(&fight)
		return fight
	}
	thinking := func(answer Answer) Fight {
		answer.Move = Attack
		return fightOf(answering(Points{50, 0, 250}, func(*View) Answer { return answer }), dead, idle, dead)
	}
	sturdier := fightOf(idle, idle, always(NoMove, Points{101}), idle)
	for want, fights := range map[string][]Fight{
		"A knockout 7":   {thinking(Answer{}), thinking(Answer{Steps: 2_000_000, SetupSteps: 5_000_000})},
		"A knockout 8":   {with(thinking(Answer{}), func(f *Fight) { f.First = 1 })},
		"B knockout 0":   {fightOf(dead, dead, idle, dead)},
		"tie knockout 0": {fightOf(dead, dead, dead, dead)},
		"B time 120":     {sturdier},
		"B time 6":       {with(sturdier, func(f *Fight) { f.Settings.ClockMillis, f.Settings.TurnMillis = 2000, 300 })},
		"tie time 120":   {fightOf(idle, idle, idle, idle), with(sturdier, func(f *Fight) { f.Settings.TieOnTime = true })},
		"B loop 119":     {thinking(Answer{Steps: 2_000_001})},
		"B loop 1": {thinking(Answer{Steps: 120_000_000}), thinking(Answer{SetupSteps: 120_000_000}), thinking(Answer{OutOfMemory: true}),
			with(thinking(Answer{Steps: 60_000}), func(f *Fight) { f.Settings.StepsPerSecond = 1000 })},
	} {
		for i, fight := range fights {
			replay := replayOf(t, fight)
			if got := describe(replay.Record.Outcome); got != want {
				t.Errorf("fight %d: %s, want %s", i+1, got, want)
			}
			if story := replay.Story(); len(story.Turns) != len(replay.Turns)+1 || story.Reason == "" {
				t.Errorf("%s: the story has %d turns and the reason %q", want, len(story.Turns), story.Reason)
			}
		}
	}
}

func TestAStuckTeamsResultSaysWhatRanOut(t *testing.T) {
	for want, kind := range map[string]match.FaultKind{"thinking time": match.FaultSteps, "memory": match.FaultMemory} {
		answer := Answer{Steps: 120_000_000, OutOfMemory: kind == match.FaultMemory}
		replay := replayOf(t, fightOf(answering(Points{50}, func(*View) Answer { return answer }), dead, idle, dead))
		replay.Record.Teams[0].Notes = []match.Note{{Turn: 1, Fault: &match.Fault{Kind: kind}}}
		if got := replay.Story().Reason; !strings.HasSuffix(got, "used up its "+want+" on turn 1.") {
			t.Errorf("%s: the reason is %q", want, got)
		}
	}
}

func TestWhatADigimonIsTold(t *testing.T) {
	for live, want := range map[bool]string{false: "90 1 false 0", true: "90 1 true 7"} {
		var told []string
		fight := fightOf(answering(Points{50, 5, 100}, func(view *View) Answer {
			stats, fresh := view.LiveStats()
			told = append(told, fmt.Sprint(view.OpponentHP(), view.OpponentMP(), fresh, stats.MP))
			return Answer{Move: Attack}
		}), dead, idle, idle)
		fight.Settings.LiveStats = live
		if Score(fight); told[1] != want {
			t.Errorf("live stats %v: told %q, want %q", live, told[1], want)
		}
	}
}

func TestSettingsJustInsideAndOutsideTheirLimits(t *testing.T) {
	for settings, good := range map[[3]int]bool{
		{600_000, 500, 1000}: true, {600_001, 600, 1000}: false, {60_000, 50, 20_000_000}: true, {60_050, 50, 1000}: false,
		{49, 49, 1000}: false, {499, 500, 1000}: false, {500, 500, 999}: false, {500, 500, 20_000_001}: false, {}: false,
	} {
		err := Settings{Rules: Standard, ClockMillis: settings[0], TurnMillis: settings[1], StepsPerSecond: int64(settings[2])}.Check()
		if (err == nil) != good {
			t.Errorf("%v: %v", settings, err)
		}
	}
}

func TestTheTossIsFair(t *testing.T) {
	second := 0
	for seed := range rng.Seed(1000) {
		second += Toss(seed)
	}
	if second < 450 || second > 550 {
		t.Errorf("team B starts %d of 1000", second)
	}
}

func TestTheLogShowsAnAttacksRollAndSum(t *testing.T) {
	replay := replayOf(t, fightOf(always(Attack, Points{50, 0, 100, 0, 0, 50}), dead, idle, dead))
	turn := replay.Turns[0]
	want := fmt.Sprintf("Roll %d of 50: 10 × (1 + (%[1]d − 16.67) / 100) = %s. Guard roll %d had to be under its defence accuracy, 0: no block.", turn.AttackRoll, turn.Amount, turn.DefenceRoll)
	if got, _, _ := strings.Cut(replay.Story().Turns[1].Lines[1].Detail, "\n"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
