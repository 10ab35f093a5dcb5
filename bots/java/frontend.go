package java

import (
	"botarena/bots/java/internal/diag"
	"botarena/bots/java/internal/ir"
)

type compiled struct {
	Program     *ir.Program
	Diagnostics []diag.Diagnostic
	Package     string
	PackageLine int
	Types       []Type
	Text        string
}

func compile([]byte) *compiled {
	return &compiled{Diagnostics: []diag.Diagnostic{{Line: 1, Column: 1, Message: "the Java checker is not in this build"}}}
}

func libraryClass(string) *ir.Class { return nil }
