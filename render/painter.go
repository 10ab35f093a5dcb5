package render

import (
	_ "embed"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"botarena/render/internal/kit"
)

//go:embed paint.kage
var shaderSource []byte

// painter sends quads to the screen, in one batch for each run on the same atlas page.
type painter struct {
	shader   *ebiten.Shader
	vertices []ebiten.Vertex
	indices  []uint32
}

func newPainter() (*painter, error) {
	shader, err := ebiten.NewShader(shaderSource)
	return &painter{shader: shader}, err
}

func (p *painter) paint(screen *ebiten.Image, quads []kit.Quad, pages []*ebiten.Image) {
	screen.Fill(color.RGBA{uint8(kit.Ink.R * 255), uint8(kit.Ink.G * 255), uint8(kit.Ink.B * 255), 255})
	var page *ebiten.Image
	for i := range quads {
		quad := &quads[i]
		if quad.Page != kit.NoPage && pages[quad.Page] != page {
			if page != nil {
				p.flush(screen, page)
			}
			page = pages[quad.Page]
		}
		p.add(quad)
	}
	p.flush(screen, page)
}

func (p *painter) add(q *kit.Quad) {
	first := uint32(len(p.vertices))
	p.indices = append(p.indices, first, first+1, first+2, first+1, first+3, first+2)
	v := ebiten.Vertex{Custom0: q.Fill[0], Custom1: q.Fill[1], Custom2: q.Fill[2], Custom3: q.Fill[3]}
	left, tint, sourceY := q.Corner, q.Top, q.From.Y
	for range 2 {
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = tint.R, tint.G, tint.B, tint.A
		v.DstX, v.DstY, v.SrcX, v.SrcY = float32(left.X), float32(left.Y), float32(q.From.X), float32(sourceY)
		p.vertices = append(p.vertices, v)
		v.DstX, v.DstY, v.SrcX = float32(left.X+q.Across.X), float32(left.Y+q.Across.Y), float32(q.To.X)
		p.vertices = append(p.vertices, v)
		left, tint, sourceY = left.Plus(q.Down), q.Bottom, q.To.Y
	}
}

func (p *painter) flush(screen, page *ebiten.Image) {
	screen.DrawTrianglesShader32(p.vertices, p.indices, p.shader, &ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{page}})
	p.vertices, p.indices = p.vertices[:0], p.indices[:0]
}
