// Package examples has the Java that a student starts from: for each game a
// commented template, then examples from the simplest to the strongest.
package examples

import (
	"embed"
	"regexp"

	"botarena/engine/record"
)

//go:embed rocket/*.java digiwar/*.java
var files embed.FS

var order = map[string][]string{
	record.Rocket:  {"MyBot", "Carousel", "Pincer", "Bricklayer", "Drifter", "Goalkeeper", "Navigator"},
	record.Digiwar: {"Mymon", "Punchmon", "Combomon", "Manamon", "Coinmon", "Batonmon", "Probemon", "Sagemon"},
}

// Example is one Java file.
type Example struct {
	// Name is its class's.
	Name string `json:"name"`
	// Idea is the comment above the class.
	Idea   string `json:"idea"`
	Source string `json:"source"`
}

var classComment = regexp.MustCompile(`// (.*)\r?\npublic class`)

// Of lists a game's examples. The first is the template, and the last the strongest.
func Of(game string) []Example {
	var examples []Example
	for _, name := range order[game] {
		source, err := files.ReadFile(game + "/" + name + ".java")
		if err != nil {
			panic(err)
		}
		examples = append(examples, Example{name, string(classComment.FindSubmatch(source)[1]), string(source)})
	}
	return examples
}
