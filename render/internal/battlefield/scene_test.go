package battlefield

import (
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"botarena/bots/roster"
	"botarena/engine/rocket"
	"botarena/render/internal/kit"
	"botarena/render/internal/kit/kittest"
)

var screen = kit.V(1280, 720)

func play(t *testing.T, rules rocket.Rules, names ...string) *Scene {
	t.Helper()
	var bots [2]rocket.Entrant
	for side, name := range names {
		var err error
		if bots[side], err = roster.RocketBot(roster.Pick{Name: name}); err != nil {
			t.Fatal(err)
		}
	}
	replay, err := rocket.Play(rules, 1, bots[0], bots[1]).Replay()
	if err != nil {
		t.Fatal(err)
	}
	return New(replay)
}

func viewAt(moment float64) kit.View {
	return kit.View{Moment: moment, Speed: 1, Highlight: kit.Nothing}
}

// everyKindOfDuel covers each fate, under both rule sets.
func everyKindOfDuel(t *testing.T) (scenes []*Scene) {
	for _, rules := range []rocket.Rules{rocket.Standard, rocket.Classic} {
		scenes = append(scenes,
			play(t, rules, "Wall-E", "Zigzagoon"), play(t, rules, "Terminator", "Defender"), play(t, rules, "MoreDakka", "SideShooter"),
			play(t, rules, "plan:0:,1:4,1:0404,2:1111111111,1:2", "plan:1:8,0:7,2:00000000000"))
	}
	return scenes
}

func TestTheFieldIsAsLargeAsTheCanvasAllowsAndNothingOverlapsIt(t *testing.T) {
	overlap := func(a, b kit.Rect) bool { return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H }
	for height := 150.0; height < 1500; height += 7 {
		l := newLayout(kit.V(800, height))
		if share := max(l.field.W/800, (l.field.H+2*l.tile)/height); share < 0.92 {
			t.Errorf("height %v: the field and slots fill only %.2f of the canvas", height, share)
		}
		boxes := []kit.Rect{l.field, l.plates[0], l.plates[1], l.tallies[0], l.tallies[1], l.clock, l.rules, l.scoreboard, l.legend}
		for side := range kit.Sides {
			boxes = append(boxes, kit.Around(l.at(slotSpot(rocket.SlotID{Side: side, Slot: 1})), 3*l.tile, 0.99*l.tile))
		}
		for i, box := range boxes {
			if box.X < 0 || box.Y < 0 || box.X+box.W > 800 || box.Y+box.H > height {
				t.Errorf("height %v: box %d, %v, is off the canvas", height, i, box)
			}
			if j := slices.IndexFunc(boxes[:i], func(other kit.Rect) bool { return overlap(box, other) }); j >= 0 {
				t.Errorf("height %v: boxes %d and %d overlap", height, i, j)
			}
		}
	}
}

func TestWholeMomentsShowTheEnginesBoard(t *testing.T) {
	for _, s := range everyKindOfDuel(t) {
		for turn, frame := range s.replay.Frames {
			want, got := map[kit.Vec]int{}, map[kit.Vec]int{}
			for _, tile := range frame.Tiles {
				want[spotOf(tile.Point)] = tile.TurnsLeft
			}
			for _, c := range s.courses {
				if spot, _ := c.pose(float64(turn)); c.airborne(float64(turn)) && (c.Fate != rocket.LeftField || turn < c.Ended) {
					got[kit.V(math.Round(spot.X), math.Round(spot.Y))] = 0
				}
			}
			for _, h := range s.hearths {
				if _, left := h.strength(kit.Time{Turn: turn, Phase: 1}); left > 0 {
					got[spotOf(h.at)] = left
				}
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Fatalf("%v, turn %d: %s", s.story.Sides, turn, diff)
			}
		}
	}
}

func TestRocketsGlideAndFaceWhereTheyFly(t *testing.T) {
	const step = 1.0 / 32
	for _, s := range everyKindOfDuel(t) {
		for _, c := range s.courses {
			for now := c.start + step; now <= min(c.end, float64(c.Ended)); now += step {
				before, facing := c.pose(now - step)
				spot, heading := c.pose(now)
				if spot.Minus(before).Length() > 2*step || math.Abs(heading-facing) > 0.35 {
					t.Fatalf("%v: a rocket jumps at %v", s.story.Sides, now)
				}
				move := spotOf(c.At(int(now))).Minus(spotOf(c.At(int(now) - 1)))
				if now == math.Floor(now) && math.Abs(math.Remainder(heading-move.Angle(), 2*math.Pi)) > 0.5 {
					t.Fatalf("%v: on turn %v a rocket moves by %v but faces %v", s.story.Sides, now, move, heading)
				}
			}
		}
	}
}

