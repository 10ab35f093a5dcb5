package table

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"botarena/engine/match"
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
