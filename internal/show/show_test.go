package show

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// ladder is a league in which each entrant beats all that are listed before it.
func ladder(size int) League {
	league := League{Title: "Ladder", Matches: 1, Figure: func(mean float64) string { return fmt.Sprint(mean) }}
	for a := range size {
		league.Entrants = append(league.Entrants, Entrant{fmt.Sprintf("<%d>", a), size - a, float64(a)})
		for b := range a {
			league.Pairings = append(league.Pairings, Pairing{[2]int{a, b}, [2]float64{4 + float64(a*b%3), 2 - float64(a*b%3)}})
		}
	}
	league.Film = func(pairing, _ int) (Film, error) {
		entrants := league.Pairings[pairing].Entrants
		return Film{Record: fmt.Sprintf("<%d><%d>", entrants[0], entrants[1]), Seconds: map[Cut]float64{Paced: 50, Highlights: 18, Decider: 6}}, nil
	}
	return league
}

func TestTwentyFourEntrantsFitALesson(t *testing.T) {
	show, err := Plan(ladder(24), 15)
	if err != nil {
		t.Fatal(err)
	}
	var outline []string
	for _, scene := range show.Scenes {
		label, _, _ := strings.Cut(scene.Label, " ·")
		if part := strings.TrimSpace(label + " " + string(scene.Cut)); len(outline) == 0 || outline[len(outline)-1] != part {
			outline = append(outline, part)
		}
	}
	const want = "Round 1 highlights, After round 1, Round 2 highlights, After round 2, The leaders meet paced, Final standings"
	if got := strings.Join(outline, ", "); got != want {
		t.Errorf("the show is %s", got)
	}
	if last := show.Scenes[len(show.Scenes)-25]; last.Record != "<23><22>" {
		t.Errorf("the last match is %s", last.Record)
	}
}

func TestAPairingIsShownByAMatchThatItsWinnerWon(t *testing.T) {
	for winners, want := range map[string]string{"<1> <0>": "0", "<0>  <1> <1>": "2", "<0> <0>": "0", strings.Repeat("<0> ", mostTakes) + "<1>": "0"} {
		league, won := ladder(2), strings.Split(winners, " ")
		league.Matches = len(won)
		league.Film = func(_, number int) (Film, error) { return Film{Record: fmt.Sprint(number), Winner: won[number]}, nil }
		if show, err := Plan(league, 5); err != nil || show.Scenes[0].Record != want {
			t.Errorf("of matches won by %q it shows %+v, %v", won, show.Scenes, err)
		}
	}
}

func TestAnyShowFitsAndHasEveryoneAndTheLeaguesOwnTable(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		league, minutes := ladder(rapid.IntRange(2, 40).Draw(t, "size")), rapid.IntRange(1, 30).Draw(t, "minutes")
		show, err := Plan(league, minutes)
		if err != nil {
			_, needs, _ := strings.Cut(err.Error(), "needs ")
			if _, err := fmt.Sscan(needs, &minutes); err != nil {
				t.Fatal(err)
			}
			if show, err = Plan(league, minutes); err != nil {
				t.Fatalf("the time that it asked for is refused: %v", err)
			}
		}
		early, shown := "", map[string]bool{}
		for _, scene := range show.Scenes {
			if scene.Record != "" && shown[scene.Record] || scene.Label == "" {
				t.Fatalf("%+v is shown twice, or has no label", scene)
			}
			if shown[scene.Record] = true; strings.HasPrefix(scene.Label, "Round 1 ·") || len(league.Entrants) <= podium {
				early += scene.Record
			}
		}
		for line, row := range show.Final {
			if entrant := league.Entrants[row.ID]; row.Place != line+1 || row.Figure != fmt.Sprint(entrant.Mean) || !strings.Contains(early, entrant.Name) {
				t.Fatalf("%+v is misplaced, or not seen early", row)
			}
		}
		if show.Seconds > float64(60*minutes) || show.Scenes[len(show.Scenes)-1].Revealed != len(league.Entrants) {
			t.Fatalf("it lasts %v s, and ends with %+v", show.Seconds, show.Scenes[len(show.Scenes)-1])
		}
	})
}
