package direct

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"botarena/bots/digimons"
	"botarena/bots/rocketbots"
	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/engine/rocket"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func duelOf(rules rocket.Rules, bottom, top string) *rocket.Replay {
	bot := func(name string) rocket.Entrant { return must(roster.RocketBot(roster.Pick{Name: name})) }
	return must(rocket.Play(rules, 1, bot(bottom), bot(top)).Replay())
}

// fightOf takes four digimons as "NAME" or "NAME@STATS".
func fightOf(settings digiwar.Settings, picks ...string) *digiwar.Replay {
	fight := digiwar.Fight{Settings: settings, Seed: 1}
	for i, pick := range picks {
		name, stats, _ := strings.Cut(pick, "@")
		fight.Teams[i/2].Digimons[i%2] = must(roster.Digimon(roster.Pick{Name: name, Stats: stats}))
	}
	return must(digiwar.Play(fight).Replay())
}

func directDuel(replay *rocket.Replay) Story {
	return Direct(replay.Story(), ReadDuel(replay, replay.Story()))
}

func directFight(replay *digiwar.Replay) Story {
	return Direct(replay.Story(), ReadFight(replay, replay.Story()))
}

func builtInDuels() (replays []*rocket.Replay) {
	for i, bottom := range rocketbots.Published() {
		for j, top := range rocketbots.Published() {
			replays = append(replays, duelOf([]rocket.Rules{rocket.Standard, rocket.Classic}[(i+j)%2], bottom.Name, top.Name))
		}
	}
	return replays
}

func builtInFights() (replays []*digiwar.Replay) {
	all := digimons.BuiltIn()
	for i := range 3 * len(all) {
		name := func(step int) string { return all[(i+step*(1+i/len(all)))%len(all)].Name }
		replays = append(replays, fightOf(digiwar.DefaultSettings(), name(0), name(1), name(2), name(3)))
	}
	return replays
}

func secondsOf(cut []Shot) (seconds float64) {
	for _, shot := range cut {
		seconds += shot.Seconds
	}
	return seconds
}

// speedAt is how fast a cut plays a turn, and 0 if it leaves the turn out.
func speedAt(cut []Shot, turn int) float64 {
	for _, shot := range cut {
		if middle := float64(turn) - 0.9; shot.From <= middle && middle < shot.To {
			return shot.Speed
		}
	}
	return 0
}

// holding is a flight plan that holds its fire for so many shots after the ones given.
func holding(shots string, holds int) string { return shots + strings.Repeat(",-", holds) }

const straight = "0000000000"

func TestADuelSettledByTurn45TakesUnder28Seconds(t *testing.T) {
	lateHit := duelOf(rocket.Standard, holding(holding("plan:-", 16)+",0:"+straight, 100), "plan:1:00")
	checked := 0
	for _, replay := range append(builtInDuels(), lateHit) {
		story := directDuel(replay)
		if len(story.Turns) < 200 || slices.ContainsFunc(story.Turns[46:], func(c match.Chapter) bool { return c.Key != nil }) {
			continue
		}
		checked++
		if paced, whole := secondsOf(story.Cuts.Paced), secondsOf(story.Cuts.Whole); paced >= 28 || whole < 51 {
			t.Errorf("%v takes %.1f s, and %.1f s whole", story.Sides, paced, whole)
		}
	}
	if checked < 50 {
		t.Errorf("only %d duels were settled early", checked)
	}
}

func TestEveryCutRunsForwardToTheResultAndHurriesNoKeyMoment(t *testing.T) {
	var stories []Story
	for _, replay := range builtInDuels() {
		stories = append(stories, directDuel(replay))
	}
	for _, replay := range builtInFights() {
		stories = append(stories, directFight(replay))
	}
	for _, story := range stories {
		last := len(story.Turns) - 1
		for name, cut := range map[string][]Shot{"whole": story.Cuts.Whole, "paced": story.Cuts.Paced, "highlights": story.Cuts.Highlights} {
			at := 0.0
			for _, shot := range cut {
				if shot.From < at || shot.From > at && name != "highlights" || shot.To <= shot.From || shot.Speed > 1 && shot.Sign == "" {
					t.Fatalf("%v, %s: %+v follows moment %v", story.Sides, name, shot, at)
				}
				at = shot.To
			}
			if at != float64(last) {
				t.Errorf("%v, %s ends at %v of %d", story.Sides, name, at, last)
			}
			for turn, chapter := range story.Turns {
				if chapter.Key != nil && chapter.Key.Kind != "heal" && speedAt(cut, turn) != 1 {
					t.Errorf("%v, %s plays turn %d at %v×", story.Sides, name, turn, speedAt(cut, turn))
				}
			}
		}
		if want := float64(last)*story.TurnSeconds + 2; math.Abs(secondsOf(story.Cuts.Whole)-want) > 1e-9 {
			t.Errorf("%v takes %v s whole, want %v", story.Sides, secondsOf(story.Cuts.Whole), want)
		}
		if story.Winner != nil && (len(story.Cuts.Decider) == 0 || story.Cuts.Decider[0].Speed >= 1) {
			t.Errorf("%v has the decider %+v", story.Sides, story.Cuts.Decider)
		}
	}
}

