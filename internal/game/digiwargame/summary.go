//go:build !starter

package digiwargame

import (
	"github.com/shopspring/decimal"

	"botarena/engine/digiwar"
	"botarena/engine/record"
	"botarena/internal/game"
)

func (Game) Summarise(played *record.Match) game.Summary {
	replay := played.Replay.(*digiwar.Replay)
	total := func(label string, of func(digiwar.Turn) decimal.Decimal) game.Tally {
		var sums [2]decimal.Decimal
		for _, turn := range replay.Turns {
			sums[turn.Team] = sums[turn.Team].Add(of(turn))
		}
		return game.Tally{Label: label, Values: [2]float64{sums[0].InexactFloat64(), sums[1].InexactFloat64()}}
	}
	// Damage is what the target lost, so the part of a blow beyond a knockout is not counted.
	damage := func(move digiwar.Move) func(digiwar.Turn) decimal.Decimal {
		return func(t digiwar.Turn) decimal.Decimal {
			return onlyIf(t.Move == move, t.Before.TotalHP(1-t.Team).Sub(t.After.TotalHP(1-t.Team)))
		}
	}
	one := decimal.NewFromInt(1)
	blows, spells := total("ATTACK damage", damage(digiwar.Attack)), total("MATTACK damage", damage(digiwar.MagicAttack))
	fight := game.SummaryOf(
		blows,
		spells,
		total("HEAL gained", func(t digiwar.Turn) decimal.Decimal { return onlyIf(t.Move == digiwar.Heal, t.Amount) }),
		total("Tags", func(t digiwar.Turn) decimal.Decimal { return onlyIf(t.Move == digiwar.Tag && !t.Wasted, one) }),
		total("Attacks blocked", func(t digiwar.Turn) decimal.Decimal { return onlyIf(t.Blocked, one) }),
		total("Moves wasted", func(t digiwar.Turn) decimal.Decimal { return onlyIf(t.Wasted, one) }).
			Advising("You wasted a move. A MATTACK without enough MP does nothing, and neither does a TAG with a dead partner."),
		total("Moves forfeited", func(t digiwar.Turn) decimal.Decimal { return onlyIf(t.Move == digiwar.NoMove, one) }).
			Advising("An exception, a null answer or too much thinking forfeits the move."),
	)
	for team := range fight.Advice {
		if blows.Values[team]+spells.Values[team] == 0 {
			fight.Advice[team] = append(fight.Advice[team], "Your team did no damage. An ATTACK needs points in physical attack, and a MATTACK in magic attack.")
		}
	}
	return fight
}

func onlyIf(condition bool, amount decimal.Decimal) decimal.Decimal {
	if condition {
		return amount
	}
	return decimal.Zero
}
