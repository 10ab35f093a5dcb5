package digiwar

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/shopspring/decimal"
)

// Budget is how many of a digimon's points count.
const Budget = 400

// MaxPoints is the largest number that can be keyed in for one stat.
const MaxPoints = 1_000_000

// Points are the seven numbers keyed in for a digimon, in the order of StatNames.
type Points [7]int

// StatNames are the stats in the order in which they are keyed in and counted.
var StatNames = [7]string{"HP", "MP", "physical attack", "magic attack", "physical defence", "attack accuracy", "defence accuracy"}

// DefaultPoints are for a digimon that names none of its own.
var DefaultPoints = Points{150, 30, 100, 40, 30, 30, 20}

// ParsePoints reads seven whole numbers with commas between them.
func ParsePoints(text string) (Points, error) {
	var points Points
	if count := strings.Count(text, ",") + 1; count != len(points) {
		return points, fmt.Errorf("stats are 7 numbers (HP,MP,PA,MA,PD,AA,DA), and %.60q has %d", text, count)
	}
	for i, field := range strings.Split(text, ",") {
		if field = strings.TrimSpace(field); field == "" {
			return points, fmt.Errorf("%s is empty: give it a number, or 0", StatNames[i])
		}
		n, err := strconv.Atoi(field)
		if err != nil {
			return points, fmt.Errorf("%s must be a whole number from 0 to %d, not %.20q", StatNames[i], MaxPoints, field)
		}
		points[i] = n
	}
	return points, points.Check()
}

// Check refuses a negative or absurdly large number.
func (p Points) Check() error {
	for i, n := range p {
		if n < 0 {
			return fmt.Errorf("%s cannot be negative, and is %d", StatNames[i], n)
		}
		if n > MaxPoints {
			return fmt.Errorf("%s must be a whole number from 0 to %d, not %d", StatNames[i], MaxPoints, n)
		}
	}
	return nil
}

// String writes what ParsePoints reads.
func (p Points) String() string {
	fields := make([]string, len(p))
	for i, n := range p {
		fields[i] = strconv.Itoa(n)
	}
	return strings.Join(fields, ",")
}

// Counted keeps the first 400 points: the stat that crosses 400 keeps what is
// left, and later ones are 0.
func (p Points) Counted() Points {
	left := Budget
	for i := range p {
		p[i] = min(p[i], left)
		left -= p[i]
	}
	return p
}

// Cuts says in words what the budget takes off, one stat an entry.
func (p Points) Cuts() []string {
	cuts := []string{}
	for i, counted := range p.Counted() {
		if counted != p[i] {
			cuts = append(cuts, fmt.Sprintf("%s from %d to %d", StatNames[i], p[i], counted))
		}
	}
	return cuts
}

// Stats are what a digimon fights with. Every decimal has two places.
type Stats struct {
	HP              decimal.Decimal `json:"hp"`
	MP              decimal.Decimal `json:"mp"`
	PhysicalAttack  decimal.Decimal `json:"physicalAttack"`
	MagicAttack     decimal.Decimal `json:"magicAttack"`
	PhysicalDefence decimal.Decimal `json:"physicalDefence"`
	AttackAccuracy  int             `json:"attackAccuracy"`
	DefenceAccuracy int             `json:"defenceAccuracy"`
}

// Stats applies the budget and divides the attacks and the defence by 10.
func (p Points) Stats(rules Rules) Stats {
	p = p.Counted()
	if rules == Literal {
		p[1] = p[0]
	}
	tenths := func(n int) decimal.Decimal { return decimal.New(int64(n)*10, -places) }
	return Stats{
		HP: whole(p[0]), MP: whole(p[1]),
		PhysicalAttack: tenths(p[2]), MagicAttack: tenths(p[3]), PhysicalDefence: tenths(p[4]),
		AttackAccuracy: p[5], DefenceAccuracy: p[6],
	}
}
