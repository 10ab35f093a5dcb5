package arena

import (
	"math"

	"botarena/render/creature"
	"botarena/render/internal/kit"
)

// stance is how a fighter stands. Lengths are in its own heights, and forward is towards the enemy.
type stance struct {
	// fronted runs from 0 on the bench to 1 at the front.
	fronted float64
	// lunge is the share of the way to the enemy, before step is added.
	lunge, step, lift float64
	// lean is forward in radians, stretch upward, and swing is 1 for limbs in full strike.
	lean, stretch, swing float64
	// fallen runs from 0 to 1 as it faints, and blanch whitens it.
	fallen, blanch float64
	lookingBack    bool
	mood           creature.Mood
}

// move adds so much of a gesture.
func (s *stance) move(amount float64, by stance) {
	s.lunge += amount * by.lunge
	s.step += amount * by.step
	s.lift += amount * by.lift
	s.lean += amount * by.lean
	s.stretch += amount * by.stretch
	s.swing += amount * by.swing
}

func (s *Scene) stanceOf(team, digimon int, now *instant) stance {
	var st stance
	position := s.replay.At(max(0, now.Turn-1))
	if position.Active[team] == digimon {
		st.fronted = 1
	}
	if position.HP[team][digimon].IsZero() {
		st.fallen = 1
	}
	st.breathe(now, 2*team+digimon, s.fighters[team][digimon].puppet.flies)
	for _, a := range now.acts {
		if a.team == team && a.turn == now.Turn {
			st.changePlaces(a, digimon, now)
		}
		switch {
		case a.team == team && a.mover == digimon:
			st.perform(a, now)
		case a.team != team && a.target == digimon:
			st.suffer(a, now)
		}
	}
	if now.stride > 0 {
		st.fronted = s.strideFronted(team, digimon, now)
	}
	if winner := s.story.Winner; winner != nil && now.celebration() > 0 && st.fallen == 0 {
		st.takeResult(*winner == team, now)
	}
	if st.fallen > 0.6 {
		st.mood = creature.Fainted
	}
	return st
}

func (s *Scene) strideFronted(team, digimon int, now *instant) float64 {
	fronted := func(turn int) float64 { return float64(1 - (s.replay.At(turn).Active[team] ^ digimon)) }
	from, to, progress := now.strideTurns()
	// The ending catches up with the last turns.
	share := kit.Lerp(kit.Lerp(fronted(from), fronted(to), kit.Smooth(progress)), fronted(now.Turn), kit.Span(now.Ending, 0, 0.6))
	if now.view.Calm {
		return math.Round(share)
	}
	return share
}

// breathe idles, out of step with the other three.
func (s *stance) breathe(now *instant, place int, flies bool) {
	alive, seconds := 1-s.fallen, now.idle+0.83*float64(place)
	s.move(alive*math.Sin(seconds*4.2), stance{stretch: 0.018})
	s.move(alive*math.Sin(seconds*4.2-1), stance{swing: 0.13})
	if flies {
		s.move(alive*math.Sin(seconds*7), stance{lift: 0.018, swing: 0.3})
	}
	// Eyes are open in a still.
	if math.Mod(seconds, 3.3) > 3.16 && now.Phase < 1 && now.dazzle == 1 && !now.view.Calm {
		s.mood = creature.Blink
	}
}

// changePlaces swaps the partners for a step in and for a tag. The one coming in leaps over the other.
func (s *stance) changePlaces(a act, digimon int, now *instant) {
	swap := func(progress float64, comingIn bool) {
		if now.view.Calm {
			progress = math.Round(progress)
		}
		if s.fronted = 1 - kit.Smooth(progress); comingIn {
			s.fronted = kit.Smooth(progress)
			s.move(kit.Hump(progress)*now.motion, stance{lift: 0.3, stretch: 0.08, lean: 0.15, swing: 0.8})
		} else if s.fallen == 0 {
			s.lookingBack = progress > 0.1 && progress < 0.9 && now.dazzle > 0
			s.move(kit.Hump(progress)*now.motion, stance{lean: 0.12})
		}
	}
	if a.steppedIn {
		swap(kit.Span(a.sinceTurn, 0, stepIn), digimon == a.mover)
	}
	if a.deed == tag {
		swap(kit.Span(a.age, 0.05, 0.92), digimon != a.mover)
		if digimon != a.mover && now.dazzle > 0 {
			s.mood = creature.Happy
		}
	}
}

