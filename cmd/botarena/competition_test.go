package main

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"botarena/engine/gauntlet"
	"botarena/engine/league"
	"botarena/engine/tournament"
)

// compete runs a command line whose arguments have no spaces.
func compete(ctx context.Context, line string) (status int, out, errOut string) {
	var results, messages strings.Builder
	status = run(newSession(ctx, &results, &messages), strings.Fields(line))
	return status, results.String(), messages.String()
}

func reportOf[Report any](t *testing.T, line string) (report Report, text string) {
	t.Helper()
	status, text, errOut := compete(t.Context(), line+" --json")
	if err := json.Unmarshal([]byte(text), &report); status != succeeded || err != nil || errOut != "" || strings.Count(text, "\n") != 1 {
		t.Fatalf("%s: status %d, %v, %s", line, status, err, errOut)
	}
	return report, text
}

func TestTheClassicLeagueGivesThePublishedTable(t *testing.T) {
	published := []float64{900, 3654, 3606, 2248, 2334, 4287, 2973, 2491, 4835, 3378, 4570, 4324}
	report, text := reportOf[league.Report](t, "rocket league --rules classic --duels 100 --seed 1 --workers 1")
	if !strings.HasPrefix(text, `{"duels":100,"duelsPlayed":3036,"table":[{"name":"Simple","score":900,`) {
		t.Errorf("it starts %.80s", text)
	}
	for i, standing := range report.Table {
		// Both tables are samples, so twice the interval is a little under three standard errors of their difference.
		if math.Abs(float64(standing.Score)-published[i]) > standing.High-standing.Low {
			t.Errorf("%+v, and the published score is %g", standing, published[i])
		}
	}
	every, _ := reportOf[league.Report](t, "rocket league --rules classic --duels 100 --seed 1 --workers 7 --every-duel")
	if every.DuelsPlayed != 6600 || !slices.Equal(every.Table, report.Table) {
		t.Errorf("every duel on 7 workers gives %+v", every.Table)
	}
}

func TestCompetitionsRefuseBadInput(t *testing.T) {
	for line, want := range map[string]string{
		"rocket league Simple":                  "at least two entrants",
		"rocket league --duels 0":               "from 1 to 1000000, not 0",
		"rocket league --duels -5":              "from 1 to 1000000, not -5",
		"rocket league --duels 1000001":         "from 1 to 1000000, not 1000001",
		"rocket league --workers 0":             "the workers must be from 1",
		"rocket league Simple Snipr":            "the nearest are Sniper",
		"rocket gauntlet Simple --seeds 0":      "the seeds for each side",
		"digiwar gauntlet Zipwing@1,2":          "stats are 7 numbers",
		"digiwar tournament --legs 3":           "1 or 2 legs, not 3",
		"digiwar tournament --demo-schools 33":  "2 to 32 schools, not 33",
		"digiwar tournament gone.rar":           "2 to 32 schools, not 1",
		"digiwar tournament gone.rar other.zip": "other.zip",
	} {
		if status, out, errOut := compete(t.Context(), line); status != refused || out != "" || !strings.Contains(errOut, want) {
			t.Errorf("%s: status %d, %q, %q", line, status, out, errOut)
		}
	}
}

func TestAnInterruptedCompetitionPrintsNoTable(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, line := range []string{"rocket league --duels 1000000", "rocket gauntlet Simple", "digiwar tournament"} {
		if status, out, errOut := compete(ctx, line); status != refused || out != "" || !strings.Contains(errOut, "interrupted") {
			t.Errorf("%s: status %d, %q, %q", line, status, out, errOut)
		}
	}
}

func TestAnInterruptDoesNotWaitForTheMatchInHand(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	err := withProgress(&session{parent: ctx}, "duels", func(context.Context, func(int, int)) error {
		interrupt()
		<-t.Context().Done()
		return nil
	})
	if !errors.Is(err, errInterrupted) {
		t.Errorf("got %v", err)
	}
}

func TestCompetitionsPrintTablesAndCSV(t *testing.T) {
	for line, want := range map[string]string{
		"rocket league simple simple":                                "1  Simple (2)      3  3.00      exact",
		"rocket league simple simple --csv":                          "\r\n1,Simple (2),3,3.000,3.000,3.000\r\n",
		"rocket gauntlet Terminator --opponent Simple --csv":         "\r\nSimple,6.000,6.000,6.000\r\n",
		"rocket gauntlet Simple --against-version Simple --seeds 2":  "Against the old version: too close to tell.",
		"digiwar gauntlet Zipwing --opponent plan:HEAL --seeds 2":    "Zipwing ranks 1 of 2, over 4 fights",
		"digiwar tournament --demo-schools 2 --legs 1":               "Leg 1, round 1  Cinder Hill",
		"digiwar tournament --demo-schools 3 --rules literal --csv ": "Place,School,Played,",
	} {
		if status, out, _ := compete(t.Context(), line); status != succeeded || !strings.Contains(out, want) {
			t.Errorf("%s: status %d, and no %q in\n%s", line, status, want, out)
		}
	}
}

