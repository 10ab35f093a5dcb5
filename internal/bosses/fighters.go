package bosses

import (
	"github.com/shopspring/decimal"

	"botarena/engine/digiwar"
)

// fighter is one half of a Digiwar boss. It knows its starting stats and the opponent's HP and MP,
// and nothing of its partner. Amounts are in hundredths.
type fighter struct {
	choose func(*fighter) digiwar.Move
	stats  digiwar.Stats
	// mp is a lower bound, as a digimon is not told how long it sat on the bench.
	mp    int64
	moves int // this one included
	last  digiwar.Move
	// hp is the opponent's, and unspent the points that it did not show as HP or MP when it came on.
	hp, unspent int64
	// blocked counts the blows in a row that did no harm.
	blocked int
	retired bool
}

func hundredths(amount decimal.Decimal) int64 { return amount.Shift(2).IntPart() }

func (f *fighter) Move(view *digiwar.View) digiwar.Answer {
	f.moves++
	f.mp += 100
	hp := hundredths(view.OpponentHP())
	switch {
	case f.moves == 1 || hp > f.hp+f.blow():
		f.unspent, f.blocked = digiwar.Budget-(hp+hundredths(view.OpponentMP()))/100, 0
	case f.last == digiwar.Attack && hp == f.hp:
		f.blocked++
	case f.last == digiwar.Attack:
		f.blocked = 0
	}
	f.hp = hp
	switch f.last = f.choose(f); f.last {
	case digiwar.MagicAttack:
		f.mp = max(0, f.mp-f.spell())
	case digiwar.Heal:
		f.mp = 0
	}
	return digiwar.Answer{Move: f.last}
}

func (f *fighter) blow() int64   { return hundredths(f.stats.PhysicalAttack) }
func (f *fighter) spell() int64  { return hundredths(f.stats.MagicAttack) }
func (f *fighter) canCast() bool { return f.spell() > 0 && f.mp >= f.spell() }

// retireOnce tags if the condition holds. A digimon that is asked again has no partner left, or one that is worse off.
func (f *fighter) retireOnce(condition bool) digiwar.Move {
	if condition && !f.retired {
		f.retired = true
		return digiwar.Tag
	}
	return digiwar.Attack
}

func striker(*fighter) digiwar.Move { return digiwar.Attack }

func bellRinger(f *fighter) digiwar.Move {
	if f.moves%3 == 0 {
		return digiwar.Tag
	}
	return digiwar.Attack
}

func arsonist(f *fighter) digiwar.Move {
	if f.canCast() {
		return digiwar.MagicAttack
	}
	return digiwar.Attack
}

// timekeeper leaves its partner on the bench, where HP grows, and banks its own MP.
func timekeeper(f *fighter) digiwar.Move {
	if f.moves%6 == 0 {
		return digiwar.Heal
	}
	return digiwar.Attack
}

// sphinxGuard is the physical defence of the Sphinx's second half.
const sphinxGuard = 226

// riddler hands over to that wall when the opponent has too few points left to get through it.
func riddler(f *fighter) digiwar.Move { return f.retireOnce(f.unspent < sphinxGuard) }

// healingOn attacks but for one move, on which it cashes in the MP that the bench gave it.
func healingOn(move int) func(*fighter) digiwar.Move {
	return func(f *fighter) digiwar.Move {
		if f.moves == move && f.hp > f.blow() {
			return digiwar.Heal
		}
		return digiwar.Attack
	}
}

// shieldBreaker turns to its spell when a blow is blocked. One that has none sends in its partner.
func shieldBreaker(otherwise func(*fighter) digiwar.Move) func(*fighter) digiwar.Move {
	return func(f *fighter) digiwar.Move {
		switch {
		case f.blocked == 0:
			return otherwise(f)
		case f.canCast():
			return digiwar.MagicAttack
		default:
			return f.retireOnce(f.spell() == 0)
		}
	}
}