func TestThePaceSlowsForAThreatWhetherOrNotItLands(t *testing.T) {
	// The shot of turn 101 would land on turn 110. In one duel a fire is waiting for it on turn 109.
	attack := holding(holding("plan:-", 49)+",1:"+straight, 50)
	lands := directDuel(duelOf(rocket.Standard, attack, "plan:-"))
	stopped := directDuel(duelOf(rocket.Standard, attack, holding(holding("plan:-", 52)+",1:0", 50)))
	quiet := directDuel(duelOf(rocket.Standard, "plan:-", "plan:-"))
	if lands.Turns[110].Key == nil || stopped.Winner != nil {
		t.Fatalf("the duels end %q and %q", lands.Headline, stopped.Headline)
	}
	for turn := 1; turn <= 110; turn++ {
		speed := speedAt(lands.Cuts.Paced, turn)
		if other := speedAt(stopped.Cuts.Paced, turn); other != speed {
			t.Errorf("turn %d plays at %v× before a hit, and %v× before a save", turn, speed, other)
		}
		if turn >= 106 && speed != 1 || turn > 20 && turn < 106 && (speed <= 2 || speed != speedAt(quiet.Cuts.Paced, turn)) {
			t.Errorf("turn %d plays at %v×, and at %v× in a duel with no hit", turn, speed, speedAt(quiet.Cuts.Paced, turn))
		}
	}
}

func TestNoTurnsTensionDependsOnALaterTurn(t *testing.T) {
	for _, replay := range builtInDuels()[:48] {
		// From turn 31 on nobody fires, and so what was going to be stopped may land.
		var plans [2]string
		for side, played := range replay.Record.Sides {
			var shots []string
			for _, shot := range played.Shots[:min(15, len(played.Shots))] {
				shots = append(shots, fmt.Sprint(shot))
			}
			plans[side] = holding("plan:"+strings.Join(shots, ","), 85)
		}
		whole, other := duelTension(replay), duelTension(duelOf(replay.Record.Rules, plans[0], plans[1]))
		if same := min(31, len(whole)); !slices.Equal(whole[:same], other[:same]) {
			t.Errorf("%v: %v, but with another future %v", replay.Story().Sides, whole[:same], other[:same])
		}
	}
	for _, replay := range builtInFights() {
		half := *replay
		half.Turns = replay.Turns[:len(replay.Turns)/2]
		if got := fightTension(&half); !slices.Equal(got, fightTension(replay)[:len(got)]) {
			t.Errorf("the first half of a fight depends on its second: %v", got)
		}
	}
}

func TestThreatsThatNeverLandCannotHoldALullUp(t *testing.T) {
	pace := Pace{AfterThreat: 3, FalseAlarms: 20, Speed: 6}
	speeds := pace.speeds(slices.Repeat([]Tension{Threat}, 200))
	if hurried := slices.Index(speeds, 6); hurried < 15 || hurried > 25 || slices.Contains(speeds[hurried:], 1) {
		t.Errorf("the speeds are %v", speeds)
	}
}

func TestAHealingStalemateIsHurriedAndASlugfestIsNot(t *testing.T) {
	const mender = "plan:ATTACK,HEAL@200,0,20,0,0,0,0"
	stalemate := directFight(fightOf(digiwar.DefaultSettings(), mender, mender, mender, mender))
	if paced, whole := secondsOf(stalemate.Cuts.Paced), secondsOf(stalemate.Cuts.Whole); paced > 25 || whole != 62 {
		t.Errorf("a stalemate takes %v s, and %v s whole", paced, whole)
	}
	slugfest := directFight(fightOf(digiwar.DefaultSettings(), "Knucklebur", "Knucklebur", "Knucklebur", "Knucklebur"))
	if paced, whole := secondsOf(slugfest.Cuts.Paced), secondsOf(slugfest.Cuts.Whole); paced != whole {
		t.Errorf("a slugfest takes %v s, and %v s whole", paced, whole)
	}
}

