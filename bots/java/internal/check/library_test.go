package check

import (
	"testing"

	"botarena/bots/java/internal/library"
)

func TestLibraryChecks(t *testing.T) {
	checked, seen := NewLibrary(), map[*library.File]bool{}
	for _, pkg := range library.Packages() {
		for _, class := range library.InPackage(pkg) {
			if seen[class.File] {
				continue
			}
			seen[class.File] = true
			for _, mistake := range checked.CheckFile(class.File).Diagnostics {
				t.Error(mistake.Format(class.File.Path))
			}
		}
	}
}
