package arena

import (
	"encoding/xml"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/render/creature"
	"botarena/render/internal/kit"
	"botarena/render/internal/kit/kittest"
)

// script makes both teams' moves in turn, and loops when it has none left.
type script struct{ moves *[]digiwar.Move }

func (s script) Move(*digiwar.View) digiwar.Answer {
	if len(*s.moves) == 0 {
		return digiwar.Answer{OutOfMemory: true}
	}
	move := (*s.moves)[0]
	*s.moves = (*s.moves)[1:]
	return digiwar.Answer{Move: move}
}

func staged(t testing.TB, points [4]digiwar.Points, moves ...digiwar.Move) *Scene {
	t.Helper()
	fight := digiwar.Fight{Settings: digiwar.DefaultSettings(), Seed: 3}
	for i, name := range [4]string{"Knucklebur", "Emberwick", "Bastolith", "Sparky"} {
		fight.Teams[i/2].Digimons[i%2] = digiwar.Entrant{
			Name: name, Points: points[i], New: func(*match.Seat, digiwar.Stats) digiwar.Digimon { return script{&moves} },
		}
	}
	replay, err := digiwar.Play(fight).Replay()
	if err != nil {
		t.Fatal(err)
	}
	return New(replay)
}

// everyDeed is a fight with each deed in it, a knockout on turn 9 and a step in on turn 10.
func everyDeed(t testing.TB) *Scene {
	return staged(t, [4]digiwar.Points{{60, 20, 130, 0, 80, 0, 100}, {70, 30, 0, 300}, {40, 10, 30, 0, 10, 0, 100}, {80, 0, 120, 200}},
		digiwar.Attack, digiwar.Attack, digiwar.Heal, digiwar.NoMove, digiwar.Tag, digiwar.Attack, digiwar.NoMove, digiwar.NoMove,
		digiwar.MagicAttack, digiwar.MagicAttack, digiwar.MagicAttack, digiwar.Tag)
}

// slog is a fight of small blows that outlasts the clock.
func slog(t testing.TB) *Scene {
	return staged(t, [4]digiwar.Points{{200, 0, 10}, {100}, {300, 0, 20}, {30}}, slices.Repeat([]digiwar.Move{digiwar.Attack}, 120)...)
}

var sizes = []kit.Vec{{X: 390, Y: 400}, {X: 1024, Y: 768}, {X: 1366, Y: 500}, {X: 1920, Y: 1080}, {X: 390, Y: 844}}

func at(moment float64) kit.View { return kit.View{Moment: moment, Speed: 1} }

func stanceAt(s *Scene, team, digimon int, view kit.View) stance {
	return s.stanceOf(team, digimon, new(s.instantOf(view)))
}

func TestEachStillShowsItsMove(t *testing.T) {
	s := everyDeed(t)
	for i, want := range []struct {
		deed deed
		text string
	}{
		{brokenGuard, "GUARD BROKEN"}, {block, "BLOCKED"}, {heal, "+"}, {forfeit, "FORFEIT"}, {tag, "TAG"}, {hit, "−"},
		{forfeit, "FORFEIT"}, {forfeit, "FORFEIT"}, {spell, "K.O."}, {fizzle, "FIZZLED"}, {fizzle, "FIZZLED"}, {lonelyTag, "NO PARTNER"}, {loop, "Team B wins"},
	} {
		if s.beats[i].deed != want.deed {
			t.Errorf("turn %d is deed %d, want %d", i+1, s.beats[i].deed, want.deed)
		}
		still := kittest.Draw(s, sizes[1], at(float64(i+1)))
		if !slices.Contains(still.Texts, want.text) {
			t.Errorf("turn %d does not say %q", i+1, want.text)
		}
		if hurried := kittest.Draw(s, sizes[1], kit.View{Moment: float64(i + 1), Speed: 16}); !reflect.DeepEqual(still, hurried) {
			t.Errorf("turn %d looks different when paused at 16 times the speed", i+1)
		}
	}
}

