package render

import (
	"image"
	"testing"

	"botarena/render/internal/kit"
)

func TestShelvesFillAPageWithoutOverlap(t *testing.T) {
	var page shelves
	var placed []image.Rectangle
	area := 0
	for i := 0; ; i++ {
		size := image.Pt(int(kit.Noise(1).Between(i, 10, 300)), int(kit.Noise(2).Between(i, 10, 120)))
		corner, fits := page.place(size)
		if !fits {
			break
		}
		box := image.Rectangle{Max: size}.Add(corner)
		if !box.In(image.Rect(0, 0, pageSize, pageSize)) {
			t.Fatalf("%v is off the page", box)
		}
		for _, other := range placed {
			if box.Overlaps(other) {
				t.Fatalf("%v overlaps %v", box, other)
			}
		}
		placed, area = append(placed, box), area+size.X*size.Y
	}
	if area < pageSize*pageSize/2 {
		t.Errorf("the page was full at %d%%", 100*area/pageSize/pageSize)
	}
}

type countingRasteriser struct{ calls int }

func (r *countingRasteriser) Picture(_ string, width, height int) *image.RGBA {
	r.calls++
	return image.NewRGBA(image.Rect(0, 0, width, height))
}

func (r *countingRasteriser) Lettering(letters Letters) *image.RGBA {
	return r.Picture("", 10*letters.Size, letters.Size)
}

func TestTheAtlasRasterisesOnceAndStaysWithinItsBudget(t *testing.T) {
	rasteriser := new(countingRasteriser)
	a := newAtlas(rasteriser)
	const names = 200
	for name := range names {
		for range 2 {
			a.tidy(image.Pt(640, 360), false)
			a.Lettering(Letters{Text: string(rune('A' + name)), Size: 100})
		}
		if len(a.pages) > 2 {
			t.Fatalf("%d pages after %d names", len(a.pages), name)
		}
	}
	if rasteriser.calls > names*105/100 {
		t.Errorf("%d names were rasterised %d times", names, rasteriser.calls)
	}
}

func TestADamagedRecordIsRefused(t *testing.T) {
	stage, err := NewStage(new(countingRasteriser))
	if err != nil {
		t.Fatal(err)
	}
	if err := stage.Load([]byte("{}")); err == nil {
		t.Error("it was accepted")
	}
}
