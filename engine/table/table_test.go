package table

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"botarena/engine/match"
	"botarena/engine/rng"
)

func TestLabelsAreDistinct(t *testing.T) {
	got := Labels([]string{"Sniper", "sniper", "Sniper (2)", " Sniper\n", ""})
	want := []string{"Sniper", "sniper (3)", "Sniper (2)", "Sniper (4)", "Unnamed"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestLabelsOfTheLongestNameAreStillNames(t *testing.T) {
	long := strings.Repeat("é", 200)
	labels := Labels([]string{long, long})
	if labels[0] == labels[1] || match.CheckName(labels[1]) != nil {
		t.Errorf("got %q", labels)
	}
}

func TestCSVKeepsFormulasAsText(t *testing.T) {
	got := Rows{
		{"=1+1", "+a", "-b", "@c", "\t=d", "＝e", "f;=g"},
		{"Wall-E", `say "hi", twice`, "", -3, -0.25},
	}.CSV()
	want := "'=1+1,'+a,'-b,'@c,'\t=d,'＝e,f;'=g\r\n" + `Wall-E,"say ""hi"", twice",,-3,-0.250` + "\r\n"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASeedSurvivesASpreadsheet(t *testing.T) {
	written := Rows{{rng.Seed(999_999_999_999_999), rng.MaxSeed}}.CSV()
	if written != "999999999999999,90071992_54740991\r\n" {
		t.Errorf("got %q", written)
	}
	if read, err := rng.ParseSeed("90071992_54740991"); read != rng.MaxSeed {
		t.Errorf("it is read as %d, %v", read, err)
	}
}
