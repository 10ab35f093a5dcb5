// Package library holds the class library that bots use, as Java source under
// src/, and finds the file that declares a class. These declarations are the
// only statement of the library's signatures: the checker, the runtime, the
// editor's completion and the manual all read them.
//
// A file may declare several top-level classes. Each declaration starts in the
// first column, with its modifiers and its name on that line.
package library

import (
	"cmp"
	"embed"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
)

//go:embed src
var sources embed.FS

// File is one source file of the library.
type File struct {
	Path   string // such as "java/util/ArrayList.java"
	Source string
}

// Class is a top-level class, interface, enum, record or annotation.
type Class struct {
	Package string // such as "java.util"; empty for the unnamed package
	Name    string
	Public  bool
	File    *File // shared by the classes of one file
}

// QualifiedName is the name that an import uses.
func (c Class) QualifiedName() string {
	if c.Package == "" {
		return c.Name
	}
	return c.Package + "." + c.Name
}

// Find returns the top-level class with a qualified name such as "java.util.Map".
func Find(qualifiedName string) (Class, bool) {
	class, ok := index().byQualifiedName[qualifiedName]
	return class, ok
}

// InPackage returns a package's classes, public or not, by name. The caller must not change the slice.
func InPackage(name string) []Class { return index().byPackage[name] }

// Named returns the public classes with a simple name, for hints about a missing import.
func Named(simpleName string) []Class { return index().publicByName[simpleName] }

// Packages returns the names of the packages, in order.
func Packages() []string { return slices.Sorted(maps.Keys(index().byPackage)) }

type catalogue struct {
	byQualifiedName map[string]Class
	byPackage       map[string][]Class
	publicByName    map[string][]Class
}

var index = sync.OnceValue(func() catalogue {
	c := catalogue{map[string]Class{}, map[string][]Class{}, map[string][]Class{}}
	for _, class := range allClasses() {
		c.byQualifiedName[class.QualifiedName()] = class
		c.byPackage[class.Package] = append(c.byPackage[class.Package], class)
		if class.Public {
			c.publicByName[class.Name] = append(c.publicByName[class.Name], class)
		}
	}
	return c
})

func allClasses() []Class {
	var classes []Class
	err := fs.WalkDir(sources, "src", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".java" {
			return err
		}
		text, err := sources.ReadFile(name)
		classes = append(classes, declaredIn(&File{Path: strings.TrimPrefix(name, "src/"), Source: string(text)})...)
		return err
	})
	if err != nil {
		panic(err) // Embedded files cannot fail to be read.
	}
	slices.SortStableFunc(classes, func(a, b Class) int { return cmp.Compare(a.Name, b.Name) })
	return classes
}

// declaredIn looks only at lines that start in the first column, which is far cheaper than parsing.
func declaredIn(file *File) []Class {
	var classes []Class
	var packageName string
	for line := range strings.Lines(file.Source) {
		if strings.IndexByte(" \t\r\n/}", line[0]) >= 0 {
			continue
		}
		words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" <({;\r\n", r) })
		for i := 0; i+1 < len(words); i++ {
			switch words[i] {
			case "package":
				packageName = words[i+1]
			case "class", "interface", "enum", "record", "@interface":
				public := slices.Contains(words[:i], "public")
				classes = append(classes, Class{Package: packageName, Name: words[i+1], Public: public, File: file})
				i = len(words)
			}
		}
	}
	return classes
}
