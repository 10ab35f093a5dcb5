package check

import (
	"testing"

	"botarena/bots/java/internal/flow"
	"botarena/bots/java/internal/library"
	"botarena/bots/java/internal/syntax"
)

func TestLibraryChecks(t *testing.T) {
	checked, seen := NewLibrary(), map[*library.File]bool{}
	for _, pkg := range library.Packages() {
		for _, class := range library.InPackage(pkg) {
			if seen[class.File] {
				continue
			}
			seen[class.File] = true
			result := checked.CheckFile(class.File)
			if len(result.Diagnostics) == 0 {
				result.Diagnostics = flow.Check(syntax.NewSource(class.File.Source), result.Classes)
			}
			for _, mistake := range result.Diagnostics {
				t.Error(mistake.Format(class.File.Path))
			}
		}
	}
}
