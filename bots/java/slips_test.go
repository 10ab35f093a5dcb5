package java

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var wordsAndGaps = regexp.MustCompile(`\w+|\W`)

// withSlip copies, moves or drops a line, or puts one of the file's words in another's place.
// Unlike changed bytes, these mostly get past the parser.
func withSlip(source string, random *rand.Rand) string {
	if random.IntN(2) == 0 {
		lines := strings.SplitAfter(source, "\n")
		from, to := random.IntN(len(lines)), random.IntN(len(lines))
		line := lines[from]
		switch random.IntN(4) {
		case 0:
			lines[from] = line + line
		case 1:
			lines[to] += line
		case 2:
			lines[from], lines[to] = lines[to], line
		default:
			lines[from] = ""
		}
		return strings.Join(lines, "")
	}
	pieces := wordsAndGaps.FindAllString(source, -1)
	anyWord := func() int {
		at := random.IntN(len(pieces))
		return at + max(0, slices.IndexFunc(pieces[at:], func(piece string) bool { return len(piece) > 1 || piece >= "A" && piece <= "z" }))
	}
	pieces[anyWord()] = pieces[anyWord()]
	return strings.Join(pieces, "")
}

func FuzzSlipsInWorkingPrograms(f *testing.F) {
	var programs []string
	for _, file := range must(filepath.Glob("testdata/*/*.java")) {
		programs = append(programs, string(must(os.ReadFile(file))))
	}
	for seed := range uint64(100) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		random := rand.New(rand.NewPCG(seed, 0))
		source := programs[random.IntN(len(programs))]
		for range 1 + random.IntN(3) {
			source = withSlip(source, random)
		}
		expectAnswers(t, []byte(source), random.IntN(len(source)+1))
	})
}
