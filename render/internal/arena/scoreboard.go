package arena

import (
	"fmt"
	"math"
	"strconv"

	"botarena/render/internal/kit"
)

// finalMillis is how much of the clock counts as its last seconds.
const finalMillis = 10_000

// millisLeft is the fight clock.
func (f *frame) millisLeft() float64 {
	settings := f.replay.Record.Settings
	return float64(settings.ClockMillis) - max(0, float64(f.Turn-1)+f.Phase)*float64(settings.TurnMillis)
}

// urgency runs from 0 to 1 as the clock enters its last seconds.
func (f *frame) urgency() float64 { return 1 - kit.Span(f.millisLeft(), finalMillis, finalMillis+250) }

// totals are the teams' HP, exact and sliding.
func (f *frame) totals() (exact [2]cents, shown [2]float64) {
	for team := range f.fighters {
		for digimon := range f.fighters[team] {
			hp := f.fighters[team][digimon].hp.at(&f.instant)
			exact[team], shown[team] = exact[team]+hp.exact, shown[team]+hp.shown
		}
	}
	return exact, shown
}

// drawScoreboard shows the teams, who leads and the clock, until the result takes its place.
func (f *frame) drawScoreboard() {
	if f.c.Opacity = 1 - kit.Span(f.Ending, 0.4, 0.6); f.c.Opacity > 0 {
		exact, shown := f.totals()
		if f.stride > 0 && f.Ending == 0 {
			_, turn, _ := f.strideTurns()
			exact = [2]cents{centsOf(f.replay.At(turn).TotalHP(0)), centsOf(f.replay.At(turn).TotalHP(1))}
		}
		f.c.Box(kit.Rect{X: -2, Y: -2, W: f.size.X + 4, H: f.top + 2 - 0.3*f.unit}, kit.Style{Color: kit.Ink.Alpha(0.94), Gradient: true, End: kit.Panel.Alpha(0.9)})
		f.drawBalance(shown)
		for team := range exact {
			f.drawTeam(team, exact[team], exact[team]-exact[1-team])
		}
		f.drawClock()
	}
	f.c.Opacity = 1
}

func (f *frame) drawTeam(team int, total, lead cents) {
	c, u := f.c, f.unit
	align := [2]kit.Align{kit.Left, kit.Right}[team]
	at := func(x, y float64) kit.Vec { return f.mirror(team, kit.V(x, y)) }
	c.Badge(team, at(1.1*u, 1.05*u), 1.2*u)
	c.Text(f.story.Sides[team], at(2*u, 1.05*u), kit.Type{Size: 1.25 * u, Color: kit.White, Align: align, MaxWidth: f.size.X/2 - 4.9*u})

	row := 2.55 * u
	width := c.Figures(total.String()+" HP", at(0.55*u, row), kit.Type{Size: u, Color: kit.Sides[team].Mix(kit.White, 0.2), Align: align})
	if lead <= 0 {
		return
	}
	// The chip keeps clear of the total's usual length, so that it does not jump about.
	start, words := max(width+u, 5.9*u), "+"+lead.String()
	style := kit.Type{Size: 0.85 * u, Color: kit.Ink, Align: kit.Centre}
	length := (1.9 + 0.5*float64(len(words))) * u
	if f.size.X > 38*u {
		words, length = "LEADS "+words, length+3.1*u
	}
	chip := kit.Around(at(start+length/2, row), length, 1.2*u)
	c.Box(chip, kit.Style{Color: kit.Gold, Radius: u})
	c.Draw(crownArt, kit.Pose{At: kit.V(chip.X+0.8*u, row), Width: 0.85 * u})
	c.Figures(words, kit.V(chip.X+chip.W/2+0.5*u, row), style)
}

// drawBalance is a tug of war: each team's share of all the HP in the ring.
func (f *frame) drawBalance(hp [2]float64) {
	share, u := 0.5, f.unit
	if hp[0]+hp[1] > 0 {
		share = hp[0] / (hp[0] + hp[1])
	}
	meet, y := share*f.size.X, f.top-0.25*u
	for team, edge := range [2]float64{-2, f.size.X + 2} {
		color := kit.Sides[team]
		f.c.Line(kit.V(meet, y), kit.V(edge, y), 0.4*u, kit.Style{Color: color, Gradient: true, End: color.Mix(kit.Ink, 0.4)})
	}
	knot := kit.Around(kit.V(meet, y), 0.3*u, 0.85*u)
	f.c.Box(knot.Inset(-0.1*u), kit.Style{Color: kit.Ink, Radius: u})
	f.c.Box(knot, kit.Style{Color: kit.White, Radius: u})
}

func (f *frame) drawClock() {
	c, u, urgency := f.c, f.unit, f.urgency()
	plate := kit.Rect{X: f.size.X/2 - 2.5*u, Y: -u, W: 5 * u, H: 4.05 * u}
	c.Box(plate, kit.Style{Color: kit.Ink, Gradient: true, End: kit.Line.Mix(kit.RGB(0xb81f3c), urgency), Radius: 0.6 * u})
	c.Box(plate, kit.Style{Color: kit.Line.Mix(kit.Muted, 0.3).Mix(kit.Red, urgency), Stroke: max(1, 0.07*u), Radius: 0.6 * u})
	seconds := math.Ceil(f.millisLeft()/100) / 10
	c.Figures(fmt.Sprintf("%.1f", seconds), kit.V(f.size.X/2, 1.25*u), kit.Type{Size: 1.75 * u, Color: kit.White, Align: kit.Centre})

	track := kit.Rect{X: plate.X + 0.6*u, Y: 2.35 * u, W: plate.W - 1.2*u, H: 0.22 * u}
	c.Box(track, kit.Style{Color: kit.Ink, Radius: u})
	track.W *= f.millisLeft() / float64(f.replay.Record.Settings.ClockMillis)
	c.Box(track, kit.Style{Color: kit.Paper, Radius: u})
}

// drawCountdown turns the stands red and counts the last seconds over them.
func (f *frame) drawCountdown() {
	shown, left := f.urgency()*(1-kit.Span(f.Ending, 0.2, 0.45)), f.millisLeft()/1000
	if shown == 0 {
		return
	}
	f.c.Box(kit.Rect{X: -2, Y: 0, W: f.size.X + 4, H: f.horizon}, kit.Style{Color: kit.RGB(0xff2040).Light(0.36 * shown), Gradient: true})
	count := min(math.Ceil(left), finalMillis/1000)
	at, radius := kit.V(f.size.X/2, f.top+0.22*f.tall), 0.16*f.tall
	f.c.Disc(at, radius, kit.Style{Color: kit.Ink.Alpha(0.85 * shown)})
	f.c.Disc(at, radius, kit.Style{Color: kit.Red.Alpha(shown), Stroke: radius * 0.12})
	tick := (1 - kit.Span(count-left, 0, 0.35)) * f.view.Flash(1)
	f.c.Text(strconv.Itoa(int(count)), at, kit.Type{Size: radius * 1.25, Color: kit.White, Align: kit.Centre, Scale: 1 + 0.15*tick, Fade: 1 - shown})
}