func TestRocketsThatSwapTilesKeepClearOfEachOther(t *testing.T) {
	s := play(t, rocket.Standard, "plan:1:0000000000,-,-,-,-", "plan:0:0200000000,-,-,-,-")
	for now := 5.0; now <= 6; now += 0.05 {
		a, _ := s.courses[0].pose(now)
		b, _ := s.courses[1].pose(now)
		if gap := a.Minus(b).Length(); gap < 0.5 {
			t.Errorf("at %v they are %.2f of a tile apart", now, gap)
		}
	}
	if texts := kittest.Draw(s, screen, viewAt(6)).Texts; !slices.Contains(texts, "NEAR MISS") {
		t.Errorf("turn 6 shows only %q", texts)
	}
}

func TestOnlyClassicWrecksTheMirroredLauncher(t *testing.T) {
	for rules, want := range map[rocket.Rules]float64{rocket.Standard: -1, rocket.Classic: 1} {
		s := play(t, rules, "plan:0:0000000000", "plan:-").strikes[0]
		if s.landed.X != -1 || s.victim.X != want {
			t.Errorf("%s: a hit in column %v wrecks column %v, want -1 and %v", rules, s.landed.X, s.victim.X, want)
		}
	}
}

func TestARocketsReplayCallsOutNoEarlierHit(t *testing.T) {
	scene := play(t, rocket.Standard, "plan:0:0000000000,1:0000000000", "plan:-")
	for flight, want := range []bool{true, false} {
		view := kit.View{Moment: 11, Speed: 1, Highlight: flight, Trace: true}
		if got := slices.Contains(kittest.Draw(scene, screen, view).Texts, "SLOT DESTROYED"); got != want {
			t.Errorf("in the replay of rocket %d, the first hit is called out: %v", flight, got)
		}
	}
}

func TestAPictureGivesAwayNothingOfWhatIsToCome(t *testing.T) {
	const opening = "plan:0:0000000000,1:000,1:001,1:007,1:0,-,-,"
	won := play(t, rocket.Standard, opening+"1:0000000000,2:0000000000", "plan:-")
	drawnOut := play(t, rocket.Standard, opening+"-", "plan:-")
	if won.replay.Record.Turns == drawnOut.replay.Record.Turns {
		t.Fatal("the duels are of one length")
	}
	for moment := 0.0; moment <= 14; moment += 0.25 {
		if !cmp.Equal(kittest.Draw(won, screen, viewAt(moment)), kittest.Draw(drawnOut, screen, viewAt(moment))) {
			t.Fatalf("the duels part on turn 15, but look different at %v", moment)
		}
	}
}

func TestEveryMomentDrawsTheSameWhateverCameBefore(t *testing.T) {
	for _, s := range everyKindOfDuel(t) {
		last := float64(s.replay.Record.Turns)
		for _, moment := range []float64{last, 0, 0.3, 1, 9.7, 18, last - 0.6, 2.5} {
			view := kit.View{Moment: moment, Speed: 1, ShowPaths: true, Highlight: 2}
			quads := kittest.Draw(s, screen, view).Quads
			// A quad with a NaN in it would differ from its twin too.
			if !slices.Equal(quads, kittest.Draw(New(s.replay), screen, view).Quads) {
				t.Errorf("%v: moment %v differs from a fresh scene's", s.story.Sides, moment)
			}
		}
	}
}

func TestPointingPicksTheRocketUnderThePointer(t *testing.T) {
	s, l := play(t, rocket.Standard, "plan:0:0000000000", "plan:0:000"), newLayout(screen)
	for at, want := range map[rocket.Point]int{{X: 6, Y: 2}: 0, {X: 8, Y: 6}: 1, {X: 6, Y: 0}: 2, {X: 6, Y: 1}: kit.Nothing} {
		if got := s.PointAt(screen, viewAt(3), l.at(spotOf(at))); got != want {
			t.Errorf("%v picks flight %d, want %d", at, got, want)
		}
	}
}
