package digimons

import (
	"github.com/shopspring/decimal"

	"botarena/engine/digiwar"
	"botarena/engine/rng"
)

type strategy func(m *mind, view *digiwar.View) digiwar.Move

// mind is what a built-in keeps track of for itself.
type mind struct {
	choose strategy
	random *rng.Stream
	stats  digiwar.Stats

	// mp is a lower bound, in tenths, as a digimon is not told how long it sat on the bench.
	mp, spellCost int64
	moves         int // this one included
	last          digiwar.Move

	// seen is the opponent's HP or MP on the previous move, for strategies that watch one.
	seen     decimal.Decimal
	setbacks int
}

func tenths(amount decimal.Decimal) int64 { return amount.Shift(1).IntPart() }

func (m *mind) Move(view *digiwar.View) digiwar.Answer {
	m.moves++
	m.mp += 10
	if stats, live := view.LiveStats(); live {
		m.mp = tenths(stats.MP)
	}
	m.last = m.choose(m, view)
	switch m.last {
	case digiwar.MagicAttack:
		m.mp = max(0, m.mp-m.spellCost)
	case digiwar.Heal:
		m.mp = 0
	}
	return digiwar.Answer{Move: m.last}
}

func (m *mind) canCast() bool { return m.spellCost > 0 && m.mp >= m.spellCost }

func (m *mind) hasMP(points int64) bool { return m.mp >= points*10 }

// watch remembers an amount, and compares it with the one remembered before.
func (m *mind) watch(amount decimal.Decimal) (change int) {
	if m.moves > 1 {
		change = amount.Cmp(m.seen)
	}
	m.seen = amount
	return change
}
