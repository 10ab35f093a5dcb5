package bosses

import (
	"os"
	"slices"
	"strings"
	"testing"

	"botarena/bots/rocketbots"
	"botarena/engine/match"
	"botarena/engine/rng"
	"botarena/engine/rocket"
	"botarena/engine/series"
)

// meanScore is a bot's, over duels that it plays from each side in turn.
func meanScore(bot, opponent rocket.Entrant, duels int) float64 {
	var arena rocket.Arena
	sum := 0
	for duel := range duels {
		side, sides := duel%2, [2]rocket.Entrant{opponent, opponent}
		sides[side] = bot
		sum += arena.Score(rocket.Standard, rng.Seed(duel), sides[0], sides[1]).Score[side]
	}
	return float64(sum) / float64(duels)
}

func called(name string) rocket.Entrant {
	all := append(RocketBots(), challengers()...)
	return all[slices.IndexFunc(all, func(bot rocket.Entrant) bool { return bot.Name == name })]
}

func TestRocketBossesGrowHarder(t *testing.T) {
	t.Parallel()
	before, field := 0.0, append(rocketbots.Published(), challengers()[:7]...)
	for _, boss := range RocketBots() {
		mean := 0.0
		for _, opponent := range field {
			mean += meanScore(boss, opponent, 6) / float64(len(field))
		}
		if mean <= before {
			t.Errorf("%s scores %.2f, and the boss before it %.2f", boss.Name, mean, before)
		}
		before = mean
	}
}

func TestFollowingTheHintOfARocketBossBeatsIt(t *testing.T) {
	t.Parallel()
	for boss, challenger := range map[string]string{
		"Portcullis": "Flanker", "Metronome": "Fencer", "Hailstorm": "Rusher",
		"Sidewinder": "Flanker", "Augur": "Dawdler", "Heron": "Fencer",
	} {
		if mean := meanScore(called(challenger), called(boss), 60); mean <= 3 {
			t.Errorf("%s scores only %.2f against %s", challenger, mean, boss)
		}
	}
}

func TestEclipseBeatsEveryChallenger(t *testing.T) {
	t.Parallel()
	for _, challenger := range challengers() {
		least := 4.5
		if challenger.Name == "Miser" {
			least = 3
		}
		mean := meanScore(called("Eclipse"), challenger, 40)
		if t.Logf("%s: %.2f", challenger.Name, mean); mean <= least {
			t.Errorf("it should score over %.1f against %s", least, challenger.Name)
		}
	}
}

// The plans in the file are the best that a hill climb has bred against it.
func TestNoBredPlanBeatsEclipse(t *testing.T) {
	t.Parallel()
	plans, err := os.ReadFile("testdata/bred-plans.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, plan := range strings.Fields(string(plans)) {
		shots, err := rocketbots.ParsePlan(plan)
		if err != nil {
			t.Fatal(err)
		}
		mean := meanScore(called("Eclipse"), rocketbots.Plan(shots), 80)
		if t.Logf("plan:%.20s…: %.2f", plan, mean); mean <= 3 {
			t.Errorf("it should score over 3 against plan:%s", plan)
		}
	}
}

func TestShotsThatBeatEclipseOnceDoNotBeatItAgain(t *testing.T) {
	t.Parallel()
	replayed := 0
	for seed := rng.Seed(100); seed < 200 && replayed < 3; seed++ {
		if duel := rocket.Play(rocket.Standard, seed, called("Miser"), called("Eclipse")); duel.Score[0] > 3 {
			replayed++
			if mean := meanScore(rocketbots.Plan(duel.Sides[0].Shots), called("Eclipse"), 20); mean >= 3 {
				t.Errorf("the shots of seed %d score %.2f", seed, mean)
			}
		}
	}
	if replayed == 0 {
		t.Error("there was no win to replay")
	}
}

// Any shot is legal, so these fill the board with loitering rockets and fires, and wreck their own slots.
func TestABossFiresOnlyFromALiveSlotWhateverItMeets(t *testing.T) {
	t.Parallel()
	for seed := range rng.Seed(12) {
		random, shots := seed.Stream(9), make([]rocket.Shot, 100)
		for i := range shots {
			path := climb(1+random.IntN(rocket.Rows), random.IntN(3)-1)
			for range random.IntN(50) {
				path += []string{"26", "62", "40", "04", "15", "2", "6"}[random.IntN(7)]
			}
			shots[i] = rocket.Fire(random.IntN(rocket.Slots), path)
		}
		for _, boss := range RocketBots() {
			checked := rocket.Entrant{New: func(seat *match.Seat) rocket.Bot { return checkedBot{boss.New(seat), t} }}
			new(rocket.Arena).Score([]rocket.Rules{rocket.Standard, rocket.Classic}[seed%2], seed, rocketbots.Plan(shots), checked)
		}
	}
}

type checkedBot struct {
	rocket.Bot
	t *testing.T
}

func (b checkedBot) Fire(view *rocket.View) rocket.Shot {
	shot := b.Bot.Fire(view)
	if !view.SlotAlive(shot.Slot) || shot.Path == "" || strings.Trim(shot.Path, "01234567") != "" {
		b.t.Errorf("%T fired %v", b.Bot, shot)
	}
	return shot
}

func TestABossIsBeatenOnlyByTheWholeInterval(t *testing.T) {
	for result, want := range map[series.Estimate]Verdict{
		{Mean: 3.2, Low: 3.01, High: 3.4}: Beaten,
		{Mean: 3.2, Low: 3, High: 3.4}:    TooClose,
		{Mean: 3, Low: 3, High: 3}:        Stands,
		{Mean: 2.9, Low: 2.5, High: 3.3}:  Stands,
	} {
		if got := Judge(result, 6); got != want {
			t.Errorf("%+v is %s, want %s", result, got, want)
		}
	}
}
