package mission

import (
	"fmt"

	"botarena/engine/digiwar"
	"botarena/engine/match"
)

var fights = kind{
	measures: map[string]measure{
		"knockouts": {"Knock out", "enemy digimon", "", moves(mine, knocksOut), func(p played, _, until int) event { return whyNoKnockout(p, until) }},
		"losses":    {"Lose", "digimon", "", moves(theirs, knocksOut), nil},
		"wasted":    {"Waste", "move", "", moves(mine, isWasted), nil},
		"blocked":   {"Have", "blow", " blocked", moves(mine, isBlocked), nil},
		"attacks":   {"Use", "ATTACK", "", moves(mine, is(digiwar.Attack)), nil},
		"spells":    {"Cast", "spell", "", moves(mine, is(digiwar.MagicAttack)), nil},
		"heals":     {"Use", "HEAL", "", moves(mine, is(digiwar.Heal)), nil},
		"tags":      {"Use", "TAG", "", moves(mine, is(digiwar.Tag)), nil},
	},
	whyNotWon: whyNoKnockout,
	// It has no HP, which leaves its partner to fight alone.
	players: map[string]string{"Nobody": "plan:ATTACK@0,0,0,0,0,0,0"},
}

func fightOf(p played) *digiwar.Replay { return p.replay.(*digiwar.Replay) }

func knocksOut(t digiwar.Turn) bool { return t.Knockout }
func isWasted(t digiwar.Turn) bool  { return t.Wasted }
func isBlocked(t digiwar.Turn) bool { return t.Blocked }

func is(move digiwar.Move) func(digiwar.Turn) bool {
	return func(t digiwar.Turn) bool { return t.Move == move }
}

func moves(team int, counts func(digiwar.Turn) bool) func(played) []event {
	return func(p played) (events []event) {
		for i, turn := range fightOf(p).Turns {
			if turn.Team == team && counts(turn) {
				events = append(events, eventf(i+1, "On turn %d %s.", i+1, tellMove(turn)))
			}
		}
		return events
	}
}

// tellMove gives the numbers that the move was chosen on.
func tellMove(t digiwar.Turn) string {
	before := t.Before
	hp, mp, enemy := before.HP[mine][before.Active[mine]], before.MP[mine][before.Active[mine]], before.HP[theirs][before.Active[theirs]]
	switch {
	case t.Team == theirs && t.Knockout:
		return fmt.Sprintf("a hit of %s knocked you out. You had %s HP and %s MP, and the enemy had %s HP", t.Amount, hp, mp, enemy)
	case t.Team == theirs:
		return fmt.Sprintf("the enemy was down to %s HP, and healed %s", enemy, t.Amount)
	case t.Wasted && t.Move == digiwar.Tag:
		return "you chose TAG, with no partner left to take over"
	case t.Wasted:
		return fmt.Sprintf("you chose MATTACK with only %s MP. That is too little, so it did nothing", mp)
	case t.Blocked:
		return "your ATTACK was blocked, and did nothing"
	}
	return fmt.Sprintf("you chose %s. You had %s HP and %s MP, and the enemy had %s HP", t.Move, hp, mp, enemy)
}

// whyNoKnockout looks for the likeliest cause first.
func whyNoKnockout(p played, until int) event {
	for _, cause := range []func(played) []event{moves(mine, isWasted), moves(mine, isBlocked), moves(theirs, is(digiwar.Heal))} {
		if found := cause(p); len(found) > 0 && found[0].turn <= until {
			return found[0]
		}
	}
	fight := fightOf(p)
	hurt := func(t digiwar.Turn) bool { return t.After.TotalHP(theirs).LessThan(t.Before.TotalHP(theirs)) }
	if all := moves(mine, func(digiwar.Turn) bool { return true })(p); len(all) > 0 && len(moves(mine, hurt)(p)) == 0 {
		return eventf(all[0].turn, "None of your %s did any damage. %s", match.Count(len(all), "move"), all[0].says)
	}
	if lost := moves(theirs, knocksOut)(p); len(lost) > 0 && lost[len(lost)-1].turn == until {
		return lost[len(lost)-1]
	}
	end := fight.At(until)
	return eventf(until, "After turn %d your team had %s HP, and the enemy's had %s.", until, end.TotalHP(mine), end.TotalHP(theirs))
}
