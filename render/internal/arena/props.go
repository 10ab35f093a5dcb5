package arena

import (
	"fmt"
	"math"
	"strings"

	"botarena/render/internal/kit"
)

// prop is a drawing 100 units square about its middle, outlined like the creatures.
func prop(elements string) *kit.Sprite {
	return kit.NewSprite(kit.Around(kit.Vec{}, 100, 100), `<g stroke="#1a1230" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">`+elements+`</g>`)
}

// spikes is the points of a star, whose rays vary by up to a share of their length.
func spikes(count int, inner, outer, variety float64) string {
	var points strings.Builder
	for i := range 2 * count {
		radius := inner
		if i%2 == 0 {
			radius = outer * (1 - kit.Noise(count).Between(i, 0, variety))
		}
		at := kit.Polar(math.Pi*(float64(i)/float64(count)-0.5), radius)
		fmt.Fprintf(&points, "%.1f,%.1f ", at.X, at.Y)
	}
	return `<polygon points="` + points.String() + `"`
}

func burst(rim, heart string) *kit.Sprite {
	return prop(spikes(11, 22, 48, 0.35) + ` fill="` + rim + `" stroke-width="2"/>` + spikes(11, 14, 33, 0.35) + ` fill="` + heart + `" stroke="none"/>` + spikes(7, 7, 17, 0.2) + ` fill="#fff" stroke="none"/>`)
}

// outlined is a stroke in a colour with a dark edge.
func outlined(path, color string, width float64) string {
	return fmt.Sprintf(`<path d="%[1]s" fill="none" stroke-width="%[3]g"/><path d="%[1]s" fill="none" stroke="%[2]s" stroke-width="%[4]g"/>`, path, color, width+7, width)
}

// bubble is a thought over a fighter's head.
func bubble(sign string) *kit.Sprite {
	return prop(`<circle cx="-38" cy="41" r="6" fill="#f4f6ff"/><circle cx="4" cy="-6" r="40" fill="#f4f6ff" stroke-width="4"/><g transform="translate(4 -6)" fill="none" stroke="#e0314b" stroke-width="8">` + sign + `</g>`)
}

const (
	shieldShape = `<path d="M0-46Q16-35 35-35C38 6 26 34 0 47-26 34-38 6-35-35Q-16-35 0-46Z" fill="#dce8ff"/>` +
		`<path d="M0-36Q13-28 27-27C28 4 19 26 0 37-19 26-28 4-27-27Q-13-28 0-36Z" fill="#4d8dff" stroke-width="1.5"/>` +
		`<path d="M0-35V36C-19 25-27 4-26-26Q-13-27 0-35Z" fill="#fff" opacity=".25" stroke="none"/>` +
		`<path d="M0-17Q3-3 15 0 3 3 0 17-3 3-15 0-3-3 0-17Z" fill="#fff" stroke="none"/>`
	crack      = `M4-50-6-22 8-6-7 12 5 28-2 50`
	swapArrows = `M-28-8A29 29 0 0 1 24-17M28 8A29 29 0 0 1-24 17`
	swapHeads  = `M38-30 35-1 9-13ZM-38 30-35 1-9 13Z`
)

func shieldHalf(edge string) *kit.Sprite {
	return prop(`<clipPath id="half"><path d="` + crack + `H` + edge + `V-50Z"/></clipPath><g clip-path="url(#half)">` + shieldShape + `</g>`)
}

var (
	blowArt      = burst("#ff9d2e", "#ffe27a")
	spellArt     = burst("#8a5cff", "#d9c6ff")
	shieldArt    = prop(shieldShape)
	shieldHalves = [2]*kit.Sprite{shieldHalf("-50"), shieldHalf("50")}
	starArt      = prop(spikes(5, 21, 44, 0) + ` fill="#ffd35c" stroke-width="7"/>`)
	sparkleArt   = prop(`<path d="M0-48Q6-6 48 0 6 6 0 48-6 6-48 0-6-6 0-48Z" fill="#fff" stroke="none"/>`)
	crossArt     = prop(`<path d="M-14-42H14V-14H42V14H14V42H-14V14H-42V-14H-14Z" fill="#7dffbe" stroke="#0d5c3c" stroke-width="8"/>`)
	crownArt     = prop(`<path d="M-38 32-46-26-20-2 0-38 20-2 46-26 38 32Z" fill="#0a0e1c" stroke="none"/>`)
	swapArt      = prop(outlined(swapArrows, "#fff", 10) + `<path d="` + swapHeads + `" fill="#fff"/>`)
	smokeArt     = prop(`<path d="M-26 26C-52 26-50-8-30-8-34-36 0-44 8-24 26-38 46-16 34-2 54 6 44 32 24 26 12 40-16 40-26 26Z" fill="#8d90ad"/>` +
		`<path d="M-20-8C-20-24-6-28-1-18M-2 14C8 22 22 14 18 4" fill="none" stroke="#c9cce0"/>`)
	runeArt = prop(`<g fill="none" stroke="#fff" stroke-width="1.6"><circle r="47"/><circle r="41" stroke-width="4" stroke-dasharray="1 7 5 7" stroke-linecap="butt"/><circle r="35"/>` +
		spikes(8, 21, 35, 0) + `/><circle r="14"/></g>`)
	forfeitArt   = bubble(`<path d="M-13-12C-13-30 15-29 14-12 13-2 0-3 0 8M0 23V23.1"/>`)
	lonelyTagArt = bubble(`<path d="M-15-15 15 15M15-15-15 15"/>`)
	loopArt      = bubble(`<path d="M0 0C-10-18-27-14-27 0S-10 18 0 0 27-14 27 0 10 18 0 0Z" stroke-width="7"/>`)
)
