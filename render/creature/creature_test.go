package creature

import (
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// cast is every built-in, and enough other names to meet every plan and feature.
func cast() []string {
	names := slices.Sorted(maps.Keys(builtIns))
	for i := range 80 {
		names = append(names, fmt.Sprint("Student", i))
	}
	return names
}

func layersOf(c Creature) []Layer {
	return append([]Layer{c.Back.Layer, c.Body, c.Front.Layer}, c.Faces[:]...)
}

var (
	definitions = regexp.MustCompile(` id="(\w+)"`)
	references  = regexp.MustCompile(`(?:href="|url\()#(\w+)`)
)

func checkSVG(t *testing.T, name, svg string) {
	t.Helper()
	var root struct {
		XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
	}
	if err := xml.Unmarshal([]byte(svg), &root); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	if strings.Contains(svg, "NaN") || strings.Contains(svg, "Inf") || strings.Contains(svg, "%!") {
		t.Errorf("%s has a value that is not a number", name)
	}
	defined := map[string]int{}
	for _, id := range definitions.FindAllStringSubmatch(svg, -1) {
		defined[id[1]]++
	}
	for _, id := range references.FindAllStringSubmatch(svg, -1) {
		if defined[id[1]] != 1 {
			t.Errorf("%s refers to #%s, which it defines %d times", name, id[1], defined[id[1]])
		}
	}
}

func TestDrawingsAreWellFormedAndFitTheSquare(t *testing.T) {
	const overhang = 20
	for _, name := range cast() {
		checkSVG(t, name, Portrait(name))
		for i, layer := range layersOf(Named(name)) {
			checkSVG(t, name, layer.SVG)
			if layer.Width < 4 || layer.Height < 4 || min(layer.X, layer.Y) < -overhang || max(layer.X+layer.Width, layer.Y+layer.Height) > Size+overhang {
				t.Errorf("%s: layer %d is %v by %v at %v, %v", name, i, layer.Width, layer.Height, layer.X, layer.Y)
			}
		}
	}
}

func TestEveryMoodAndLimbShows(t *testing.T) {
	for _, name := range cast() {
		c := Named(name)
		faces := map[string]bool{}
		for _, face := range c.Faces {
			faces[face.SVG] = true
		}
		if len(faces) != int(Moods) || c.Back.Swing == 0 || c.Front.Swing == 0 {
			t.Errorf("%s has %d different faces, and limbs that swing %v and %v", name, len(faces), c.Back.Swing, c.Front.Swing)
		}
	}
}

func TestNamesLookDifferent(t *testing.T) {
	owners := map[string]string{}
	for _, name := range cast() {
		portrait := Portrait(name)
		if other, taken := owners[portrait]; taken {
			t.Errorf("%s and %s are twins", name, other)
		}
		owners[portrait] = name
	}
}

func TestSpellingsOfANameAreOneCreature(t *testing.T) {
	for spelling, name := range map[string]string{"KNUCKLEBUR": "Knucklebur", " Sparky.java ": "sparky"} {
		if Portrait(spelling) != Portrait(name) {
			t.Errorf("%q does not look like %q", spelling, name)
		}
	}
}

func TestANameStaysOutOfItsPortrait(t *testing.T) {
	for _, name := range []string{`"><script>marker</script>`, "marker Peñafrancia 龍", ""} {
		portrait := Portrait(name)
		checkSVG(t, name, portrait)
		if strings.Contains(portrait, "marker") {
			t.Errorf("the portrait of %q holds its name", name)
		}
	}
}

// Students know their digimons by sight, so a change here should be a deliberate one.
func TestANameKeepsItsCreature(t *testing.T) {
	const want = "db69a142661b3cac"
	if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(Portrait("plan")+Portrait("Sparky")))); got != want {
		t.Errorf("the portraits hash to %s, want %s", got, want)
	}
}
