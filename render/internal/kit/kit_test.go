package kit_test

import (
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"botarena/engine/match"
	"botarena/render/internal/kit"
	"botarena/render/internal/kit/kittest"
)

var nearly = cmpopts.EquateApprox(0, 1e-6)

type drawing func(c *kit.Canvas)

func (d drawing) Draw(c *kit.Canvas, _ kit.View) { d(c) }

func draw(d drawing) kittest.Frame { return kittest.Draw(d, kit.V(400, 300), kit.View{}) }

func centreOf(q kit.Quad) kit.Vec { return q.Corner.Plus(q.Across.Plus(q.Down).Times(0.5)) }

func TestTheLastTurnPlaysAtItsUsualPaceAndThenEnds(t *testing.T) {
	story := &match.Story{Turns: make([]match.Chapter, 11), TurnSeconds: 0.5}
	for moment, want := range map[float64]kit.Time{
		-1:   {Turn: 0, Phase: 1},
		0:    {Turn: 0, Phase: 1},
		2.25: {Turn: 3, Phase: 0.25, Turns: 2.25, Seconds: 1.125},
		9:    {Turn: 9, Phase: 1, Turns: 9, Seconds: 4.5},
		9.1:  {Turn: 10, Phase: 0.5, Turns: 9.5, Seconds: 4.75},
		9.6:  {Turn: 10, Phase: 1, Turns: 12, Seconds: 6, Ending: 0.5},
		10:   {Turn: 10, Phase: 1, Turns: 14, Seconds: 7, Ending: 1},
		99:   {Turn: 10, Phase: 1, Turns: 14, Seconds: 7, Ending: 1},
	} {
		if diff := cmp.Diff(want, kit.TimeOf(story, moment), nearly); diff != "" {
			t.Errorf("moment %v: %s", moment, diff)
		}
	}
}

func TestNothingFlashesMoreThanThreeTimesASecond(t *testing.T) {
	for _, speed := range []float64{0.25, 1, 2, 4, 8, 16} {
		for _, every := range []float64{0, 0.25, 0.5, 1, 3, math.Inf(1)} {
			got, rate := kit.View{Speed: speed}.Flash(every), speed/every
			if rate >= 3 && got != 0 || rate <= 2 && got != 1 {
				t.Errorf("%v flashes a second have strength %v", rate, got)
			}
		}
	}
}

func TestReducedMotionNeitherShakesNorFlashes(t *testing.T) {
	calm := kit.View{Speed: 1, Calm: true}
	if calm.Shake(10, 0.2) != (kit.Vec{}) || calm.Flash(10) != 0 || calm.Few(20) != 5 {
		t.Error("a calm view shakes, flashes or keeps its particles")
	}
}

func TestEasingsRunFromZeroToOne(t *testing.T) {
	for i, ease := range []func(float64) float64{kit.EaseIn, kit.EaseOut, kit.Smooth, kit.Overshoot} {
		if !cmp.Equal([]float64{ease(0), ease(1)}, []float64{0, 1}, nearly) {
			t.Errorf("easing %d runs from %v to %v", i, ease(0), ease(1))
		}
	}
}

func TestAStreamsParticlesKeepTheirIdentityAsTheyAge(t *testing.T) {
	before, after := slices.Collect(kit.Noise(1).Stream(4, 3.1)), slices.Collect(kit.Noise(1).Stream(4, 3.35))
	if len(before) != 4 || len(after) != 4 {
		t.Fatalf("%d and then %d particles, want 4", len(before), len(after))
	}
	for i, p := range before[1:] {
		if p.Age += 0.25; !cmp.Equal(p, after[i], nearly) {
			t.Errorf("particle %d became %v, want %v", i, after[i], p)
		}
	}
}

func TestABurstLivesOnlyWhileItsProgressRuns(t *testing.T) {
	for progress, want := range map[float64]int{-0.1: 0, 0: 0, 0.3: 8, 1: 0} {
		if got := len(slices.Collect(kit.Noise(1).Burst(8, progress))); got != want {
			t.Errorf("at %v it has %d particles, want %d", progress, got, want)
		}
	}
}

func TestASpriteTurnsAndScalesAboutItsAnchor(t *testing.T) {
	sprite := kit.NewSprite(kit.Rect{X: -10, Y: -40, W: 20, H: 40}, "")
	frame := draw(func(c *kit.Canvas) {
		c.Draw(sprite, kit.Pose{At: kit.V(100, 100), Width: 10, Scale: kit.V(2, 2), Angle: math.Pi / 2})
	})
	if got := centreOf(frame.Quads[0]); !cmp.Equal(got, kit.V(120, 100), nearly) {
		t.Errorf("its centre is at %v, want 120,100", got)
	}
	if got := frame.Sprites[0]; got.Width != 10 || got.Height != 20 {
		t.Errorf("it is rasterised at %v, want 10 by 20 whatever its scale", got)
	}
}

func TestLookKeepsItsFocusStill(t *testing.T) {
	frame := draw(func(c *kit.Canvas) {
		c.Look(kit.V(50, 60), 2, kit.Vec{})
		c.Oval(kit.V(50, 60), 10, 4, kit.Style{Color: kit.Gold})
		c.Line(kit.V(50, 60), kit.V(70, 70), 2, kit.Style{Color: kit.Gold})
	})
	got := []kit.Vec{centreOf(frame.Quads[0]), centreOf(frame.Quads[1])}
	if diff := cmp.Diff([]kit.Vec{kit.V(50, 60), kit.V(70, 70)}, got, nearly); diff != "" {
		t.Error(diff)
	}
}

func TestTextIsAlignedOnWholePixels(t *testing.T) {
	for align, want := range map[kit.Align]float64{kit.Left: 120, kit.Centre: 100, kit.Right: 80} {
		quad := draw(func(c *kit.Canvas) { c.Text("four", kit.V(100.3, 50.3), kit.Type{Size: 20, Align: align}) }).Quads[0]
		if got := centreOf(quad); got != kit.V(want, 50) {
			t.Errorf("alignment %d centres it on %v, want %v,50", align, got, want)
		}
	}
}

func TestTheBannerWaitsForTheEnding(t *testing.T) {
	story := &match.Story{Turns: make([]match.Chapter, 5), TurnSeconds: 1, Headline: "A wins", Reason: "It was better."}
	at := func(moment float64) kittest.Frame {
		return draw(func(c *kit.Canvas) { c.Banner(story, kit.TimeOf(story, moment), kit.View{}, 100) })
	}
	if early := at(3.34); len(early.Quads) > 0 {
		t.Errorf("it shows %q as the last turn's action ends", early.Texts)
	}
	if texts := at(4).Texts; !slices.Contains(texts, story.Headline) || !slices.Contains(texts, story.Reason) {
		t.Errorf("at the end it shows only %q", texts)
	}
}