func TestADuelsClosingSentenceAndDecider(t *testing.T) {
	for _, c := range []struct{ bottom, top, why, decider string }{
		{"plan:-", "plan:-", "Nobody won, because neither bot fired.", ""},
		{"plan:1:0", "plan:-", "Nobody won, because no slot fell to the 100 rockets fired (99 flew into fire).", ""},
		{"plan:0:" + straight, "plan:0:" + straight, "Nobody won, because each bot lost 1 slot, the last on turn 10.", "slot 2 on turn 10."},
		{"plan:0:" + straight, "plan:-", "plan (bottom) won by getting 1 rocket through, while plan (top) never fired.",
			"plan (bottom) fires from slot 0 on turn 1, and destroys plan (top)'s slot 2 on turn 10."},
		{"plan:-", "plan:0:,1:,2:", "plan (bottom) won because plan (top) destroyed 3 of its own slots.", "destroys its own slot 2 on turn 5."},
		{holding("plan:0:"+straight+",1:"+straight, 98), holding("plan:0:3", 99),
			"plan (bottom) won by getting 2 rockets through, while plan (top) scored with none of its 1 (1 left the field).", "slot 2 on turn 10."},
	} {
		story := directDuel(duelOf(rocket.Standard, c.bottom, c.top))
		caption := ""
		for _, shot := range story.Cuts.Decider {
			caption = shot.Caption
		}
		if !strings.HasPrefix(story.Why, c.why) || !strings.HasSuffix(caption, c.decider) || (caption == "") != (c.decider == "") {
			t.Errorf("%.30s v %.30s:\n%s\n%s", c.bottom, c.top, story.Why, caption)
		}
	}
}

func TestAFightsClosingSentenceAndDecider(t *testing.T) {
	const idle, down = "plan:TAG@100,0,0,0,0,0,0", "plan:HEAL@0,0,0,0,0,0,0"
	for _, c := range []struct{ a1, a2, b1, why, decider string }{
		{down, down, down, "Nobody won, because both teams ended on exactly 0 HP.", ""},
		{idle, down, down, "Team A won mainly by starting with more health, 100 HP to 0.", ""},
		{"plan:ATTACK@100,0,300,0,0,0,0", down, idle, "Team A won mainly by doing more damage, 100 HP to 0.", "The last move, on turn 7: plan 1 (Team A) hits plan 1 (Team B) for 30. No accuracy to roll: a plain 30."},
		{"plan:HEAL@90,50,0,0,0,0,0", down, idle, "Team A won mainly by healing more, 110 HP to 0.", "Ahead for good, on turn 1: "},
		{"plan:MATTACK@50,0,0,0,0,0,0", idle, "plan:TAG@200,0,0,0,0,0,0", "Team A won mainly by regaining more on the bench, 60 HP to 0.", ""},
		{"plan:ATTACK@100,0,100,0,100,0,100", down, "plan:ATTACK@30,0,50,0,0,0,0",
			"Team A won mainly by starting with more health, 100 HP to 30, and blocked 2 of 2 blows.", "−10 HP → 0."},
		{"plan:ATTACK@30,0,100,0,100,0,100", down, "plan:ATTACK@30,0,50,0,0,0,0",
			"Team A won mainly by doing more damage, 30 HP to 0, and blocked 2 of 2 blows.", "on turn 5: "},
	} {
		story := directFight(fightOf(digiwar.DefaultSettings(), c.a1, c.a2, c.b1, down))
		caption := ""
		for _, shot := range story.Cuts.Decider {
			caption = shot.Caption
		}
		if story.Why != c.why || !strings.Contains(caption, c.decider) || (caption == "") != (c.decider == "") {
			t.Errorf("%s v %s:\n%s\n%s", c.a1, c.b1, story.Why, caption)
		}
	}
}

func TestAReplayHoldsItsBlowUntilTheSumCanBeRead(t *testing.T) {
	for _, replay := range builtInFights() {
		cut := directFight(replay).Cuts.Decider
		if len(cut) == 0 {
			continue
		}
		if seconds := secondsOf(cut); seconds < 3 || seconds > mostReadingSeconds+1e-9 {
			t.Errorf("%q is shown for %v s", cut[0].Caption, seconds)
		}
		for i, shot := range cut[1:] {
			if shot.From != cut[i].To {
				t.Errorf("%+v follows %+v", shot, cut[i])
			}
		}
	}
}

func TestAFightsChartIsEachTeamsHP(t *testing.T) {
	const down = "plan:HEAL@0,0,0,0,0,0,0"
	chart := directFight(fightOf(digiwar.DefaultSettings(), "plan:ATTACK@50,0,100,0,0,0,0", down, "plan:HEAL@14,0,0,0,0,0,0", down)).Chart
	if !slices.Equal(chart.Lines[0], []float64{50, 50, 50, 50}) || !slices.Equal(chart.Lines[1], []float64{14, 4, 5, 0}) {
		t.Errorf("got %v", chart)
	}
}

func TestAGameWithNoReadingJustPlays(t *testing.T) {
	story := match.NewStory([2]string{"a", "b"}, [2]string{"", ""}, 3)
	story.TurnSeconds, story.Reason = 1, "It was higher."
	directed := Direct(story, Reading{})
	if secondsOf(directed.Cuts.Paced) != 5 || secondsOf(directed.Cuts.Highlights) != 3 || directed.Why != story.Reason || directed.Limit != 3 {
		t.Errorf("got %+v", directed)
	}
}
