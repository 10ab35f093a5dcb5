package service

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"botarena/internal/game/gametest"
	"botarena/internal/refusal"
)

func callText(t *testing.T, s *Service, name, params string) string {
	t.Helper()
	result, err := s.Call(name, []byte(params))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return string(result)
}

// playOut trades and plays chunks as the page's pool does.
func playOut(t *testing.T, s *Service) (report string, err error) {
	t.Helper()
	for parts := "[]"; ; {
		traded, err := s.Call("series.trade", fmt.Appendf(nil, `{"parts":%s,"size":2}`, parts))
		if err != nil {
			return "", err
		}
		var progress dealt
		if err := json.Unmarshal(traded, &progress); err != nil || progress.Played == progress.Needed {
			return callText(t, s, "series.report", "null"), err
		}
		parts = callText(t, s, "series.play", string(traded))
	}
}

func TestAThirdGameNeedsOnlyToBeRegistered(t *testing.T) {
	s := New()
	s.Games = append(s.Games, gametest.HighCard{})
	const terms = `{"game":"highcard","seed":"1",`
	if played := callText(t, s, "match.play", terms+`"sides":[[{"name":"Five"}],[{"name":"Two"}]]}`); !strings.Contains(played, `"headline":"Five wins"`) {
		t.Errorf("the match is %s", played)
	}
	for _, c := range [][3]string{
		{"series.openLeague", `"duels":"4"}`, `{"name":"Nine","score":8,"place":1,`},
		{"series.openGauntlet", `"settings":{"luck":"2"},"bot":{"name":"Five"},"opponents":[{"name":"Two"}],"seeds":3}`, `{"name":"Two","mean":1,`},
	} {
		callText(t, s, c[0], terms+c[1])
		if report, err := playOut(t, s); err != nil || !strings.Contains(report, c[2]) {
			t.Errorf("%s gives %s, %v", c[0], report, err)
		}
	}
	if _, err := s.Call("match.play", []byte(terms+`"settings":{"lukc":"2"}}`)); err == nil || !strings.Contains(err.Error(), `no setting called "lukc"`) {
		t.Errorf("a misspelt setting gives %v", err)
	}
}

func TestAGauntletOfLoopsIsStoppedAndItsLineNamed(t *testing.T) {
	const waits = `public class Waitmon extends Digimon {
    public DigiMove executeTurn() {
        int[] wide = new int[100000];
        while (true) java.util.Arrays.fill(wide, 1);
    }
}`
	s := New()
	source, _ := json.Marshal("import ph.softartifact.digiwars.data.model.*;\n" + waits)
	callText(t, s, "series.openGauntlet", `{"game":"digiwar","seed":"1","bot":{"name":"Waitmon.java","source":`+string(source)+`}}`)
	_, err := playOut(t, s)
	if played, _ := s.competition.Progress(); refusal.CodeOf(err) != "looped" || !strings.Contains(err.Error(), "Waitmon.java:5") || played > 240 {
		t.Errorf("after %d fights: %v", played, err)
	}
}
