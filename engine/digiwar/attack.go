package digiwar

import (
	"sync/atomic"

	"github.com/shopspring/decimal"
)

// normaliser is N, a third of the attack accuracy rounded up, for every accuracy
// that the budget allows.
var normaliser = func() (table [Budget + 1]decimal.Decimal) {
	for accuracy := range table {
		table[accuracy] = whole(accuracy).DivRound(whole(3), 2*places).RoundUp(places)
	}
	return table
}()

// multiplier is 1 + (roll - N) / 100.
func (s *Stats) multiplier(roll int) decimal.Decimal {
	return whole(100 + roll).Sub(normaliser[s.AttackAccuracy]).Shift(-2)
}

// Damage is what an ATTACK does for a roll of 0 to AttackAccuracy, unless blocked.
func (s *Stats) Damage(roll int) decimal.Decimal {
	damage := s.PhysicalAttack.Mul(s.multiplier(roll))
	if damage.Sign() <= 0 {
		return zero
	}
	return damage.RoundUp(places)
}

// blow is all that decides an ATTACK's damage. The attack is in hundredths.
type blow struct{ attack, accuracy, roll int }

type knownDamage struct {
	blow   blow
	damage decimal.Decimal
}

// recentBlows is shared by all fights. Working a damage out is half the cost of a
// fight, and the same few come up again and again.
var recentBlows [4096]atomic.Pointer[knownDamage]

// rememberedDamage is Damage, for stats that come from Points.
func (s *Stats) rememberedDamage(roll int) decimal.Decimal {
	struck := blow{int(s.PhysicalAttack.CoefficientInt64()), s.AttackAccuracy, roll}
	slot := &recentBlows[(struck.attack*37+struck.accuracy*401+roll)%len(recentBlows)]
	known := slot.Load()
	if known == nil || known.blow != struck {
		known = &knownDamage{struck, s.Damage(roll)}
		slot.Store(known)
	}
	return known.damage
}

// defenceRolls is how many faces the defender's die has, counting from 0.
func (r Rules) defenceRolls() int {
	if r == Literal {
		return 101
	}
	return 100
}

func (s *Stats) triesToBlock(rules Rules, roll int) bool {
	if rules == Literal {
		return roll > s.DefenceAccuracy
	}
	return roll < s.DefenceAccuracy
}

// stops reports whether an attempt to block so much damage succeeds.
func (s *Stats) stops(rules Rules, damage decimal.Decimal) bool {
	if rules == Literal {
		return damage.GreaterThan(s.PhysicalDefence)
	}
	return s.PhysicalDefence.GreaterThan(damage)
}

// BlockChance is the share of attacks, from 0 to 1, that the digimon tries to block.
func (s *Stats) BlockChance(rules Rules) float64 {
	tries := 0
	for roll := range rules.defenceRolls() {
		if s.triesToBlock(rules, roll) {
			tries++
		}
	}
	return float64(tries) / float64(rules.defenceRolls())
}
