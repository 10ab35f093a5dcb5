package digiwar

import (
	"regexp"
	"strings"
	"testing"

	"github.com/shopspring/decimal"

	"botarena/engine/match"
	"botarena/engine/rng"
)

var (
	startPattern  = regexp.MustCompile(`^([AB][12]) has (\d+) HP, (\d+) MP`)
	changePattern = regexp.MustCompile(`(?:([AB][12])|,) ([+−][\d.]+) ([HM]P) → (\d+(?:\.\d+)?)`)
)

type whim struct{ random rng.Stream }

func (w *whim) Move(*View) Answer { return Answer{Move: Move(w.random.IntN(5))} }

// randomFight has digimons called A1 to B2, with any stats, that make any move or none.
func randomFight(seed rng.Seed) Fight {
	random := seed.Stream(9)
	fight := Fight{Settings: DefaultSettings(), Seed: seed, First: random.IntN(2)}
	fight.Settings.Rules = []Rules{Standard, Literal}[random.IntN(2)]
	for i, name := range []string{"A1", "A2", "B1", "B2"} {
		var points Points
		for stat := range points {
			points[stat] = max(0, random.IntN(150)-15)
		}
		fight.Teams[i/2].Digimons[i%2] = Entrant{Name: name, Points: points, New: func(*match.Seat, Stats) Digimon {
			return &whim{seed.Stream(uint64(10 + i))}
		}}
	}
	return fight
}

func TestTheLogAddsUpToTheRecordAtEveryTurn(t *testing.T) {
	for seed := range rng.Seed(150) {
		replay := replayOf(t, randomFight(seed))
		sums := map[string]decimal.Decimal{}
		for turn, chapter := range replay.Story().Turns {
			for _, line := range chapter.Lines {
				if start := startPattern.FindStringSubmatch(line.Text); start != nil {
					sums[start[1]+"HP"], sums[start[1]+"MP"] = decimal.RequireFromString(start[2]), decimal.RequireFromString(start[3])
				}
				name := ""
				for _, entry := range changePattern.FindAllStringSubmatch(line.Text+"\n"+line.Detail, -1) {
					if entry[1] != "" {
						name = entry[1]
					}
					pool := name + entry[3]
					sums[pool] = sums[pool].Add(decimal.RequireFromString(strings.Replace(entry[2], "−", "-", 1)))
					if sums[pool].String() != entry[4] {
						t.Fatalf("seed %d, turn %d: %q follows entries that make it %s", seed, turn, entry[0], sums[pool])
					}
				}
			}
			position := replay.At(turn)
			for i, name := range []string{"A1", "A2", "B1", "B2"} {
				hp, mp := position.HP[i/2][i%2], position.MP[i/2][i%2]
				if !sums[name+"HP"].Equal(hp) || !sums[name+"MP"].Equal(mp) {
					t.Fatalf("seed %d, turn %d: the log gives %s %s HP and %s MP, and the record %s and %s", seed, turn, name, sums[name+"HP"], sums[name+"MP"], hp, mp)
				}
			}
		}
	}
}

func TestTheLogGivesAGuardsThreshold(t *testing.T) {
	for _, c := range []struct {
		rules             Rules
		defence, accuracy int
		want              string
	}{
		{Standard, 150, 100, " is under 100, and the blow is under defence 15: blocked."},
		{Standard, 100, 100, " is under 100, but the blow is not under defence 10."},
		{Literal, 50, 0, " is over 0, and the blow is over defence 5: blocked."},
		{Literal, 50, 100, " had to be over its defence accuracy, 100: no block."},
	} {
		fight := fightOf(always(Attack, Points{50, 0, 100}), dead, always(Tag, Points{50, 0, 0, 0, c.defence, 0, c.accuracy}), dead)
		fight.Settings.Rules = c.rules
		if got := replayOf(t, fight).Story().Turns[1].Lines[1].Detail; !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestNamesInTheStoryAreOnScreenAndKeepTheirPlace(t *testing.T) {
	fight := fightOf(always(Attack, Points{50, 0, 300}), idle, idle, idle)
	fight.Teams[0].Name, fight.Teams[1].Name = "مدرسة", "בית ספר"
	for i, name := range []string{"Onemon", "Twomon", "Onemon", "Threemon"} {
		fight.Teams[i/2].Digimons[i%2].Name = name
	}
	story := replayOf(t, fight).Story()
	if got, want := story.Turns[1].Lines[1].Text, "Onemon (\u2068مدرسة\u2069) hits Onemon (\u2068בית ספר\u2069) for 30."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if story.Headline != "\u2068مدرسة\u2069 wins" || story.Sides[0] != "مدرسة" {
		t.Errorf("the headline is %q, of %q", story.Headline, story.Sides)
	}
	twins := TeamRecord{Digimons: [2]Picked{{Name: "Onemon"}, {Name: "Onemon"}}}
	if got := twins.Labels(); got != [2]string{"Onemon 1", "Onemon 2"} {
		t.Errorf("twins are called %q", got)
	}
}

func TestStatsInPlainWords(t *testing.T) {
	points := Points{150, 30, 100, 40, 30, 30, 20}
	if got, want := points.Buys(Standard), [7]string{
		"falls after 150 damage", "30 to spend on spells or healing", "a blow does 10 before its roll", "a spell does 4, for 4 MP",
		"a block stops blows under 3", "with its roll a blow does 9 to 12", "tries to block 20% of blows",
	}; got != want {
		t.Errorf("got %q", got)
	}
	for rules, want := range map[Rules]string{
		Standard: "150 HP, 30 MP, blows of 9 to 12, spells of 4, blocks 20% of blows under 3",
		Literal:  "150 HP, 150 MP, blows of 9 to 12, spells of 4, blocks 79% of blows over 3",
	} {
		if got := points.InBrief(rules); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
