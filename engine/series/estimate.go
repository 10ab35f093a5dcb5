package series

import "math"

// z is how many standard errors either side of a mean make a 95% interval.
const z = 1.96

// Estimate is a mean and its 95% interval, which has no width without chance.
type Estimate struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Average gathers series that each count equally, however much of each has been
// played. Scores run from Min to Max.
//
// Each product is wrapped in float64 so that no processor fuses it with a sum.
type Average struct {
	Min, Max int

	series   int
	means    float64
	variance float64
	// matches counts those that were left to chance, in so many series.
	matches, chancy int
}

// Add takes in one series, unless none of it has been played.
func (a *Average) Add(tally Tally, chance bool) {
	if tally.Count == 0 {
		return
	}
	n := float64(tally.Count)
	a.series++
	a.means += float64(tally.Sum) / n
	if !chance {
		return
	}
	a.chancy++
	a.matches += tally.Count
	if tally.Count == 1 {
		a.variance += widestVariance(a.Max - a.Min)
		return
	}
	a.variance += float64(tally.Count*tally.Squares-tally.Sum*tally.Sum) / float64(n*n*(n-1))
}

func widestVariance(span int) float64 { return float64(float64(span*span) / 4) }

// Mean is the mean of the series' means, or 0 of none.
func (a *Average) Mean() float64 { return a.means / float64(max(a.series, 1)) }

// Estimate is the normal interval. One imagined match that is off by half of Max is
// added, so that a short run of equal scores is not taken for certainty.
func (a *Average) Estimate() Estimate {
	if a.chancy == 0 {
		return a.around(a.Mean(), 0)
	}
	length := float64(a.matches) / float64(a.chancy)
	variance := a.variance + widestVariance(a.Max)/float64(length*length)
	return a.around(a.Mean(), z*math.Sqrt(variance)/float64(a.series))
}

// Rate is Wilson's interval, which holds for a win rate near 0 or 1 too.
func (a *Average) Rate() Estimate {
	if a.matches == 0 {
		return a.Estimate()
	}
	rate, n := a.Mean(), float64(a.matches)
	spread := z * math.Sqrt(float64(rate*(1-rate)*n)+z*z/4) / (n + z*z)
	return a.around((float64(rate*n)+z*z/2)/(n+z*z), spread)
}

func (a *Average) around(centre, spread float64) Estimate {
	mean := a.Mean()
	return Estimate{mean, min(max(centre-spread, float64(a.Min)), mean), max(min(centre+spread, float64(a.Max)), mean)}
}