func TestPosesInStills(t *testing.T) {
	s := everyDeed(t)
	for name, test := range map[string]struct {
		turn          float64
		team, digimon int
		holds         func(stance) bool
	}{
		"an attacker is at its target": {1, 0, 0, func(s stance) bool { return s.lunge == 1 && s.mood == creature.Fierce }},
		"its target reels":             {1, 1, 0, func(s stance) bool { return s.step < 0 && s.mood == creature.Hurt }},
		"a blocker stands firm":        {2, 0, 0, func(s stance) bool { return s.lunge == 0 && s.mood == creature.Fierce }},
		"a tagger is on the bench":     {5, 0, 0, func(s stance) bool { return s.fronted == 0 }},
		"its partner is in front":      {5, 0, 1, func(s stance) bool { return s.fronted == 1 }},
		"the fallen lies in front":     {9, 1, 0, func(s stance) bool { return s.fallen == 1 && s.fronted == 1 && s.mood == creature.Fainted }},
		"and then on the bench":        {10, 1, 0, func(s stance) bool { return s.fallen == 1 && s.fronted == 0 }},
		"a winner is happy":            {13, 1, 1, func(s stance) bool { return s.fronted == 1 && s.mood == creature.Happy }},
	} {
		if got := stanceAt(s, test.team, test.digimon, at(test.turn)); !test.holds(got) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestFightersAndBarsNeverJump(t *testing.T) {
	const tick = 0.001
	s := everyDeed(t)
	sample := func(moment float64) (values []float64) {
		now := s.instantOf(at(moment))
		for i := range 4 {
			st, hp, mp := s.stanceOf(i/2, i%2, &now), s.fighters[i/2][i%2].hp.at(&now), s.fighters[i/2][i%2].mp.at(&now)
			values = append(values, st.fronted, st.lunge, st.step, st.lift, st.lean, st.stretch, st.swing/2, st.fallen,
				hp.shown/hp.full, (hp.shown+hp.lost)/hp.full, mp.shown/mp.full)
		}
		return values
	}
	before := sample(0)
	for moment := tick; moment <= float64(len(s.beats)); moment += tick {
		after := sample(moment)
		for i := range after {
			if math.Abs(after[i]-before[i]) > 0.05 {
				t.Fatalf("value %d jumps from %v to %v at %v", i, before[i], after[i], moment)
			}
		}
		before = after
	}
}

func TestBarsShowExactValuesAndTrailALoss(t *testing.T) {
	s := everyDeed(t)
	for turn := range len(s.beats) + 1 {
		now, position := s.instantOf(at(float64(turn))), s.replay.At(turn)
		for i := range 4 {
			hp, mp := s.fighters[i/2][i%2].hp.at(&now), s.fighters[i/2][i%2].mp.at(&now)
			if hp.exact.String() != position.HP[i/2][i%2].String() || mp.exact.String() != position.MP[i/2][i%2].String() || hp.shown != float64(hp.exact) {
				t.Errorf("turn %d, digimon %d: %+v and %+v, want %v and %v", turn, i, hp, mp, position.HP[i/2][i%2], position.MP[i/2][i%2])
			}
		}
	}
	if got, want := s.fighters[1][0].hp.at(new(s.instantOf(at(1)))), (reading{exact: 27_00, shown: 27_00, lost: 13_00, full: 40_00}); got != want {
		t.Errorf("after a blow of 13: %+v, want %+v", got, want)
	}
}

func TestAmountsAreWrittenExactly(t *testing.T) {
	for amount, want := range map[cents]string{0: "0", 5: "0.05", 11_30: "11.30", 1200_00: "1200"} {
		if got := amount.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAPictureGivesNothingAway(t *testing.T) {
	points := [4]digiwar.Points{{50, 300, 50}, {50}, {90, 0, 100}, {50}}
	healed := staged(t, points, digiwar.Attack, digiwar.Attack, digiwar.Heal, digiwar.Attack)
	beaten := staged(t, points, digiwar.Attack, digiwar.Attack, digiwar.NoMove, digiwar.Attack, digiwar.Attack)
	for moment := 0.0; moment <= 2; moment += 0.25 {
		if !reflect.DeepEqual(kittest.Draw(healed, sizes[1], at(moment)), kittest.Draw(beaten, sizes[1], at(moment))) {
			t.Errorf("moment %v depends on what comes later", moment)
		}
	}
}

func TestAMomentLooksTheSameHoweverReached(t *testing.T) {
	visited := everyDeed(t)
	for _, size := range sizes {
		kittest.Draw(visited, size, at(12.7))
	}
	if !reflect.DeepEqual(kittest.Draw(visited, sizes[0], at(8.6)), kittest.Draw(everyDeed(t), sizes[0], at(8.6))) {
		t.Error("earlier frames changed this one")
	}
}

func TestEveryFrameIsSound(t *testing.T) {
	scenes := []*Scene{everyDeed(t), staged(t, [4]digiwar.Points{}), staged(t, [4]digiwar.Points{{0}, {9}, {0}, {0}})}
	for _, s := range scenes {
		for _, size := range sizes {
			for moment := 0.0; moment <= float64(len(s.beats)); moment += 0.125 {
				for _, view := range []kit.View{at(moment), {Moment: moment, Speed: 16}, {Moment: moment, Speed: 1, Calm: true}} {
					for _, q := range kittest.Draw(s, size, view).Quads {
						if sum := q.Corner.Length() + q.Across.Length() + q.Down.Length() + float64(q.Top.R); !(sum < 1e5) {
							t.Fatalf("%+v at %v has the quad %+v", view, size, q)
						}
					}
				}
			}
			if err := xml.Unmarshal([]byte(s.backdrop.SVG), new(struct{})); err != nil || strings.Contains(s.backdrop.SVG, "%!") {
				t.Errorf("the backdrop at %v is malformed: %v", size, err)
			}
		}
	}
}

func TestAFightOfNoTurnsShowsItsResult(t *testing.T) {
	s := staged(t, [4]digiwar.Points{{0}, {9}, {0}, {0}})
	if texts := kittest.Draw(s, sizes[0], at(0)).Texts; !slices.Contains(texts, "Team A wins") || slices.Contains(texts, "VS") {
		t.Errorf("it says %q", texts)
	}
	if dead, alive := stanceAt(s, 0, 0, at(0)), stanceAt(s, 0, 1, at(0)); dead.fallen != 1 || dead.fronted != 0 || alive.fronted != 1 {
		t.Errorf("the dead stands %+v and its partner %+v", dead, alive)
	}
}

func TestTheLastTenSecondsAreCounted(t *testing.T) {
	s := slog(t)
	for moment, want := range map[float64]float64{0: 0, 99: 0, 100: 1, 119: 1} {
		if got := (&frame{Scene: s, instant: s.instantOf(at(moment))}).urgency(); got != want {
			t.Errorf("the urgency at turn %v is %v, want %v", moment, got, want)
		}
	}
}

func TestNothingFlashesMoreThanThreeTimesASecond(t *testing.T) {
	s := slog(t)
	for _, speed := range []float64{0.25, 1, 1.5, 2, 3, 4, 8, 16} {
		const samples, start = 240, 20.01
		var flashes [3]int
		var lit [3]bool
		for i := range samples {
			view := kit.View{Moment: start + 2*speed*float64(i)/samples, Speed: speed}
			now := s.instantOf(view)
			act := now.acts[1]
			bursting := now.dazzle > 0 && act.team == 0 && act.age >= impact
			for place, on := range [3]bool{stanceAt(s, 0, 0, view).blanch > 0, stanceAt(s, 1, 0, view).blanch > 0, bursting} {
				if on && !lit[place] {
					flashes[place]++
				}
				lit[place] = on
			}
		}
		if flashes[0]+flashes[1] > 3 || flashes[2] > 3 || speed == 1 && flashes != [3]int{1, 1, 1} {
			t.Errorf("at %v times the speed, a second has %v flashes", speed, flashes)
		}
	}
}

func TestAHurriedRelayDoesNotFlicker(t *testing.T) {
	s := staged(t, [4]digiwar.Points{{50}, {50}, {50}, {50}}, slices.Repeat([]digiwar.Move{digiwar.Tag}, 120)...)
	for _, speed := range []float64{1, 2, 4, 8, 16} {
		const samples = 240
		swaps, inFront := 0, false
		for i := range samples {
			now := stanceAt(s, 0, 0, kit.View{Moment: 40.01 + 2*speed*float64(i)/samples, Speed: speed}).fronted > 0.5
			if i > 0 && now != inFront {
				swaps++
			}
			inFront = now
		}
		if swaps > 3 || speed == 1 && swaps != 1 {
			t.Errorf("at %v times the speed, partners swap %d times a second", speed, swaps)
		}
	}
}

func TestReducedMotionKeepsFightersNearlyStill(t *testing.T) {
	s := everyDeed(t)
	for moment := 0.0; moment <= float64(len(s.beats)); moment += 0.05 {
		for i := range 4 {
			st := stanceAt(s, i/2, i%2, kit.View{Moment: moment, Speed: 1, Calm: true})
			if st.lunge > 0.15 || st.lift > 0.05 || st.blanch != 0 || st.fronted != math.Round(st.fronted) {
				t.Fatalf("digimon %d at %v: %+v", i, moment, st)
			}
		}
	}
}

func TestTheRingAndCardsFitEveryCanvas(t *testing.T) {
	for _, size := range sizes {
		l := layoutFor(size)
		front, bench := l.frontCard, l.benchCard
		if bench.X < 0 || bench.Y+bench.H > size.Y || front.X+front.W > size.X/2 || bench.X+bench.W > front.X && bench.Y < front.Y+front.H {
			t.Errorf("at %v the cards are %v and %v", size, front, bench)
		}
		if l.front.Y > l.bottom || l.front.Y-1.1*l.tall < l.top || l.bench.Y-benchScale*l.tall < l.top || l.bench.X < benchScale*l.tall/2 {
			t.Errorf("at %v the fighters leave the ring: %+v", size, l)
		}
	}
}

// What a fight rasterises must not grow with its length, or the atlas would fill.
func TestALongFightNeedsLittleArt(t *testing.T) {
	s, texts, sprites := slog(t), map[string]bool{}, map[kittest.Picture]bool{}
	for moment := 0.0; moment <= 120; moment += 0.4 {
		drawn := kittest.Draw(s, sizes[3], at(moment))
		for _, text := range drawn.Texts {
			texts[text] = true
		}
		for _, sprite := range drawn.Sprites {
			sprites[sprite] = true
		}
	}
	if len(texts) > 50 || len(sprites) > 50 {
		t.Errorf("it needs %d lines of text and %d sprites", len(texts), len(sprites))
	}
}

func BenchmarkFrame(b *testing.B) {
	s := everyDeed(b)
	for b.Loop() {
		kittest.Draw(s, sizes[3], at(8.8))
	}
}

func TestAPartnerWithNoHPIsNotShownAsBeaten(t *testing.T) {
	s := staged(t, [4]digiwar.Points{{50, 0, 50}, {0}, {90}, {50}}, digiwar.Attack)
	frame := kittest.Draw(s, sizes[1], at(0))
	if !slices.Contains(frame.Texts, "NOT FIGHTING") || slices.Contains(frame.Texts, "KNOCKED OUT") {
		t.Errorf("it says %q", frame.Texts)
	}
	for digimon, want := range []bool{true, false} {
		body := s.fighters[0][digimon].puppet.body.sprite.ID
		if drawn := slices.ContainsFunc(frame.Sprites, func(p kittest.Picture) bool { return p.ID == body }); drawn != want {
			t.Errorf("digimon %d is drawn: %v", digimon, drawn)
		}
	}
}
