package java

import (
	"cmp"
	"fmt"
	"sync"

	"botarena/bots/java/internal/check"
	"botarena/bots/java/internal/diag"
	"botarena/bots/java/internal/flow"
	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/lower"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
)

// The library is checked and lowered on demand, once for all programs. That is done under one lock.
var (
	compiler       sync.Mutex
	checkedLibrary = check.NewLibrary()
	loweredLibrary = lower.NewLibrary(checkedLibrary.Class, &compiler)
)

// compiled is what the compiler's passes make of a file. It has either a Program or Diagnostics.
type compiled struct {
	Program     *ir.Program
	Diagnostics []diag.Diagnostic
	Package     string
	PackageLine int
	Types       []Type
	Text        string
	Classes     []*typed.Class
}

func compile(raw []byte) (result *compiled) {
	defer func() {
		if cause := recover(); cause != nil {
			result = refused("internal", fmt.Sprintf("this file cannot be compiled, through a fault in Bot Arena: %v", cause))
		}
	}()
	if len(raw) > MaxSourceBytes {
		return refused("too-large", fmt.Sprintf("the file is over %d KB, the limit for a bot", MaxSourceBytes>>10))
	}
	text, err := syntax.Decode(raw)
	if err != nil {
		return refused(diag.NotUTF8, "the file is not text: save it as UTF-8")
	}
	source := syntax.NewSource(text)
	file, diagnostics := syntax.Parse(source)
	result = &compiled{Text: source.Text, Diagnostics: coded("syntax", diagnostics)}
	if result.outline(source, file); len(diagnostics) > 0 {
		return result
	}
	compiler.Lock()
	defer compiler.Unlock()
	checked := check.Check(checkedLibrary, source, file)
	if result.Diagnostics = coded("type", checked.Diagnostics); len(result.Diagnostics) == 0 {
		result.Diagnostics = coded("flow", flow.Check(source, checked.Classes))
	}
	if len(result.Diagnostics) == 0 {
		result.Classes = checked.Classes
		result.Program = loweredLibrary.Program(result.Package, checked.Classes)
	}
	return result
}

// coded gives a pass's code to those of its diagnostics that have none of their own.
func coded(code string, diagnostics []diag.Diagnostic) []diag.Diagnostic {
	for i := range diagnostics {
		diagnostics[i].Code = cmp.Or(diagnostics[i].Code, code)
	}
	return diagnostics
}

func refused(code, message string) *compiled {
	return &compiled{Diagnostics: []diag.Diagnostic{{Line: 1, Column: 1, EndLine: 1, EndColumn: 1, Message: message, Code: code}}}
}

func (c *compiled) outline(source *syntax.Source, file *syntax.File) {
	if len(file.Package) > 0 {
		c.Package, c.PackageLine = syntax.Dotted(file.Package), source.Line(file.Package[0].Start)
	}
	for _, class := range file.Classes {
		declared := Type{Name: class.Name, Line: source.Line(class.Start), Public: class.Flags.Has(syntax.Public)}
		if super := class.Extends; super != nil && len(super.Parts) > 0 {
			declared.Extends = super.Parts[len(super.Parts)-1].Name
		}
		c.Types = append(c.Types, declared)
	}
}

func libraryClass(binaryName string) *ir.Class {
	compiler.Lock()
	defer compiler.Unlock()
	return loweredLibrary.Class(binaryName)
}
