package tournament

import "slices"

// schedule is a round robin in rounds. The second leg swaps the sides, and each
// round opens with the schools that have rested longest.
func schedule(schools, legs int) []game {
	var games []game
	lastPlayed := make([]int, schools)
	latest := func(pair [2]int) int { return max(lastPlayed[pair[0]], lastPlayed[pair[1]]) }
	for leg := 1; leg <= legs; leg++ {
		for round, pairs := range rounds(schools) {
			slices.SortStableFunc(pairs, func(a, b [2]int) int { return latest(a) - latest(b) })
			for _, pair := range pairs {
				if leg == 2 {
					slices.Reverse(pair[:])
				}
				games = append(games, game{schools: pair, leg: leg, round: round + 1})
				lastPlayed[pair[0]], lastPlayed[pair[1]] = len(games), len(games)
			}
		}
	}
	return games
}

// rounds is the circle method: an odd number of schools sit in a circle and pair
// off across it. The one left over sits out, or meets the school outside the circle.
func rounds(schools int) [][][2]int {
	circle := schools - 1 + schools%2
	all := make([][][2]int, circle)
	for round := range all {
		if circle < schools {
			pair := [2]int{round, circle}
			if round%2 == 1 {
				slices.Reverse(pair[:])
			}
			all[round] = append(all[round], pair)
		}
		for step := 1; step <= circle/2; step++ {
			all[round] = append(all[round], [2]int{(round + step) % circle, (round - step + circle) % circle})
		}
	}
	return all
}
