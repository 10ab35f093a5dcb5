package digiwar

import (
	"fmt"
	"strings"

	"github.com/shopspring/decimal"
)

// changes accounts for every difference between two positions, one sentence a digimon:
// "Dewmoss +12 HP → 122, −12 MP → 0." The mover comes first.
func (t *teller) changes(before, after Position, mover int) string {
	var sentences []string
	for _, team := range [2]int{mover, 1 - mover} {
		for _, i := range [2]int{before.Active[team], 1 - before.Active[team]} {
			parts := append(change("HP", before.HP[team][i], after.HP[team][i]), change("MP", before.MP[team][i], after.MP[team][i])...)
			if len(parts) > 0 {
				sentences = append(sentences, t.names[team][i]+" "+strings.Join(parts, ", ")+".")
			}
		}
	}
	return strings.Join(sentences, " ")
}

func change(pool string, before, after decimal.Decimal) []string {
	by, sign := after.Sub(before), "+"
	if by.IsZero() {
		return nil
	}
	if by.IsNegative() {
		sign = "−"
	}
	return []string{fmt.Sprintf("%s%s %s → %s", sign, by.Abs(), pool, after)}
}

// attackSum is the arithmetic of a blow, and of the guard against it.
func (t *teller) attackSum(turn *Turn) string {
	attacker := &t.replay.Stats[turn.Team][turn.Before.Active[turn.Team]]
	defender := &t.replay.Stats[1-turn.Team][turn.Before.Active[1-turn.Team]]
	side := "under"
	if t.replay.Record.Settings.Rules == Literal {
		side = "over"
	}
	sum := fmt.Sprintf("No accuracy to roll: a plain %s.", turn.Amount)
	if attacker.AttackAccuracy > 0 {
		sum = fmt.Sprintf("Roll %d of %d: %s × (1 + (%d − %s) / 100) = %s.", turn.AttackRoll, attacker.AttackAccuracy,
			attacker.PhysicalAttack, turn.AttackRoll, normaliser[attacker.AttackAccuracy], turn.Amount)
	}
	sum += fmt.Sprintf(" Guard roll %d", turn.DefenceRoll)
	switch {
	case turn.Blocked:
		return sum + fmt.Sprintf(" is %s %d, and the blow is %s defence %s: blocked.", side, defender.DefenceAccuracy, side, defender.PhysicalDefence)
	case turn.TriedToBlock:
		return sum + fmt.Sprintf(" is %s %d, but the blow is not %s defence %s.", side, defender.DefenceAccuracy, side, defender.PhysicalDefence)
	default:
		return sum + fmt.Sprintf(" had to be %s its defence accuracy, %d: no block.", side, defender.DefenceAccuracy)
	}
}
