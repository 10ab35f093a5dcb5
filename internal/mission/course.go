package mission

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"botarena/internal/game"
)

// A file is called NUMBER-ID.toml. Links and saved progress hold the ID, so only the number may change.
//
//go:embed rocket digiwar
var files embed.FS

// Course is the built-in missions, each game's in their order.
func Course(games game.Set) ([]Mission, error) {
	var course []Mission
	for _, g := range games {
		names, _ := fs.Glob(files, g.About().ID+"/*.toml") // the pattern is well formed
		for _, name := range names {
			data, _ := files.ReadFile(name) // it was just listed
			m, err := Read(games, data)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			_, m.ID, _ = strings.Cut(strings.TrimSuffix(path.Base(name), ".toml"), "-")
			m.Text = ""
			course = append(course, m)
		}
	}
	return course, nil
}
