package service_test

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/gauntlet"
	"botarena/internal/lab"
	"botarena/internal/refusal"
	"botarena/internal/service"
)

func finished[Asked, Report any](t *testing.T, open func(Asked) (*service.Competition, func() Report, error), asked Asked) Report {
	t.Helper()
	competition, report, err := open(asked)
	if err == nil {
		last := 0
		err = competition.Run(t.Context(), 3, func(played, needed int) {
			if played < last || played > needed {
				t.Errorf("progress went from %d to %d of %d", last, played, needed)
			}
			last = played
		})
	}
	if err != nil {
		t.Fatal(err)
	}
	return report()
}

// dealtOut plays as the page does, through JSON, on two workers whose results come back out of turn.
func dealtOut[Report any](t *testing.T, open string, asked any) (report Report) {
	t.Helper()
	ask := func(s *service.Service, method string, params any) json.RawMessage {
		data, _ := json.Marshal(params)
		answer, err := s.Call(method, data)
		if err != nil {
			t.Fatal(err)
		}
		return answer
	}
	dealer, players := service.New(), []*service.Service{service.New(), service.New()}
	for _, s := range append(players, dealer) {
		ask(s, open, asked)
	}
	held := make([]json.RawMessage, len(players))
	for turn := 0; ; turn++ {
		i := turn % 3 % 2
		hand := ask(dealer, "series.trade", map[string]any{"parts": held[i], "size": 50 + 300*i})
		var dealt struct {
			Chunk          []any
			Played, Needed int
		}
		if _ = json.Unmarshal(hand, &dealt); dealt.Played == dealt.Needed {
			_ = json.Unmarshal(ask(dealer, "series.report", nil), &report)
			return report
		}
		if held[i] = nil; len(dealt.Chunk) > 0 {
			held[i] = ask(players[i], "series.play", hand)
		}
	}
}

func fights(seed string) service.Terms { return service.Terms{Game: "digiwar", Seed: seed} }

func javaDigimon(members, move string) roster.Pick {
	return roster.Pick{Name: "Mine.java", Source: new(`import ph.softartifact.digiwars.data.model.*;
public class Mine extends Digimon { // stats: 200,0,200,0,0,0,0
` + members + `
public DigiMove executeTurn() { ` + move + ` } }`)}
}

func TestACounterWinsWhoeverStartsOnAnyWorkers(t *testing.T) {
	t.Parallel()
	target := []roster.Pick{{Name: "plan:ATTACK", Stats: "186,0,214,0,0,0,0"}, {Name: "Emberwick"}}
	asked := service.Counter{Terms: fights("7"), Target: target}
	report := finished(t, service.New().OpenCounter, asked)
	if diff := cmp.Diff(report, dealtOut[lab.CounterReport](t, "series.openCounter", asked)); diff != "" {
		t.Error(diff)
	}
	if !report.Beats || report.WinRate < 0.99 || !strings.Contains(report.Example.Why, "The counter") {
		t.Fatalf("%+v", report)
	}
	for seed := range 20 {
		terms := fights(fmt.Sprint(seed))
		terms.Settings = map[string]string{"first": []string{"a", "b"}[seed%2]}
		played, err := service.New().Play(service.Matchup{Terms: terms, Sides: [2][]roster.Pick{target, report.Example.Counter}})
		if winner := played.Replay.Story().Winner; err != nil || winner == nil || *winner != 1 {
			t.Errorf("it does not win with seed %d: %v", seed, err)
		}
	}
}

func TestATeamThatCannotBeBeatenIsNotSaidToBe(t *testing.T) {
	t.Parallel()
	terms := fights("1")
	terms.Settings = map[string]string{"clock": "1", "onTime": "tie"}
	report := finished(t, service.New().OpenCounter, service.Counter{Terms: terms, Target: []roster.Pick{{Name: "Puffcap"}}})
	if report.Beats || report.WinRate != 0 || !strings.HasPrefix(report.Example.Why, "Nobody won") {
		t.Errorf("%+v", report)
	}
}

