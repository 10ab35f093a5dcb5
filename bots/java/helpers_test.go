package java

import (
	"os"
	"strings"
	"testing"

	"botarena/bots/digimons"
	"botarena/bots/rocketbots"
	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/engine/rocket"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func compileFile(path string) *Program { return must(Compile(path, must(os.ReadFile(path)))) }

// botWith compiles a rocket bot with the given members. They start on line 2.
func botWith(members string) *Program {
	return must(Compile("Test.java", []byte("import java.util.*; class Test extends Bot {\n"+members+"}")))
}

// digimonWith compiles a digimon with the given members. They start on line 2.
func digimonWith(members string) *Program {
	return must(Compile("Test.java", []byte("import ph.softartifact.digiwars.data.model.*; class Test extends Digimon {\n"+members+"}")))
}

var (
	idleBot = rocketbots.Plan([]rocket.Shot{{}})
	healer  = digimons.Plan([]digiwar.Move{digiwar.Heal})
)

func duelAlone(p *Program) rocket.SideRecord {
	return rocket.Play(rocket.Standard, 1, must(p.RocketBot()), idleBot).Sides[0]
}

// fightOf puts the two digimons, who move first, against a team that only heals.
func fightOf(active, partner digiwar.Entrant) digiwar.Fight {
	return digiwar.Fight{Settings: digiwar.DefaultSettings(), Seed: 1, Teams: [2]digiwar.Team{
		{Digimons: [2]digiwar.Entrant{active, partner}}, {Digimons: [2]digiwar.Entrant{healer, healer}},
	}}
}

func fightAlone(p *Program) *digiwar.Record { return digiwar.Play(fightOf(must(p.Digimon()), healer)) }

func printed(notes []match.Note) string {
	var text strings.Builder
	for _, note := range notes {
		text.WriteString(note.Printed)
	}
	return text.String()
}

func faults(notes []match.Note) (found []match.Note) {
	for _, note := range notes {
		if note.Fault != nil {
			found = append(found, note)
		}
	}
	return found
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
