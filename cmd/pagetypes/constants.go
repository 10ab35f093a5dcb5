package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strings"
)

// constantsOf lists the quoted values of a string type's constants, which reflection cannot see.
func (t *translator) constantsOf(goType reflect.Type) (values []string) {
	folder, ours := strings.CutPrefix(goType.PkgPath(), "botarena/")
	if !ours {
		return nil
	}
	files, _ := filepath.Glob(filepath.Join(t.root, folder, "*.go")) // fails only for a bad pattern
	for _, name := range files {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.problems = append(t.problems, err)
			continue
		}
		for node := range ast.Preorder(file) {
			if spec, is := node.(*ast.ValueSpec); is && len(spec.Values) == 1 {
				named, _ := spec.Type.(*ast.Ident)
				if literal, is := spec.Values[0].(*ast.BasicLit); is && named != nil && named.Name == goType.Name() {
					values = append(values, literal.Value)
				}
			}
		}
	}
	return values
}
