package arena

import (
	"fmt"

	"github.com/shopspring/decimal"

	"botarena/engine/digiwar"
	"botarena/render/internal/kit"
)

// cents is an exact amount of HP or MP, in hundredths.
type cents int64

func centsOf(amount decimal.Decimal) cents { return cents(amount.Shift(2).IntPart()) }

func (c cents) parts() (whole, fraction string) {
	text := fmt.Sprintf("%03d", int64(c))
	return text[:len(text)-2], "." + text[len(text)-2:]
}

// String leaves out a fraction of nothing.
func (c cents) String() string {
	whole, fraction := c.parts()
	if c%100 == 0 {
		return whole
	}
	return whole + fraction
}

// shortestMP keeps a point or two of MP from filling its bar.
const shortestMP cents = 50_00

// gauge is the history of one digimon's HP or MP, by turn from 0.
type gauge []level

type level struct {
	// before is after regeneration, and peak the most there has been by the turn's end.
	before, after, peak cents
}

func newGauge(replay *digiwar.Replay, shortest cents, read func(*digiwar.Position) cents) gauge {
	start := read(&replay.Start)
	g := append(make(gauge, 0, len(replay.Turns)+1), level{start, start, max(start, shortest)})
	for i := range replay.Turns {
		before, after := read(&replay.Turns[i].Before), read(&replay.Turns[i].After)
		g = append(g, level{before, after, max(g[i].peak, before, after)})
	}
	return g
}

// reading is a gauge at an instant. All but exact slide, and are in cents.
type reading struct {
	exact cents
	shown float64
	// lost trails beyond shown, and gained is the newest part of it.
	lost, gained float64
	// full is a whole bar: the most there has been so far, which gives nothing away.
	full float64
}

func (g gauge) at(now *instant) reading {
	start := g[max(0, now.Turn-1)]
	r := reading{exact: start.after, shown: float64(start.after)}
	for _, a := range now.acts {
		turn := g[a.turn]
		change := float64(turn.after - turn.before)
		slid := kit.EaseOut(a.landed(0.85))
		if a.turn == now.Turn {
			r.shown += float64(turn.before-start.after)*kit.Span(a.sinceTurn, 0, windUp) + change*slid
			if r.exact = turn.before; a.age >= impact {
				r.exact = turn.after
			}
		}
		fresh := change * (slid - kit.Smooth(kit.Span(a.age, 1.15, 1.9)))
		// A heal fills in the trail of a blow before it, and a blow eats into a heal.
		if fresh < 0 {
			r.lost, r.gained = r.lost-fresh, max(0, r.gained+fresh)
		} else {
			r.lost, r.gained = max(0, r.lost-fresh), r.gained+fresh
		}
	}
	r.gained = min(r.gained, r.shown)
	r.full = max(float64(start.peak), r.shown+r.lost)
	if now.Turn > 0 {
		r.full = min(r.full, float64(g[now.Turn].peak))
	}
	r.lost = min(r.lost, r.full-r.shown)
	return r
}
