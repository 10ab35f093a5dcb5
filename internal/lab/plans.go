package lab

import (
	"slices"
	"strings"

	"botarena/engine/digiwar"
	"botarena/engine/rng"
)

// The stats, by their place in digiwar.Points.
const (
	hp = iota
	mp
	attack
	magic
	defence
	aim
	guard
)

// maxPlanMoves keeps a counter short enough to read.
const maxPlanMoves = 30

// plan is a digimon with no code.
type plan struct {
	moves  []digiwar.Move
	points digiwar.Points
}

// String is the plan as a command takes it.
func (p plan) String() string {
	names := make([]string, len(p.moves))
	for i, move := range p.moves {
		names[i] = move.String()
	}
	return "plan:" + strings.Join(names, ",") + "@" + p.points.String()
}

// planTeam is the genes of a counter.
type planTeam [2]plan

func (t planTeam) candidate() Candidate { return Candidate{t[0].String(), t[1].String()} }

// clutter makes a move earn its place by a fifth of an HP.
func (t planTeam) clutter() int { return 20 * (len(t[0].moves) + len(t[1].moves)) }

// style is what kind of team it is. A search keeps several going, as the best at first is often not the best in the end.
func (t planTeam) style() (style [2]int) {
	for i, p := range t {
		for _, move := range p.moves {
			style[i] |= 1 << move
		}
		if p.points[guard] >= 50 {
			style[i]++
		}
	}
	return style
}

func anyMove(random *rng.Stream) digiwar.Move {
	return oneOf(random, digiwar.Attack, digiwar.Attack, digiwar.MagicAttack, digiwar.Heal, digiwar.Tag)
}

// anyPlan is a few runs of moves, with stats that suit them.
func anyPlan(random *rng.Stream) (p plan) {
	for range 1 + favouring(random, 4) {
		move, run := anyMove(random), 1
		if move == digiwar.Attack || move == digiwar.MagicAttack {
			run += favouring(random, 12)
		}
		p.moves = append(p.moves, slices.Repeat([]digiwar.Move{move}, run)...)
	}
	p.points = anyPoints(random)
	return p.armed(random).tidied()
}

// anyPoints spends the whole budget, mostly on a few stats.
func anyPoints(random *rng.Stream) (points digiwar.Points) {
	if random.IntN(4) == 0 {
		points[defence], points[guard] = 40+random.IntN(250), 100
	}
	var shares [aim + 1]int
	sum := 0
	for _, stat := range []int{hp, mp, attack, magic, aim} {
		if stat == hp || stat == attack || random.IntN(2) == 0 {
			shares[stat] = 1 + random.IntN(100)
			sum += shares[stat]
		}
	}
	left := digiwar.Budget - points[defence] - points[guard]
	for stat, share := range shares {
		points[stat] += left * share / sum
	}
	return spentOut(points)
}

// spentOut is the points that count, with any that are left over given to HP.
func spentOut(points digiwar.Points) digiwar.Points {
	points = points.Counted()
	points[hp] = digiwar.Budget
	for _, n := range points[hp+1:] {
		points[hp] -= n
	}
	return points
}

// nudged moves some points from one stat to another.
func nudged(random *rng.Stream, points digiwar.Points) digiwar.Points {
	var held []int
	for stat, n := range points {
		if n > 0 {
			held = append(held, stat)
		}
	}
	from, to := oneOf(random, held...), oneOf(random, held...)
	if from == to || random.IntN(4) == 0 {
		to = random.IntN(len(points))
	}
	amount := min(points[from], 1+random.IntN(2<<random.IntN(7)))
	points[from] -= amount
	points[to] += amount
	return points
}

// armed has some points behind each kind of blow that it strikes.
func (p plan) armed(random *rng.Stream) plan {
	for _, blow := range blows {
		if slices.Contains(p.moves, blow.move) && p.points[blow.stat] == 0 {
			p.points[blow.stat] = random.IntN(p.points[hp] + 1)
			p.points[hp] -= p.points[blow.stat]
		}
	}
	return p
}

var blows = []struct {
	move digiwar.Move
	stat int
}{{digiwar.Attack, attack}, {digiwar.MagicAttack, magic}}

// tidied heals where a blow would do nothing, gives HP the points that its moves cannot use, and says its moves only once.
func (p plan) tidied() plan {
	p.moves = slices.Clone(p.moves[:min(len(p.moves), maxPlanMoves)])
	for _, blow := range blows {
		for i, move := range p.moves {
			if move == blow.move && p.points[blow.stat] == 0 {
				p.moves[i] = digiwar.Heal
			}
		}
	}
	has := func(move digiwar.Move) bool { return slices.Contains(p.moves, move) }
	if !has(digiwar.Attack) {
		p.points[attack], p.points[aim] = 0, 0
	}
	if !has(digiwar.MagicAttack) {
		// A heal turns MP into as much HP, which it could have had from the start.
		p.points[mp], p.points[magic] = 0, 0
	}
	p.points = spentOut(p.points)
	for length := 1; length < len(p.moves); length++ {
		if len(p.moves)%length == 0 && slices.Equal(p.moves[length:], p.moves[:len(p.moves)-length]) {
			p.moves = p.moves[:length]
		}
	}
	return p
}

func (p plan) withOtherMoves(random *rng.Stream) plan {
	moves, at := slices.Clone(p.moves), random.IntN(len(p.moves))
	switch random.IntN(6) {
	case 0:
		moves[at] = anyMove(random)
	case 1:
		moves = slices.Insert(moves, at+random.IntN(2), anyMove(random))
	case 2:
		moves = slices.Insert(moves, at, slices.Repeat(moves[at:at+1], 1+favouring(random, 8))...)
	case 3:
		moves = append(slices.Repeat(moves, 1+favouring(random, 16)), anyMove(random))
	case 4:
		moves = slices.Concat(moves[at:], moves[:at])
	default:
		if len(moves) > 1 {
			moves = slices.Delete(moves, at, min(at+1+favouring(random, 4), at+len(moves)-1, len(moves)))
		}
	}
	p.moves = moves
	return p.armed(random)
}

// varied is the team with a change or a few. Some borrow from another team.
func (t planTeam) varied(random *rng.Stream, other planTeam) planTeam {
	for range 1 + favouring(random, 3) {
		i := random.IntN(2)
		switch roll := random.IntN(20); {
		case roll < 10:
			t[i].points = nudged(random, t[i].points)
		case roll < 15:
			t[i] = t[i].withOtherMoves(random)
		case roll == 15:
			t[0], t[1] = t[1], t[0]
		case roll == 16:
			t[i] = t[1-i]
		case roll == 17:
			t[i] = other[random.IntN(2)]
		default:
			t[i] = anyPlan(random)
		}
	}
	return planTeam{t[0].tidied(), t[1].tidied()}
}
