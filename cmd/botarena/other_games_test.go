package main

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"botarena/internal/game/gametest"
)

func TestAThirdGameNeedsOnlyToBeRegistered(t *testing.T) {
	saved := filepath.Join(t.TempDir(), "deal.json")
	for _, c := range [][2]string{
		{"highcard play Two Nine --out " + saved, "Nine wins. The cards were 2 and 9."},
		{"replay --trace " + saved, `{"names":["Two","Nine"],"cards":[2,9]}`},
		{"highcard league --duels 10 --csv", "\r\n1,Nine,20,20.000,20.000,1.000\r\n2,Five,10,"},
		{"highcard gauntlet Five --seeds 5", "Five (2) ranks 2 of 4, over 10 deals"},
		{"highcard gauntlet Two --opponent Nine --set luck=3", "botarena highcard play Two Nine --set 'luck=3' --seed "},
	} {
		var out bytes.Buffer
		s := newSession(t.Context(), &out, &out)
		s.Games = append(s.Games, gametest.HighCard{})
		if status := run(s, strings.Fields(c[0])); status != succeeded || !strings.Contains(out.String(), c[1]) {
			t.Errorf("%s: status %d, and no %q in\n%s", c[0], status, c[1], &out)
		}
	}
}
