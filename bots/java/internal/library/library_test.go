package library

import (
	"path"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestDeclarationsAreFoundInTheFirstColumn(t *testing.T) {
	file := &File{Source: `package a.b;
import c.D;
/** The class Hidden is only mentioned. */
public final class Box<T> extends Object {
    public static class Nested {}
}
record Pair(int a, int b) {}
public @interface Note {}
`}
	want := []Class{{"a.b", "Box", true, file}, {"a.b", "Pair", false, file}, {"a.b", "Note", true, file}}
	if diff := cmp.Diff(want, declaredIn(file)); diff != "" {
		t.Error(diff)
	}
}

func TestEveryClassIsDeclaredOnceInItsPackagesFolder(t *testing.T) {
	for _, class := range allClasses() {
		if found, _ := Find(class.QualifiedName()); found.File.Path != class.File.Path {
			t.Errorf("%s is in both %s and %s", class.Name, found.File.Path, class.File.Path)
		}
		if class.Package != "" && path.Dir(class.File.Path) != strings.ReplaceAll(class.Package, ".", "/") {
			t.Errorf("%s is in %s", class.QualifiedName(), class.File.Path)
		}
	}
}

func TestClassesAreFoundBySimpleName(t *testing.T) {
	if found := Named("Runnable"); len(found) != 1 || found[0].QualifiedName() != "java.lang.Runnable" {
		t.Errorf("Named(Runnable) = %v", found)
	}
}
