package digiwar

import "github.com/shopspring/decimal"

// Every amount is kept at two places, which spares the library from rescaling.
const places = 2

var wholes = func() (table [512]decimal.Decimal) {
	for n := range table {
		table[n] = decimal.New(int64(n)*100, -places)
	}
	return table
}()

var zero = wholes[0]

func whole(n int) decimal.Decimal {
	if n < len(wholes) {
		return wholes[n]
	}
	return decimal.New(int64(n)*100, -places)
}

// pool is HP or MP. Regeneration is counted in whole points and added only when
// the amount is read, because most turns never read it.
type pool struct {
	amount decimal.Decimal
	gained int
}

func (p *pool) value() decimal.Decimal {
	if p.gained > 0 {
		p.set(p.amount.Add(whole(p.gained)))
	}
	return p.amount
}

func (p *pool) set(amount decimal.Decimal) { p.amount, p.gained = amount, 0 }

func (p *pool) empty() bool { return p.gained == 0 && p.amount.Sign() == 0 }

// drain takes an amount off, down to 0, and reports whether there was enough.
func (p *pool) drain(amount decimal.Decimal) bool {
	left := p.value().Sub(amount)
	if left.Sign() < 0 {
		p.set(zero)
		return false
	}
	p.set(left)
	return true
}
