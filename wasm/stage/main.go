//go:build js && wasm

// Stage is the ebiten program in the page's stage frame. It talks to the global
// stageHost, which web/src/stage/frame.ts sets up before starting it.
package main

import (
	"errors"
	"image"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"botarena/render"
)

func main() {
	host := js.Global().Get("stageHost")
	if err := run(host); err != nil {
		host.Call("failed", err.Error())
	}
}

func run(host js.Value) error {
	stage, err := render.NewStage(browser{host})
	if err != nil {
		return err
	}
	host.Call("started", controls(stage))
	// The host asks for each frame, and sizes the document in device pixels.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGameWithOptions(stage, &ebiten.RunGameOptions{InitUnfocused: true, DisableHiDPI: true, ScreenTransparent: true})
}

func controls(stage *render.Stage) map[string]any {
	export := func(call func(args []js.Value) any) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any { return call(args) })
	}
	return map[string]any{
		"load": export(func(args []js.Value) any {
			if err := stage.Load([]byte(args[0].String())); err != nil {
				return err.Error()
			}
			return nil
		}),
		"show": export(func(args []js.Value) any {
			stage.Show(render.View{
				Moment: args[0].Float(), Speed: args[1].Float(), Calm: args[2].Bool(),
				ShowPaths: args[3].Bool(), Highlight: args[4].Int(), Trace: args[5].Bool(), Sign: args[6].String(),
			}, args[7].Float())
			return nil
		}),
		"pointAt": export(func(args []js.Value) any { return stage.PointAt(args[0].Float(), args[1].Float()) }),
	}
}

// browser is a render.Rasteriser that waits for the host's 2D canvas.
type browser struct{ host js.Value }

func (b browser) Picture(svg string, width, height int) *image.RGBA {
	return b.pixels(b.host.Call("picture", svg, width, height))
}

func (b browser) Lettering(l render.Letters) *image.RGBA {
	return b.pixels(b.host.Call("lettering", map[string]any{
		"text": l.Text, "face": int(l.Face), "size": l.Size, "maxWidth": l.MaxWidth, "margin": l.Margin, "outline": l.Outline,
	}))
}

func (b browser) pixels(promise js.Value) *image.RGBA {
	bitmap, err := await(promise)
	if err != nil {
		b.host.Call("failed", err.Error())
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	}
	picture := image.NewRGBA(image.Rect(0, 0, bitmap.Get("width").Int(), bitmap.Get("height").Int()))
	js.CopyBytesToGo(picture.Pix, bitmap.Get("data"))
	return picture
}

func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(args[0].Call("toString").String())
		close(settled)
		return nil
	})
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-settled
	return value, err
}
