// Package examples has the Java that a student starts from: for each game a
// commented template, then examples from the simplest to the strongest.
package examples

import (
	"embed"
	"strings"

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

func classComment(source string) string {
	above, _, _ := strings.Cut(source, "\npublic class")
	return strings.TrimSpace(strings.TrimPrefix(above[strings.LastIndexByte(above, '\n')+1:], "//"))
}

// Of lists a game's examples. The first is the template, and the last the strongest.
func Of(game string) []Example {
	var examples []Example
	for _, name := range order[game] {
		source, err := files.ReadFile(game + "/" + name + ".java")
		if err != nil {
			panic(err)
		}
		examples = append(examples, Example{name, classComment(string(source)), string(source)})
	}
	return examples
}

// Opponents are the examples that can be played by name: all but the template, which is a student's own to change.
func Opponents(game string) []Example {
	all := Of(game)
	return all[min(1, len(all)):]
}
