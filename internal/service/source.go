//go:build !starter

package service

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"botarena/bots/examples"
	"botarena/bots/java"
	"botarena/engine/digiwar"
	"botarena/internal/game"
	"botarena/internal/refusal"
)

func (s *Service) sourceMethods() Methods {
	return Methods{
		"source.examples": method(func(game string) ([]examples.Example, error) { return examples.Of(game), nil }),
		"source.check":    method(s.checkSource),
		"source.complete": method(completeSource),
		"source.stats":    method(rewriteStats),
		"source.warm":     method(func(struct{}) (bool, error) { return true, java.Warm() }),
		"source.read":     method(s.readSource),
	}
}

// checkedSource is what an editor shows about the text in it.
type checkedSource struct {
	// Class and Game, which is the class's own, are empty if the text does not get as far as naming them.
	Class    string            `json:"class"`
	Game     string            `json:"game"`
	Problems []java.Diagnostic `json:"problems"`
	Pitfalls []java.Warning    `json:"pitfalls,omitempty"`
	// Entered is empty unless it compiles.
	game.Entered
}

func (s *Service) checkSource(params struct{ Game, Source string }) (checkedSource, error) {
	checked := checkedSource{Problems: []java.Diagnostic{}}
	g, err := s.Games.Find(params.Game)
	if err != nil {
		return checked, err
	}
	programmable, can := g.(game.Programmable)
	if !can {
		return checked, refusal.New("other-game", "%s has no players in Java", g.About().Title)
	}
	program, err := java.Compile("", []byte(params.Source))
	if err == nil {
		checked.Entered, err = programmable.Enter(program)
	}
	if failure, is := errors.AsType[*java.CompileError](err); is {
		checked.Class, checked.Game = s.playerIn(failure.Outline)
		checked.Problems = failure.Diagnostics
		return checked, nil
	}
	checked.Class, checked.Game, checked.Pitfalls = program.Class, params.Game, program.Warnings()
	return checked, err
}

// completeSource takes an offset in UTF-16 units, as an editor counts.
func completeSource(params struct {
	Source string
	Offset int
}) ([]java.Suggestion, error) {
	return java.Complete(params.Source, params.Offset), nil
}

// rewriteStats gives a digimon's source other stats.
func rewriteStats(params struct{ Source, Stats string }) (string, error) {
	points, err := digiwar.ParsePoints(params.Stats)
	return java.WithPoints(params.Source, points), err
}

// playerIn finds the class that is meant to play in a file that does not compile.
func (s *Service) playerIn(outline java.Outline) (class, game string) {
	for _, declared := range outline.Types {
		for _, g := range s.Games {
			if about := g.About(); declared.Extends != "" && declared.Extends == about.Superclass {
				return declared.Name, about.ID
			}
		}
	}
	return "", ""
}

// importedSource is a file as an editor takes it. Game and Class are empty where it does not say.
type importedSource struct {
	Game   string `json:"game"`
	Class  string `json:"class"`
	Source string `json:"source"`
}

// SourceText is a Java file as an editor holds it.
func SourceText(file []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), file)
	if max(len(file), len(text)) > java.MaxSourceBytes {
		return "", fmt.Errorf("it is over %d KB, the limit for a bot", java.MaxSourceBytes>>10)
	}
	if err != nil || bytes.ContainsRune(text, 0) {
		return "", errors.New("it is not Java source: save it as plain text in UTF-8")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), nil
}

func (s *Service) readSource(params struct{ File []byte }) (imported importedSource, err error) {
	if imported.Source, err = SourceText(params.File); err != nil {
		return imported, err
	}
	program, err := java.Compile("", params.File)
	if failure, is := errors.AsType[*java.CompileError](err); is {
		imported.Class, imported.Game = s.playerIn(failure.Outline)
		return imported, nil
	}
	imported.Class, imported.Game = program.Class, string(program.Game)
	return imported, err
}
