package examples_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"botarena/bots/digimons"
	"botarena/bots/examples"
	"botarena/bots/rocketbots"
	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/gauntlet"
	"botarena/engine/league"
	"botarena/engine/match"
	"botarena/engine/record"
	"botarena/engine/rocket"
)

func load[Entrant any](t interface{ Fatal(...any) }, resolve func(roster.Pick) (Entrant, error), class, source string) Entrant {
	entrant, err := resolve(roster.Pick{Name: class + ".java", Source: &source})
	if err != nil {
		t.Fatal(err, "\n", source)
	}
	return entrant
}

func strongest[Entrant any](t *testing.T, game string, resolve func(roster.Pick) (Entrant, error)) Entrant {
	all := examples.Of(game)
	return load(t, resolve, all[len(all)-1].Name, all[len(all)-1].Source)
}

func refuseFaults(t *testing.T, name string, notes []match.Note) {
	for _, note := range notes {
		if note.Fault != nil {
			t.Errorf("%s on turn %d: %s", name, note.Turn, note.Fault.Message)
		}
	}
}

func TestEveryFileIsListedUnderItsClass(t *testing.T) {
	for _, game := range []string{record.Rocket, record.Digiwar} {
		files, _ := filepath.Glob(game + "/*.java")
		listed := examples.Of(game)
		if len(listed) != len(files) || len(listed) < 7 {
			t.Errorf("%s lists %d of %d files, and needs a template and six examples", game, len(listed), len(files))
		}
		for _, example := range listed {
			if !strings.Contains(example.Source, "public class "+example.Name+" ") || !strings.HasSuffix(example.Idea, ".") {
				t.Errorf("%s lacks its class or its one-line idea, %q", example.Name, example.Idea)
			}
		}
	}
}

func TestRocketExamplesMeetEveryBuiltInWithoutAFault(t *testing.T) {
	for _, example := range examples.Of(record.Rocket) {
		bot := load(t, roster.RocketBot, example.Name, example.Source)
		for _, opponent := range rocketbots.Published() {
			refuseFaults(t, bot.Name, rocket.Play(rocket.Standard, 1, bot, opponent).Sides[rocket.Bottom].Notes)
			refuseFaults(t, bot.Name, rocket.Play(rocket.Classic, 1, opponent, bot).Sides[rocket.Top].Notes)
		}
	}
}

func fightOf(own, opponent digiwar.Entrant) digiwar.Fight {
	return digiwar.Fight{Settings: digiwar.DefaultSettings(), Seed: 1, Teams: [2]digiwar.Team{
		{Digimons: [2]digiwar.Entrant{own, own}}, {Digimons: [2]digiwar.Entrant{opponent, opponent}},
	}}
}

func TestDigimonExamplesKeepTheBudgetAndNeverFault(t *testing.T) {
	for _, example := range examples.Of(record.Digiwar) {
		digimon := load(t, roster.Digimon, example.Name, example.Source)
		if digimon.Points == digiwar.DefaultPoints || len(digimon.Points.Cuts()) > 0 {
			t.Errorf("%s has the stats %s", example.Name, digimon.Points)
		}
		for _, opponent := range digimons.BuiltIn() {
			refuseFaults(t, digimon.Name, digiwar.Play(fightOf(digimon, opponent)).Teams[0].Notes)
		}
	}
}

func TestTheStrongestRocketExampleTopsThePublishedLeague(t *testing.T) {
	best := strongest(t, record.Rocket, roster.RocketBot)
	for _, rules := range []rocket.Rules{rocket.Standard, rocket.Classic} {
		listedFirst := append([]rocket.Entrant{best}, rocketbots.Published()...)
		for _, entrants := range [][]rocket.Entrant{listedFirst, append(rocketbots.Published(), best)} {
			played, err := league.New(league.Settings{Rules: rules, Seed: 1, Duels: new(10)}, entrants)
			if err == nil {
				err = played.Run(t.Context(), 1, func() {})
			}
			if err != nil {
				t.Fatal(err)
			}
			if table := played.Report().Ranked(); table[0].Name != best.Name || table[0].Low <= table[1].High {
				t.Errorf("under %s rules the table starts %+v", rules, table[:2])
			}
		}
	}
}

func TestTheStrongestDigimonExampleBeatsEveryBuiltInAndEveryOther(t *testing.T) {
	field := gauntlet.Field[digiwar.Entrant]{Bot: strongest(t, record.Digiwar, roster.Digimon), Opponents: digimons.BuiltIn()}
	others := examples.Of(record.Digiwar)
	for _, example := range others[:len(others)-1] {
		field.Opponents = append(field.Opponents, load(t, roster.Digimon, example.Name, example.Source))
	}
	played, err := gauntlet.New(gauntlet.Digiwar(digiwar.DefaultSettings()), field, 1, 10)
	if err == nil {
		err = played.Run(t.Context(), 1, func() {})
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, opponent := range played.Report().Opponents {
		if opponent.Low <= 0.5 {
			t.Errorf("it wins %.2f of its fights with %s", opponent.Mean, opponent.Name)
		}
	}
}

func TestTheManualsListingsPlay(t *testing.T) {
	page, err := os.ReadFile("../../docs/writing-a-bot.md")
	listings := regexp.MustCompile("(?s)```java\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	if err != nil || len(listings) != 2 {
		t.Fatalf("found %d listings, and expected one a game (%v)", len(listings), err)
	}
	bot, digimon := load(t, roster.RocketBot, "Lancer", listings[0][1]), load(t, roster.Digimon, "Embermon", listings[1][1])
	for _, opponent := range rocketbots.Published() {
		refuseFaults(t, bot.Name, rocket.Play(rocket.Standard, 1, bot, opponent).Sides[rocket.Bottom].Notes)
	}
	refuseFaults(t, digimon.Name, digiwar.Play(fightOf(digimon, digimon)).Teams[0].Notes)
}
