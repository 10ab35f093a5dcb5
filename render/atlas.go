package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"botarena/render/internal/kit"
)

// Letters is a line of text to rasterise.
type Letters = kit.Letters

// Rasteriser turns art into pixels. The browser does it, which keeps fonts and
// an SVG renderer out of the download, and sets names in any script.
type Rasteriser interface {
	Picture(svg string, width, height int) *image.RGBA
	Lettering(letters Letters) *image.RGBA
}

const (
	pageSize = 2048
	// maxPicture is the longest side that every WebGL device in use can hold, less the border.
	maxPicture = 4094
)

type pictureKey struct {
	sprite        uint64
	width, height int
}

// atlas keeps rasterised art on a few large textures.
type atlas struct {
	rasteriser Rasteriser
	pictures   map[pictureKey]kit.Patch
	lines      map[Letters]kit.Patch
	pages      []*ebiten.Image
	// shelves fills the page numbered open. A large picture has a page to itself.
	shelves shelves
	open    int
	// used counts the pixels handed out, for a screen of this size.
	used   int
	screen image.Point
}

func newAtlas(rasteriser Rasteriser) *atlas {
	return &atlas{rasteriser: rasteriser, pictures: map[pictureKey]kit.Patch{}, lines: map[Letters]kit.Patch{}, open: kit.NoPage}
}

// tidy starts afresh if the screen has changed size or the atlas has outgrown
// its budget. It does so sooner between matches, where the pause goes unseen.
func (a *atlas) tidy(screen image.Point, betweenMatches bool) {
	budget := pageSize*pageSize + 8*screen.X*screen.Y
	if betweenMatches {
		budget /= 2
	}
	if screen == a.screen && a.used <= budget {
		return
	}
	for _, page := range a.pages {
		page.Deallocate()
	}
	*a = *newAtlas(a.rasteriser)
	a.screen = screen
}

func (a *atlas) Picture(sprite *kit.Sprite, width, height int) kit.Patch {
	key := pictureKey{sprite.ID, min(width, maxPicture), min(height, maxPicture)}
	patch, known := a.pictures[key]
	if !known {
		patch = a.store(a.rasteriser.Picture(sprite.SVG, key.width, key.height))
		a.pictures[key] = patch
	}
	return patch
}

func (a *atlas) Lettering(letters Letters) kit.Patch {
	patch, known := a.lines[letters]
	if !known {
		patch = a.store(a.rasteriser.Lettering(letters))
		a.lines[letters] = patch
	}
	return patch
}

func (a *atlas) store(picture *image.RGBA) kit.Patch {
	size := picture.Rect.Size()
	border := image.Pt(1, 1)
	page, corner := a.reserve(size.Add(border.Mul(2)))
	corner = corner.Add(border)
	a.pages[page].SubImage(picture.Rect.Add(corner)).(*ebiten.Image).WritePixels(picture.Pix)
	return kit.Patch{Page: page, X: corner.X, Y: corner.Y, W: size.X, H: size.Y}
}

func (a *atlas) reserve(size image.Point) (page int, corner image.Point) {
	a.used += size.X * size.Y
	if size.X > pageSize || size.Y > pageSize/3 {
		return a.addPage(size), image.Point{}
	}
	corner, fits := a.shelves.place(size)
	if !fits || a.open == kit.NoPage {
		a.open, a.shelves = a.addPage(image.Pt(pageSize, pageSize)), nil
		corner, _ = a.shelves.place(size)
	}
	return a.open, corner
}

func (a *atlas) addPage(size image.Point) int {
	a.pages = append(a.pages, ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true}))
	return len(a.pages) - 1
}

// shelves packs a page in rows, each holding pictures of about its own height.
// A row is the part of it that is filled.
type shelves []image.Rectangle

func (s *shelves) place(size image.Point) (corner image.Point, fits bool) {
	top := 0
	for i := range *s {
		row := &(*s)[i]
		if size.Y <= row.Dy() && 3*size.Y >= 2*row.Dy() && row.Max.X+size.X <= pageSize {
			row.Max.X += size.X
			return image.Pt(row.Max.X-size.X, row.Min.Y), true
		}
		top = row.Max.Y
	}
	if top+size.Y > pageSize {
		return image.Point{}, false
	}
	*s = append(*s, image.Rect(0, top, size.X, top+size.Y))
	return image.Pt(0, top), true
}
