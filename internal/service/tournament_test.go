package service

import (
	"strings"
	"testing"

	"botarena/bots/roster"
)

func TestDemoSchoolsMakeUpATournament(t *testing.T) {
	mine := []roster.SchoolPicks{{Name: "Mine", Digimons: []roster.Pick{{Name: "Zipwing"}, {Name: "Mirrowl"}}}}
	schools := answered(New().startTournament(tournamentOrder{Schools: mine, Size: " 32", Legs: "1", Seed: "1"}))
	if len(schools) != 32 || schools[0].Name != "Mine" {
		t.Errorf("%d schools take part, the first being %s", len(schools), schools[0].Name)
	}
	for typed, want := range map[[2]string]string{
		{"33", "1"}: "2 to 32 schools", {"1", "1"}: "2 to 32 schools", {"4", "3"}: "1 or 2 legs",
		{"4.5", "1"}: `schools must be a whole number, not "4.5"`, {"4", "two"}: `legs must be a whole number, not "two"`,
	} {
		_, err := New().startTournament(tournamentOrder{Size: typed[0], Legs: typed[1], Seed: "1"})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", typed, err)
		}
	}
}
