package java

import (
	"strings"
	"testing"

	"botarena/engine/digiwar"
)

const anyTurn = "\npublic DigiMove executeTurn() { return null; }"

func TestTheStatsComment(t *testing.T) {
	const usual, own = "150,30,100,40,30,30,20", "1,2,3,4,5,6,7"
	for comment, want := range map[string]struct{ points, warning string }{
		"":                                      {usual, ""},
		"// stats: see the sheet":               {usual, ""},
		`String s = "// stats: 1,1,1,1,1,1,1";`: {usual, ""},

		"//Stats:1,2,3,4,5,6,7 (a tank)\r":             {own, ""},
		"// stats: 1,2,3,4,5,6,7; 2nd try":             {own, ""},
		"// a tank // stats: 1,2,3,4,5,6,7":            {own, ""},
		`String s = ""; // stats: 1,2,3,4,5,6,7`:       {own, ""},
		"//\u00a0stats:\u00a01,\u00a02,3,4,5,6,7":      {own, ""},
		"// stats = 1, 2, 3, 4, 5, 6, 7":               {own, ""},
		"// stats: [1,2,3,4,5,6,7]":                    {own, ""},
		"// stats (1 2 3 4 5 6 7)":                     {own, ""},
		"// stats: 1; 2; 3; 4; 5; 6; 7":                {own, ""},
		"/* stats: 1,2,3,4,5,6,7 */":                   {own, ""},
		"/**\n * A tank.\n * Stats: 1,2,3,4,5,6,7\n*/": {own, ""},

		"// // stats: 9,9,9,9,9,9,9\n// stats: 1,2,3,4,5,6,7":     {own, ""},
		"//// stats: 9,9\n// stats = 1,2,3,4,5,6,7":               {own, ""},
		"/*\n// stats: 9,9,9,9,9,9,9\n*/ // stats: 1,2,3,4,5,6,7": {own, ""},
		"/* stats: 9,9,9,9,9,9,9 */\n// stats: 1,2,3,4,5,6,7":     {own, "those on line 3 count"},
		"// stats: 1,2,3,4,5,6,7\n// stats: 9,9,9,9,9,9,9":        {own, "those on line 2 count"},

		"// // stats: 1,2,3,4,5,6,7":   {usual, "commented out"},
		"// stats = 1,2,3":             {usual, "not seven whole numbers"},
		"// stats: HP 100, MP 20, ...": {usual, "not seven whole numbers"},
	} {
		p := digimonWith(comment + anyTurn)
		expect(t, comment, must(p.Points()).String(), want.points)
		if got := p.Warnings(); len(got) != min(1, len(want.warning)) || len(got) > 0 && !strings.Contains(got[0].Message, want.warning) {
			t.Errorf("%s: warned %+v, want %q", comment, got, want.warning)
		}
		other := digiwar.Points{70, 60, 50, 40, 30, 20, 10}
		expect(t, comment+" rewritten", must(must(Compile("A.java", []byte(WithPoints(p.text, other)))).Points()), other)
	}
}

func TestAnAcceptedSourceIsNotRefusedForItsStats(t *testing.T) {
	p := digimonWith(`String s = ""; // stats: 1,2,3` + anyTurn)
	if _, err := p.Digimon(); err == nil {
		t.Error("three stats were taken for seven")
	}
	expect(t, "accepted", must(must(CompileAccepted("A.java", []byte(p.text))).Digimon()).Points, digiwar.DefaultPoints)
}