func TestTheGauntletsVerdictAndWorstLoss(t *testing.T) {
	report, text := reportOf[gauntlet.Report](t, "rocket gauntlet Simple --against-version Defender --seed 3 --seeds 5")
	if !strings.HasPrefix(text, `{"opponents":[{"name":"Simple","mean":3,"low":3,"high":3,`) || report.Verdict != "worse" || len(report.Opponents) != 12 {
		t.Errorf("got %s", text)
	}
	_, out, _ := compete(t.Context(), "digiwar gauntlet plan:ATTACK,HEAL --seed 3 --seeds 2 --clock 50")
	_, command, _ := strings.Cut(out, "  botarena ")
	status, fight, _ := compete(t.Context(), command+" --trace")
	if winner := map[bool]string{true: "1", false: "0"}[strings.Contains(command, "fight plan:")]; status != succeeded || !strings.HasPrefix(fight, `{"winner":`+winner) {
		t.Errorf("%q gives %.60s", command, fight)
	}
}

func TestTheDemoTournament(t *testing.T) {
	report, text := reportOf[tournament.Report](t, "digiwar tournament --seed 7")
	if _, again := reportOf[tournament.Report](t, "digiwar tournament --seed 7"); again != text {
		t.Error("one seed gave two tournaments")
	}
	points := map[string][2]int{}
	for _, game := range report.Games {
		if game.Winner != nil {
			points[*game.Winner] = [2]int{points[*game.Winner][0] + 1, points[*game.Winner][1]}
		}
		for _, fight := range game.Fights {
			if fight.Winner != nil {
				points[*fight.Winner] = [2]int{points[*fight.Winner][0], points[*fight.Winner][1] + 1}
			}
		}
	}
	for _, standing := range report.Standings {
		if points[standing.School] != [2]int{standing.GamePoints, standing.FightPoints} {
			t.Errorf("%+v, and its games give %v", standing, points[standing.School])
		}
	}
	if len(report.Standings) != 4 || len(report.Games) != 12 || !strings.Contains(text, `"rematches":[`) {
		t.Errorf("got %s", text)
	}
}

func TestJavaEntrantsGiveOneResultOnAnyWorkers(t *testing.T) {
	// Its static field would tell if one duel could reach another.
	counter := writeJava(t, "Counter", `import java.util.*;
public class Counter extends Bot {
	static int shots;
	public LinkedList<Integer> fireRocket(Rocket[][] g) {
		curSlot = (shots++ + (int) (Math.random() * 2)) % 3;
		return new LinkedList<>(Collections.nCopies(10, 0));
	}
}`)
	const examples = " ../../bots/examples/"
	for _, line := range []string{
		"rocket league --duels 10 Wall-E " + counter + " " + counter + examples + "rocket/Drifter.java",
		"rocket gauntlet --seeds 2 " + counter + " --against-version" + examples + "rocket/Drifter.java",
		"digiwar gauntlet --seeds 2" + examples + "digiwar/Coinmon.java --opponent" + examples + "digiwar/Probemon.java --opponent Zipwing",
	} {
		_, one := reportOf[any](t, line+" --seed 1 --workers 1")
		if _, five := reportOf[any](t, line+" --seed 1 --workers 5"); five != one {
			t.Errorf("%s gives\n%s\nand on five workers\n%s", line, one, five)
		}
	}
}

func writeJava(t *testing.T, class, source string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), class+".java")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestALeagueWarnsOfABotThatThrows(t *testing.T) {
	path := writeJava(t, "Thrower", `import java.util.LinkedList;
public class Thrower extends Bot {
	public LinkedList<Integer> fireRocket(Rocket[][] g) { throw new IllegalStateException("no plan"); }
}`)
	for _, line := range []string{"rocket league Simple ", "rocket gauntlet --opponent Simple "} {
		if status, _, errOut := compete(t.Context(), line+path); status != succeeded || strings.Count(errOut, "no plan") != 1 {
			t.Errorf("%s: status %d, %q", line, status, errOut)
		}
	}
}