func TestTuningClimbsToAPlantedPeakOnAnyWorkers(t *testing.T) {
	t.Parallel()
	bot := javaDigimon("static final int A = 900; // tune: 0..1000\nstatic final double B = 0.1; // tune: -1..1",
		"return Math.random() < Math.abs(A - 350) / 700.0 + Math.abs(B - 0.6) / 2 ? DigiMove.TAG : DigiMove.ATTACK;")
	asked := service.Tune{Terms: fights("3"), Bot: bot, Opponents: []roster.Pick{{Name: "plan:ATTACK", Stats: "200,0,190,0,0,0,0"}}}
	report := finished(t, service.New().OpenTune, asked)
	if math.Abs(report.Best["A"]-350) > 40 || math.Abs(report.Best["B"]-0.6) > 0.1 || report.Verdict != gauntlet.Better {
		t.Errorf("%v is %s", report.Best, report.Verdict)
	}
	if diff := cmp.Diff(report, dealtOut[lab.TuneReport](t, "series.openTune", asked)); diff != "" {
		t.Error(diff)
	}
	again := finished(t, service.New().OpenGauntlet, service.Gauntlet{
		Terms: fights(fmt.Sprint(report.Gauntlet.Seed)), Seeds: &report.Gauntlet.Seeds, Opponents: asked.Opponents,
		Bot: roster.Pick{Name: bot.Name, Source: &report.Source}, Old: &bot,
	})
	if diff := cmp.Diff(again, *report.Gauntlet); diff != "" {
		t.Errorf("the verdict is not the written source's gauntlet: %s", diff)
	}
}

func TestLuckIsSeldomCalledBetter(t *testing.T) {
	t.Parallel()
	bot := javaDigimon("static final int SKIP = 0; // tune: 0..7",
		"for (int i = 0; i < SKIP; i++) Math.random(); return Math.random() < 0.2 ? DigiMove.TAG : DigiMove.ATTACK;")
	better, changed := 0, 0
	for seed := range 6 {
		report := finished(t, service.New().OpenTune, service.Tune{Terms: fights(fmt.Sprint(seed)), Bot: bot, Opponents: []roster.Pick{bot}})
		if report.Changed {
			changed++
		}
		if report.Verdict == gauntlet.Better {
			better++
		}
	}
	if changed < 3 || better > 1 {
		t.Errorf("of 6 searches, %d had a lucky winner and %d called it better", changed, better)
	}
}

func TestTuningKeepsWhatNothingBeatsAndPassesOverWhatDoesNotCompile(t *testing.T) {
	t.Parallel()
	bot := roster.Pick{Name: "Mine.java", Source: new(`public class Mine extends Bot {
		static final int N = 3; // tune: 0..5
		void unused(int i) { switch (i) { case N: case 1: } } }`)}
	report := finished(t, service.New().OpenTune, service.Tune{Terms: service.Terms{Game: "rocket", Seed: "1"}, Bot: bot, Opponents: []roster.Pick{{Name: "Simple"}}})
	if report.Changed || report.Best["N"] != 3 || report.Verdict != gauntlet.TooClose || len(report.Trials) != 5 || report.Refused != 1 || report.Source != *bot.Source {
		t.Errorf("%+v", report)
	}
}

func TestTunedStatsStayInBudgetAndAreWrittenIn(t *testing.T) {
	t.Parallel()
	asked := service.Tune{Terms: fights("1"), Bot: javaDigimon("", "return DigiMove.MATTACK;"), Stats: true, Opponents: []roster.Pick{{Name: "Bastolith"}}}
	asked.Settings = map[string]string{"clock": "5", "onTime": "tie"}
	asked.Opponents[0].Stats = "20,0,0,0,280,0,100"
	report := finished(t, service.New().OpenTune, asked)
	points, err := digiwar.ParsePoints(report.Stats)
	if err != nil || len(points.Cuts()) > 0 || report.Gauntlet.Overall.Mean != 1 || !strings.Contains(report.Source, "// stats: "+report.Stats) {
		t.Errorf("%s wins %v: %v\n%s", report.Stats, report.Gauntlet.Overall.Mean, err, report.Source)
	}
}

