package digimons

import (
	"testing"

	"botarena/engine/digiwar"
	"botarena/engine/rng"
)

func pairOf(digimon digiwar.Entrant) digiwar.Team {
	return digiwar.Team{Digimons: [2]digiwar.Entrant{digimon, digimon}}
}

// lead is a's wins less b's, two of each, over seeds and both starts.
func lead(a, b digiwar.Entrant) (lead int) {
	for seed := range rng.Seed(20) {
		fight := digiwar.Fight{Settings: digiwar.DefaultSettings(), Seed: seed, Teams: [2]digiwar.Team{pairOf(a), pairOf(b)}, First: int(seed % 2)}
		if winner := digiwar.Score(fight).Winner; winner != nil {
			lead += 1 - 2**winner
		}
	}
	return lead
}

func TestEveryBuiltInBeatsOneAndLosesToAnother(t *testing.T) {
	for _, digimon := range BuiltIn() {
		var beats, losesTo []string
		for _, other := range BuiltIn() {
			switch lead := lead(digimon, other); {
			case other.Name == digimon.Name:
			case lead >= 10:
				beats = append(beats, other.Name)
			case lead <= -10:
				losesTo = append(losesTo, other.Name)
			}
		}
		t.Log(digimon.Name, len(beats), losesTo)
		if len(beats) == 0 || len(losesTo) == 0 {
			t.Errorf("%s beats %v and loses to %v", digimon.Name, beats, losesTo)
		}
	}
}

func TestBuiltInsSpendTheWholeBudgetAndNoMore(t *testing.T) {
	for _, digimon := range BuiltIn() {
		total := 0
		for _, points := range digimon.Points {
			total += points
		}
		if total != digiwar.Budget {
			t.Errorf("%s spends %d points", digimon.Name, total)
		}
	}
}

func TestBuiltInsNeverCastWithoutTheMP(t *testing.T) {
	for _, digimon := range BuiltIn() {
		for _, other := range BuiltIn() {
			fight := digiwar.Fight{Settings: digiwar.DefaultSettings(), Teams: [2]digiwar.Team{pairOf(digimon), pairOf(other)}}
			replay, err := digiwar.Play(fight).Replay()
			if err != nil {
				t.Fatal(err)
			}
			for i, turn := range replay.Turns {
				if turn.Move == digiwar.MagicAttack && turn.Wasted {
					t.Fatalf("%s v %s: a spell fizzles on turn %d", digimon.Name, other.Name, i+1)
				}
			}
		}
	}
}

func TestEachDigimonGoesRoundItsOwnPlan(t *testing.T) {
	moves, err := ParsePlan("heal, TAG,attack")
	if err != nil {
		t.Fatal(err)
	}
	idle := Plan([]digiwar.Move{heal})
	record := digiwar.Play(digiwar.Fight{Settings: digiwar.DefaultSettings(), Teams: [2]digiwar.Team{pairOf(Plan(moves)), pairOf(idle)}})
	for i, want := range []digiwar.Move{heal, tag, heal, tag, attack, heal, tag, attack} {
		if got := record.Moves[2*i]; got != want {
			t.Errorf("team A's move %d is %v, want %v", i+1, got, want)
		}
	}
}
