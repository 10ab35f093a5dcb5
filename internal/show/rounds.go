package show

import (
	"cmp"
	"fmt"
	"slices"
)

type planner struct {
	League
	final []Row
	// rank is each entrant's line in final.
	rank  []int
	films map[int]Film
	// taken pairings are in a round, or kept for the leaders.
	taken map[int]bool
}

func newPlanner(league League) *planner {
	p := &planner{League: league, rank: make([]int, len(league.Entrants)), films: map[int]Film{}, taken: map[int]bool{}}
	for i, entrant := range league.Entrants {
		p.final = append(p.final, Row{ID: i, Place: entrant.Place, Name: entrant.Name, Figure: league.Figure(entrant.Mean)})
	}
	for _, pairing := range league.Pairings {
		p.final[pairing.Entrants[0]].Met++
		p.final[pairing.Entrants[1]].Met++
	}
	slices.SortStableFunc(p.final, func(a, b Row) int { return cmp.Or(a.Place-b.Place, cmp.Compare(a.Name, b.Name)) })
	for line, row := range p.final {
		p.rank[row.ID] = line
	}
	return p
}

// fill spends the seconds in order of need: one round that has everyone, the leaders'
// matches from the top down, then more rounds. It overspends only if it must.
func (p *planner) fill(seconds float64) ([]Scene, error) {
	leaders := p.leaders()
	seen := p.round(true)
	least, err := p.matches("", Decider, slices.Concat(seen, leaders))
	if err != nil {
		return nil, err
	}
	scenes, finals := least[:len(seen):len(seen)], least[len(seen):]
	left := seconds - length(least)
	lengthen := func(scenes []Scene, pairings []int, label string, cut Cut) {
		longer, _ := p.matches(label, cut, pairings) // all are filmed
		if extra := length(longer) - length(scenes); extra <= max(0, left) {
			left -= extra
			copy(scenes, longer)
		}
	}
	lengthen(scenes, seen, "Round 1", Decider)
	for i := range finals {
		lengthen(finals[i:i+1], leaders[i:i+1], "The leaders meet", Decider)
	}
	if len(leaders) > 0 {
		lengthen(finals[:1], leaders[:1], "The leaders meet", Paced)
	}
	lengthen(scenes, seen, "Round 1", Highlights)
	for _, cut := range []Cut{Highlights, Paced} {
		for i := range finals {
			if finals[i].Cut != Paced {
				lengthen(finals[i:i+1], leaders[i:i+1], "The leaders meet", cut)
			}
		}
	}
	for number := 1; len(seen) > 0; number++ {
		table := p.table(fmt.Sprint("After round ", number), seen)
		if table.Seconds > left {
			break
		}
		scenes, left = append(scenes, table), left-table.Seconds
		next := p.round(false)
		round, err := p.matches(fmt.Sprint("Round ", number+1), Highlights, next)
		if err != nil {
			return nil, err
		}
		if len(round) == 0 || length(round) > left {
			break
		}
		scenes, seen, left = append(scenes, round...), append(seen, next...), left-length(round)
	}
	slices.Reverse(finals)
	return append(scenes, finals...), nil
}

// leaders takes the pairings among the podium, the top one first.
func (p *planner) leaders() (pairings []int) {
	ranks := func(pairing int) (int, int) {
		entrants := p.Pairings[pairing].Entrants
		return p.rank[entrants[0]], p.rank[entrants[1]]
	}
	for i := range p.Pairings {
		if a, b := ranks(i); max(a, b) < podium {
			pairings, p.taken[i] = append(pairings, i), true
		}
	}
	slices.SortFunc(pairings, func(i, j int) int {
		a, b := ranks(i)
		c, d := ranks(j)
		return a + b - c - d
	})
	return pairings
}

// round takes a pairing for as many entrants as it can, the closest contests first. For
// everyone, an entrant who is left over meets one who has played.
func (p *planner) round(everyone bool) (pairings []int) {
	var open []int
	for i := range p.Pairings {
		if !p.taken[i] {
			open = append(open, i)
		}
	}
	gap := func(pairing int) float64 {
		means := p.Pairings[pairing].Means
		return max(means[0]-means[1], means[1]-means[0])
	}
	slices.SortStableFunc(open, func(a, b int) int { return cmp.Compare(gap(a), gap(b)) })
	played := map[int]bool{}
	take := func(fits func(a, b bool) bool) {
		for _, i := range open {
			if entrants := p.Pairings[i].Entrants; fits(played[entrants[0]], played[entrants[1]]) {
				pairings, p.taken[i], played[entrants[0]], played[entrants[1]] = append(pairings, i), true, true, true
			}
		}
	}
	take(func(a, b bool) bool { return !a && !b })
	if everyone {
		take(func(a, b bool) bool { return !a || !b })
	}
	return pairings
}

func (p *planner) matches(label string, cut Cut, pairings []int) (scenes []Scene, err error) {
	for i, pairing := range pairings {
		film, err := p.film(pairing)
		if err != nil {
			return nil, err
		}
		scene := Scene{Label: label, Seconds: film.Seconds[cut] + RestSeconds, Record: film.Record, Cut: cut}
		if len(pairings) > 1 {
			scene.Label += fmt.Sprintf(" · Match %d of %d", i+1, len(pairings))
		}
		scenes = append(scenes, scene)
	}
	return scenes, nil
}