// gestures are what the mover does: a wind-up, and then a pose that it holds.
var gestures = [deeds]struct {
	windUp, pose stance
}{
	hit:         {crouch, strike},
	brokenGuard: {crouch, stance{lunge: 1, step: -0.07, lean: 0.15, swing: 1, mood: creature.Fierce}},
	block:       {crouch, stance{lunge: 1, step: -0.2, lean: -0.1, stretch: 0.04, swing: 0.8, mood: creature.Fierce}},
	spell:       {gather, stance{step: -0.03, lift: 0.09, lean: 0.08, stretch: 0.04, swing: 1, mood: creature.Fierce}},
	fizzle:      {gather, stance{lean: 0.1, stretch: -0.1, swing: -0.3, mood: creature.Hurt}},
	heal:        {stance{stretch: -0.08, mood: creature.Blink}, stance{lift: 0.06, lean: -0.06, stretch: 0.06, swing: 0.6, mood: creature.Happy}},
	lonelyTag:   {stance{}, stance{step: -0.1, lean: 0.1, swing: 0.8, lookingBack: true, mood: creature.Hurt}},
	forfeit:     {stance{}, stance{lean: -0.12, stretch: -0.08, swing: -0.3, mood: creature.Blink}},
	loop:        {stance{}, stance{lean: -0.14, stretch: -0.08, swing: -0.4, mood: creature.Hurt}},
}

var (
	crouch = stance{step: -0.09, lean: -0.12, stretch: -0.1, swing: -0.5, mood: creature.Fierce}
	gather = stance{lean: -0.1, stretch: -0.07, swing: -0.5, mood: creature.Fierce}
	strike = stance{lunge: 1, lift: 0.03, lean: 0.17, stretch: -0.04, swing: 1, mood: creature.Fierce}
)

func (s *stance) perform(a act, now *instant) {
	if a.deed == tag {
		return
	}
	gesture := &gestures[a.deed]
	posed := a.held(windUp, impact)
	s.move(kit.Smooth(kit.Span(a.age, 0, windUp))*(1-kit.Span(a.age, windUp, impact))*now.motion, gesture.windUp)
	s.move(posed*now.motion, gesture.pose)
	// A lunge rebounds from its blow, and hops home.
	s.move(gesture.pose.lunge*posed*kit.EaseOut(a.landed(1))*now.motion, stance{step: -0.06})
	s.move(gesture.pose.lunge*kit.Hump(kit.Span(a.age, 1, unwound))*now.motion, stance{lift: 0.06})
	switch {
	case now.dazzle == 0:
	case posed > 0.5:
		s.mood, s.lookingBack = gesture.pose.mood, gesture.pose.lookingBack
	case a.age < impact:
		s.mood = gesture.windUp.mood
	}
}

// suffer is the target's part in a move.
func (s *stance) suffer(a act, now *instant) {
	if a.deed == block || a.deed == brokenGuard {
		braced := a.held(0.1, 0.35)
		s.move(braced*now.motion, stance{step: -0.05, lean: 0.05, stretch: -0.08, swing: 0.4})
		if braced > 0.5 && now.dazzle > 0 {
			s.mood = creature.Fierce
		}
	}
	if !a.hurts() {
		return
	}
	reeling := a.held(impact, impact+0.12)
	// A harder blow throws it further.
	force := kit.Lerp(0.6, 1.25, kit.Span(float64(a.amount), 0, 30_00))
	s.move(reeling*force*now.motion, stance{step: -0.11, lean: -0.17, stretch: 0.04, swing: -0.6})
	s.move(kit.Hump(a.landed(0.9))*force*now.motion, stance{step: -0.04, lift: 0.04})
	if a.age >= impact {
		s.blanch = 0.3 * now.flash * (1 - a.landed(0.8))
	}
	if reeling > 0.3 && now.dazzle > 0 {
		s.mood = creature.Hurt
	}
	if a.knockout {
		if s.fallen = kit.Smooth(a.landed(1)); now.view.Calm {
			s.fallen = math.Ceil(s.fallen)
		}
		s.move(kit.Hump(s.fallen)*now.motion, stance{lift: 0.16})
	}
}

func (b *beat) hurts() bool {
	return b.amount > 0 && (b.deed == hit || b.deed == brokenGuard || b.deed == spell)
}

// takeResult has the winners jump for joy and the losers droop.
func (s *stance) takeResult(won bool, now *instant) {
	settled := kit.Smooth(kit.Span(now.celebration(), 0, 0.2))
	if !won {
		s.mood = creature.Hurt
		s.move(settled, stance{lean: 0.07, stretch: -0.08, swing: -0.3})
		return
	}
	s.mood = creature.Happy
	s.move(settled, stance{swing: 0.5})
	s.move(math.Abs(math.Sin(3*math.Pi*now.celebration()))*now.view.Flash(0.55), stance{lift: 0.12, stretch: 0.05, swing: 0.5})
}
