package lab

import (
	"slices"

	"github.com/shopspring/decimal"

	"botarena/bots/java"
	"botarena/engine/digiwar"
	"botarena/engine/rng"
)

// knob is a marked constant, with the notches that it can be turned to.
type knob struct {
	java.Mark
	step decimal.Decimal
	// last is the number of the notch at High, counting from 0 at Low.
	last int
}

// knobOf gives a double 100 to 1,000 notches, at round numbers.
func knobOf(mark java.Mark) knob {
	span, step := mark.High.Sub(mark.Low), decimal.NewFromInt(1)
	if !mark.Whole {
		step = decimal.New(1, int32(span.NumDigits())+span.Exponent()-3)
	}
	return knob{mark, step, int(span.Div(step).Ceil().IntPart())}
}

func (k knob) at(notch int) decimal.Decimal {
	return decimal.Min(k.High, k.Low.Add(k.step.Mul(decimal.NewFromInt(int64(max(notch, 0))))))
}

// turned is a value near another. Small turns are as likely as large ones, so that a peak is both found and climbed.
func (k knob) turned(random *rng.Stream, value decimal.Decimal) decimal.Decimal {
	by := 1 + random.IntN(1+k.last>>(1+random.IntN(5)))
	return k.at(int(value.Sub(k.Low).Div(k.step).IntPart()) + by*oneOf(random, -1, 1))
}

// setting is the genes of a tuning: a value for each knob, and stats if they are tuned too.
type setting struct {
	values []decimal.Decimal
	points *digiwar.Points
}

func (s setting) candidate() (words Candidate) {
	for _, value := range s.values {
		words = append(words, value.String())
	}
	if s.points != nil {
		words = append(words, s.points.String())
	}
	return words
}

func (setting) clutter() int { return 0 }

type knobs []knob

// settings counts all that the knobs allow, up to a little over a limit.
func (ks knobs) settings(limit int) int {
	count := 1
	for _, k := range ks {
		count = min(count*(k.last+1), limit+1)
	}
	return count
}

// numbered is one of all the settings.
func (ks knobs) numbered(number int) (values []decimal.Decimal) {
	for _, k := range ks {
		values, number = append(values, k.at(number%(k.last+1))), number/(k.last+1)
	}
	return values
}

// spread is so many settings that cover each knob's range evenly, ends included: a Latin hypercube.
func (ks knobs) spread(random *rng.Stream, count int) [][]decimal.Decimal {
	all := make([][]decimal.Decimal, count)
	for _, k := range ks {
		var notches []int
		for i := range count {
			notches = slices.Insert(notches, random.IntN(i+1), (i*k.last+(count-1)/2)/(count-1))
		}
		for i, notch := range notches {
			all[i] = append(all[i], k.at(notch))
		}
	}
	return all
}

// varied changes one thing, and perhaps others. Some values are borrowed from another setting.
func (ks knobs) varied(random *rng.Stream, s, other setting) setting {
	s.values = slices.Clone(s.values)
	things := len(ks)
	if s.points != nil {
		things += 3 // seven stats are worth several knobs
	}
	for range 1 + random.IntN(min(things, 3)) {
		switch i := random.IntN(things); {
		case i >= len(ks):
			s.points = new(nudged(random, spentOut(*s.points)))
		case random.IntN(5) == 0:
			s.values[i] = other.values[i]
		default:
			s.values[i] = ks[i].turned(random, s.values[i])
		}
	}
	return s
}
