// Package java compiles and runs students' Java, with no JDK.
//
//	program, err := java.Compile("Sniper.java", source)
//	entrant, err := program.RocketBot()
//	record := rocket.Play(rocket.Standard, seed, entrant, rival)
//
// A Program is compiled once and may then play in any number of goroutines. Each side of
// each match gets its own copy of the static fields, and its own limits on steps and memory.
package java

import (
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/lang"
	"botarena/bots/java/internal/natives"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/vm"
)

// Game is the contest that a program is written for.
type Game string

// The games. A program that is for neither has the Game "".
const (
	Rocket  Game = "rocket"
	Digiwar Game = "digiwar"
)

// Outline is what a file declares at its top level.
type Outline struct {
	Package     string `json:"package"`
	PackageLine int    `json:"packageLine"`
	Types       []Type `json:"types"`
}

// Type is a top-level class, interface, enum or record.
type Type struct {
	Name   string `json:"name"`
	Line   int    `json:"line"`
	Public bool   `json:"public"`
	// Extends is the superclass's simple name, as written.
	Extends string `json:"extends"`
}

// Program is a compiled source file.
type Program struct {
	Outline
	Game Game `json:"game"`
	// Class is the simple name of the class that plays, if there is a Game.
	Class string `json:"class"`

	file    string
	text    string // with "\n" for every line ending
	typed   []*typed.Class
	digest  [sha256.Size]byte
	classes []*ir.Class // the likeliest to be meant first
	player  *ir.Class
	linker  *vm.Linker

	accepted bool // see CompileAccepted
}

var library = sync.OnceValue(func() *vm.Linker { return vm.NewLibrary(libraryClass, lang.All(), natives.All()) })

// Compile checks a source file, in UTF-8 or in UTF-16 with a byte-order mark. The file's name
// is for messages only. Any error is a *CompileError.
func Compile(file string, source []byte) (*Program, error) {
	result := compile(source)
	outline := Outline{Package: result.Package, PackageLine: result.PackageLine, Types: append([]Type{}, result.Types...)}
	if result.Program == nil {
		failure := &CompileError{File: file, Outline: outline}
		for _, mistake := range result.Diagnostics {
			failure.Diagnostics = append(failure.Diagnostics, Diagnostic(mistake))
		}
		return nil, failure
	}
	p := &Program{Outline: outline, file: file, text: result.Text, typed: result.Classes, digest: sha256.Sum256(source)}
	p.linker = library().Extend(p.baseName())
	p.rank(result.Program.Classes)
	p.findPlayer()
	return p, nil
}

// CompileAccepted is Compile for a source that an event accepted, perhaps under an earlier version's rules.
// The event holds the stats that it was given then, so a stats comment that would now be refused is passed over.
func CompileAccepted(file string, source []byte) (*Program, error) {
	p, err := Compile(file, source)
	if err == nil {
		p.accepted = true
	}
	return p, err
}

// baseName is the file's name without folders, so that a record is the same wherever the file lies.
func (p *Program) baseName() string { return path.Base(strings.ReplaceAll(p.file, `\`, "/")) }

// rank puts the public top-level class first, then the other top-level ones, then members.
func (p *Program) rank(classes []*ir.Class) {
	place := func(class *ir.Class) int {
		switch {
		case class.Outer != nil:
			return 2
		case class.Flags.Has(ir.Public):
			return 0
		}
		return 1
	}
	p.classes = slices.SortedStableFunc(slices.Values(classes), func(a, b *ir.Class) int { return place(a) - place(b) })
}

var gameOfClass = map[string]Game{botClass: Rocket, digimonClass: Digiwar}

func (p *Program) findPlayer() {
	for _, class := range p.classes {
		game := gameOf(class)
		if game != "" && class.Outer == nil && (p.player == nil || p.player.Flags.Has(ir.Abstract)) {
			p.Game, p.Class, p.player = game, class.SimpleName, class
		}
	}
}

func gameOf(class *ir.Class) Game {
	for ; class != nil; class = class.Super {
		if game := gameOfClass[class.Name]; game != "" && class.Flags.Has(ir.Library) {
			return game
		}
	}
	return ""
}

var (
	playerNames  = map[Game]string{Rocket: "a rocket bot", Digiwar: "a digimon"}
	superclasses = map[Game]string{Rocket: "Bot", Digiwar: "Digimon"}
)

// constructor makes the function that builds the player, or says why the program cannot play the game.
func (p *Program) constructor(game Game) (*vm.Method, error) {
	switch {
	case p.Game == "":
		return nil, p.refuse(p.firstLine(), fmt.Sprintf("no class here extends %s, so this is not %s", superclasses[game], playerNames[game]), "")
	case p.Game != game:
		return nil, p.refuse(p.player.Line, fmt.Sprintf("%s is %s, not %s", p.Class, playerNames[p.Game], playerNames[game]), "")
	case p.player.Flags.Has(ir.Abstract):
		return nil, p.refuse(p.player.Line, p.Class+" is abstract, so the game cannot make one", "remove the word abstract")
	}
	constructor := p.player.Method("<init>()")
	if constructor == nil {
		return nil, p.refuse(p.player.Line, p.Class+" needs a constructor with no parameters", "the game makes it with new "+p.Class+"()")
	}
	return p.linker.Caller(constructor), nil
}

func (p *Program) firstLine() int {
	if len(p.classes) == 0 {
		return 1
	}
	return p.classes[0].Line
}

// libraryMethod links a method of a library class.
func libraryMethod(class, selector string) *vm.Method {
	return library().Method(libraryClass(class).Method(selector))
}
