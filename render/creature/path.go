package creature

import (
	"math"
	"strconv"
	"strings"
)

type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }

func (p point) towards(q point, share float64) point { return p.plus(q.minus(p).times(share)) }

// normal is the unit vector a quarter turn clockwise on screen.
func (p point) normal() point { return point{-p.y, p.x}.times(1 / math.Hypot(p.x, p.y)) }

// box is a bounding rectangle. The zero box holds nothing.
type box struct{ low, high point }

func (b box) width() float64  { return b.high.x - b.low.x }
func (b box) height() float64 { return b.high.y - b.low.y }
func (b box) centre() point   { return b.low.towards(b.high, 0.5) }

func (b box) padded(by float64) box {
	return box{b.low.minus(point{by, by}), b.high.plus(point{by, by})}
}

func (b box) join(c box) box {
	if b == (box{}) {
		return c
	}
	return box{point{min(b.low.x, c.low.x), min(b.low.y, c.low.y)}, point{max(b.high.x, c.high.x), max(b.high.y, c.high.y)}}
}

// step is one absolute SVG path command: M, L, Q, C or Z.
type step struct {
	command byte
	points  []point
}

type path []step

// trace reads the path data of this package's own drawings. Commands are absolute
// and stand before every segment, as in "M0 0 Q5 9 10 0 Z".
func trace(data string) path {
	var p path
	for data != "" {
		end := strings.IndexAny(data[1:], "MLQCZ") + 1
		if end == 0 {
			end = len(data)
		}
		var numbers []float64
		for field := range strings.FieldsSeq(data[1:end]) {
			number, err := strconv.ParseFloat(field, 64)
			if err != nil {
				panic(err)
			}
			numbers = append(numbers, number)
		}
		p, data = append(p, step{data[0], pairs(numbers)}), data[end:]
	}
	return p
}

func pairs(numbers []float64) []point {
	points := make([]point, len(numbers)/2)
	for i := range points {
		points[i] = point{numbers[2*i], numbers[2*i+1]}
	}
	return points
}

// number keeps one decimal place. The nudge moves ties off the rounding edge, where
// machines that fuse multiplication and addition would disagree with the rest.
func number(n float64) string {
	return strconv.FormatFloat(math.Floor(n*10+0.500123)/10, 'f', -1, 64)
}

func (p path) String() string {
	var data strings.Builder
	for _, s := range p {
		data.WriteByte(s.command)
		for i, at := range s.points {
			if i > 0 {
				data.WriteByte(' ')
			}
			data.WriteString(number(at.x) + " " + number(at.y))
		}
	}
	return data.String()
}

func (p path) mapped(move func(point) point) path {
	moved := make(path, len(p))
	for i, s := range p {
		moved[i].command = s.command
		for _, at := range s.points {
			moved[i].points = append(moved[i].points, move(at))
		}
	}
	return moved
}

func (p path) at(x, y float64) path {
	return p.mapped(func(q point) point { return point{q.x + x, q.y + y} })
}

func (p path) scaled(x, y float64) path {
	return p.mapped(func(q point) point { return point{q.x * x, q.y * y} })
}

// turned rotates clockwise about the origin.
func (p path) turned(degrees float64) path {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return p.mapped(func(q point) point { return point{q.x*cos - q.y*sin, q.x*sin + q.y*cos} })
}

// bounds samples the curves, since their control points lie well outside them.
func (p path) bounds() (b box) {
	const samples = 8
	var from point
	for _, s := range p {
		if len(s.points) == 0 {
			continue
		}
		to := s.points[len(s.points)-1]
		b = b.join(box{to, to}.padded(0.01))
		for i := 1; i < samples && len(s.points) > 1; i++ {
			at := bezier(append([]point{from}, s.points...), float64(i)/samples)
			b = b.join(box{at, at})
		}
		from = to
	}
	return b
}

// bezier overwrites its control points.
func bezier(controls []point, share float64) point {
	for n := len(controls) - 1; n > 0; n-- {
		for i := range n {
			controls[i] = controls[i].towards(controls[i+1], share)
		}
	}
	return controls[0]
}
