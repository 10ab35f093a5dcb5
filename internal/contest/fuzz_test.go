package contest

import (
	"bytes"
	"os"
	"testing"

	"botarena/internal/game/games"
)

// FuzzSteps goes round the file's checksum, which would refuse nearly everything.
func FuzzSteps(f *testing.F) {
	for _, sample := range sampleFiles {
		file, _ := os.ReadFile(sample.path)
		c, err := Decode(games.All(), file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(bytes.Join(c.Lines(), []byte("\n")))
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = Decode(games.All(), data)
		c, err := Resume(games.All(), bytes.Split(data, []byte("\n")))
		if err != nil {
			return
		}
		asJSON(t, []any{c.View(Organiser), c.View(Public), c.Job(c.Waiting()), len(c.Audits())})
		for which := Live; int(which) <= len(c.kept); which++ {
			_, _ = c.Gradebook(which)
		}
		must(Decode(games.All(), c.Encode()))(t)
	})
}
