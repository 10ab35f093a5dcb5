package battlefield

import (
	"math"
	"strconv"

	"botarena/engine/rocket"
	"botarena/render/internal/kit"
)

func slotSpot(id rocket.SlotID) kit.Vec { return spotOf(rocket.SlotPoint(id.Side, id.Slot)) }

// everySlot calls draw for each of the six slots.
func (f *frame) everySlot(draw func(id rocket.SlotID, at kit.Vec, alive bool)) {
	for side, slots := range f.position().Alive {
		for slot, alive := range slots {
			id := rocket.SlotID{Side: side, Slot: slot}
			draw(id, f.at(slotSpot(id)), alive)
		}
	}
}

func (f *frame) drawPads() {
	f.everySlot(func(id rocket.SlotID, at kit.Vec, alive bool) {
		color := kit.Muted.Alpha(0.6)
		if alive {
			color = kit.Sides[id.Side]
			f.spot(at, 0.95, color.Light(0.3))
			f.put(pads[id.Side], kit.Pose{At: at})
		} else {
			f.put(wreck, kit.Pose{At: at, Angle: float64(id.Slot) * math.Pi / 2})
		}
		f.Text(strconv.Itoa(id.Slot), at.Plus(kit.V(0, outward(id.Side)*0.665*f.tile)), kit.Type{Size: max(8, 0.22*f.tile), Color: color, Align: kit.Centre})
	})
}

func (f *frame) drawLaunchers() {
	f.everySlot(func(id rocket.SlotID, at kit.Vec, alive bool) {
		if alive {
			f.drawTurret(id, at)
			return
		}
		noise := kit.Noise(8).With(id.Side).With(id.Slot)
		f.spot(at, 0.5, ember.Light(0.3+0.12*f.flash*noise.Wave(f.time.Seconds*2)))
		f.drawSmoke(noise, at, 9, 1.4, 0.6)
	})
	for i := range f.hearths {
		if h := &f.hearths[i]; h.at.Y < 0 || h.at.Y >= rocket.Rows {
			f.drawFire(h)
		}
	}
}

// aim is how far a launcher has swung from straight ahead, and the turns since it last fired.
func (d *duel) aim(id rocket.SlotID, now float64) (swing, sinceShot float64) {
	sinceShot = math.Inf(1)
	for i := range d.courses {
		c := &d.courses[i]
		age := now - c.start
		if c.Side != id.Side || c.Slot != id.Slot || age <= 0 || age > 2 {
			continue
		}
		_, heading := c.pose(c.start)
		held := kit.EaseOut(kit.Span(age, 0, 0.3)) * (1 - kit.Smooth(kit.Span(age, 1.1, 2)))
		swing += (heading - forward(id.Side)) * held
		sinceShot = age
	}
	return swing, sinceShot
}

func (f *frame) drawTurret(id rocket.SlotID, at kit.Vec) {
	swing, sinceShot := f.aim(id, f.now)
	heading := forward(id.Side) + swing
	kick := kit.EaseOut(kit.Span(sinceShot, 0, 0.25)) * (1 - kit.Smooth(kit.Span(sinceShot, 0.5, 1.7)))
	f.put(turrets[id.Side], kit.Pose{At: at.Minus(kit.Polar(heading, 0.15*kick*f.tile)), Angle: heading + math.Pi/2, Scale: kit.V(1+0.06*kick, 1-0.06*kick)})
	muzzle := at.Plus(kit.Polar(heading, 0.5*f.tile))
	if burn := 1 - kit.Span(sinceShot, 0.1, 1.2); burn > 0 {
		light := kit.Sides[id.Side].Mix(kit.White, 0.5)
		f.spot(muzzle, 0.9, light.Light(0.55*burn*f.flash))
		f.put(star, kit.Pose{At: muzzle, Angle: heading, Scale: kit.V(0.8*burn, 0.6*burn+0.01), Tint: light.Light(burn * f.flash)})
	}
	for p := range kit.Noise(9).With(id.Slot).Burst(f.view.Few(5), sinceShot/2) {
		f.billow(p, muzzle.Plus(p.Flung(0.5*f.tile)), 0.2+0.3*p.Age, smoke.Alpha(0.4*(1-p.Age)))
	}
}