func TestAValueThatLoopsIsNamed(t *testing.T) {
	t.Parallel()
	bot := javaDigimon("static int STEP = 0; // tune: 0..1", "for (int i = 0; i < 3; i += STEP) { int[] a = new int[99999]; } return DigiMove.ATTACK;")
	tuning, _, _ := service.New().OpenTune(service.Tune{Terms: fights("1"), Bot: bot})
	err := tuning.Run(t.Context(), 1, func(int, int) {})
	if refusal.CodeOf(err) != "looped" || !strings.Contains(err.Error(), "Mine.java:4") || !strings.Contains(err.Error(), "STEP = 0") {
		t.Error(err)
	}
}

func TestEveryPairIsTriedInBothOrders(t *testing.T) {
	t.Parallel()
	dud := roster.Pick{Name: "plan:TAG", Stats: "1,0,0,0,0,0,0", Label: "Dud"}
	asked := service.Teams{
		Terms: fights("5"), Squad: []roster.Pick{dud, {Name: "Knucklebur"}, dud, {Name: "Knucklebur"}},
		Opponents: [][]roster.Pick{{{Name: "Glassfang"}, {Name: "Bastolith", Stats: "1,0,0,0,0,0,0"}}, {{Name: "Dewmoss", Stats: "250,0,85,0,0,60,0"}}},
	}
	report := finished(t, service.New().OpenTeams, asked)
	if diff := cmp.Diff(report, dealtOut[lab.TeamsReport](t, "series.openTeams", asked)); diff != "" {
		t.Error(diff)
	}
	best, worst := report.Pairs[0], report.Pairs[len(report.Pairs)-1]
	if len(report.Pairs) != 12 || best.Team != [2]int{1, 3} || best.Mean != 1 || worst.Team != [2]int{2, 0} || worst.Mean != 0 {
		t.Errorf("%+v", report.Pairs)
	}
	if got := strings.Join(append(report.Members, report.Opponents...), "|"); got != "Dud|Knucklebur|Dud (2)|Knucklebur (2)|Glassfang and Bastolith|Dewmoss" {
		t.Error(got)
	}
}

func TestTheLabsLimits(t *testing.T) {
	many := func(count int, item string) string { return "[" + strings.Repeat(item+",", count-1) + item + "]" }
	const one, bot = `{"name":"Zipwing"}`, `"stats":true,"bot":{"name":"Zipwing"}`
	for _, c := range []struct{ method, params, want string }{
		{"Teams", `"squad":` + many(1, one), "2 to 16"},
		{"Teams", `"squad":` + many(lab.MaxSquad, one) + `,"seeds":1000`, ""},
		{"Teams", `"squad":` + many(lab.MaxSquad+1, one), "2 to 16"},
		{"Teams", `"squad":` + many(2, one) + `,"seeds":1001`, "1 to 1000"},
		{"Teams", `"game":"rocket"`, "not played in pairs"},
		{"Tune", bot + `,"opponents":` + many(lab.MaxOpponents, one) + `,"effort":100`, ""},
		{"Tune", bot + `,"opponents":` + many(lab.MaxOpponents+1, one), "1 to 64 opponents"},
		{"Tune", bot + `,"effort":101`, "1 to 100"},
		{"Tune", `"bot":` + one, "nothing marked to tune"},
		{"Tune", `"game":"rocket","stats":true,"bot":{"name":"Simple"}`, "no stats"},
		{"Counter", `"target":` + many(2, one) + `,"effort":0`, "1 to 100"},
		{"Counter", `"game":"rocket"`, "Rocket Bots does not have"},
	} {
		_, err := service.New().Call("series.open"+c.method, []byte(`{"game":"digiwar","seed":"1",`+c.params+"}"))
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %.60s: %v, want %q", c.method, c.params, err, c.want)
		}
	}
}
