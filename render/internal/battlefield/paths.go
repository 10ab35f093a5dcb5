package battlefield

import (
	"botarena/engine/rocket"
	"botarena/render/internal/kit"
)

// leg is a side's move between two tiles.
type leg struct {
	side     int
	from, to rocket.Point
}

// legSet has a bit for each way out of each tile of the field and its margin.
type legSet [2][rocket.Rows + 4][rocket.Columns + 2]uint16

// add reports whether the leg is new.
func (s *legSet) add(l leg) bool {
	ways, way := &s[l.side][l.from.Y+2][l.from.X+1], uint16(1)<<((l.to.Y-l.from.Y+1)*3+l.to.X-l.from.X+1)
	isNew := *ways&way == 0
	*ways |= way
	return isNew
}

// ahead is the tiles that a rocket has yet to reach if nothing stops it.
func (c *course) ahead(turn int) []rocket.Point {
	return c.Route[min(turn-c.Fired+1, len(c.Route)-1):]
}

// drawPaths shows every plan: the bottom side's solid and the top's dashed.
// A leg that several share is drawn once, so a crowd stays as faint as one.
func (f *frame) drawPaths() {
	if !f.view.ShowPaths {
		return
	}
	var drawn legSet
	for i := range f.courses {
		if c := &f.courses[i]; c.airborne(f.now) && f.time.Turn <= c.Ended {
			f.drawPath(c, &drawn, max(1.2, 0.035*f.tile), kit.Sides[c.Side].Alpha(0.6))
		}
	}
}

// highlighted is the flight that the view picks out, or nil.
func (f *frame) highlighted() *course {
	if f.view.Highlight < 0 || f.view.Highlight >= len(f.courses) {
		return nil
	}
	return &f.courses[f.view.Highlight]
}

func (f *frame) drawHighlight() {
	c, width := f.highlighted(), max(2, 0.065*f.tile)
	if c == nil {
		return
	}
	if f.view.Trace {
		f.drawRoute(c, width)
	} else if c.airborne(f.now) {
		f.drawPath(c, new(legSet), width, kit.Gold)
	}
	if c.airborne(f.now) {
		spot, _ := c.pose(f.now)
		f.Disc(f.at(spot), 0.56*f.tile, kit.Style{Color: kit.Gold, Stroke: max(1.5, 0.04*f.tile)})
	}
}

// drawRoute is a rocket's whole path, from its slot to its end.
func (f *frame) drawRoute(c *course, width float64) {
	for i, to := range c.Route[1:] {
		f.Line(f.at(spotOf(c.Route[i])), f.at(spotOf(to)), width, kit.Style{Color: kit.Gold, Radius: width})
	}
	f.Disc(f.at(spotOf(c.Route[0])), 2*width, kit.Style{Color: kit.Gold})
	f.put(crosshair, kit.Pose{At: f.at(spotOf(c.Route[len(c.Route)-1])), Scale: kit.Uniform(0.55), Tint: kit.Gold})
}

func (f *frame) drawPath(c *course, drawn *legSet, width float64, color kit.Color) {
	ahead, style := c.ahead(f.time.Turn), kit.Style{Color: color, Radius: width}
	// Each side keeps to its own edge of a lane, so that opposed paths both show.
	lane := kit.V(1, 0.4).Times(0.045 * outward(c.Side))
	place := func(p rocket.Point) kit.Vec { return f.at(spotOf(p).Plus(lane)) }
	spot, _ := c.pose(f.now)
	if len(ahead) > 1 || f.time.Phase < 1 {
		f.Line(f.at(spot.Plus(lane)), place(ahead[0]), width, style)
	}
	for i, to := range ahead[1:] {
		if !drawn.add(leg{c.Side, ahead[i], to}) {
			continue
		}
		a, b := place(ahead[i]), place(to)
		if c.Side == rocket.Bottom {
			f.Line(a, b, width, style)
		} else {
			f.Line(a.Toward(b, 0.08), a.Toward(b, 0.42), width, style)
			f.Line(a.Toward(b, 0.58), a.Toward(b, 0.92), width, style)
		}
	}
	if end := ahead[len(ahead)-1]; drawn.add(leg{c.Side, end, end}) {
		f.put(crosshair, kit.Pose{At: place(end), Scale: kit.Uniform(0.55), Tint: color})
	}
}
