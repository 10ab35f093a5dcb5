package java

import (
	"strings"

	classes "botarena/bots/java/internal/library"
	"botarena/bots/java/internal/syntax"
)

var apiPackages = map[Game]string{Rocket: "mechanics", Digiwar: "ph.softartifact.digiwars.data.model"}

// API is the sources, by their paths, of the classes that a game's players are written against. A JDK compiles them.
func API(game Game) map[string]string {
	sources := map[string]string{}
	for _, class := range classes.InPackage(apiPackages[game]) {
		sources[class.File.Path] = class.File.Source
	}
	return sources
}

// DescribesProject is true of the names of the files that an IDE adds, which hold no class.
func DescribesProject(name string) bool {
	return strings.EqualFold(name, "module-info.java") || strings.EqualFold(name, "package-info.java")
}

// WithAPIImported is a source with the import that Bot Arena lets a rocket bot leave out, and javac does not.
// It adds no line, so that a fault has the same number in both.
func WithAPIImported(game Game, text string) string {
	if game != Rocket {
		return text
	}
	source := syntax.NewSource(text)
	file, _ := syntax.Parse(source)
	api := apiPackages[Rocket]
	imported := map[string]bool{api: syntax.Dotted(file.Package) == api}
	for _, decl := range file.Imports {
		imported[syntax.Dotted(decl.Path)] = true
	}
	if imported[api] || imported[api+".Bot"] && imported[api+".Rocket"] {
		return source.Text
	}
	if len(file.Package) == 0 {
		return "import " + api + ".*; " + source.Text
	}
	at := int(file.Package[len(file.Package)-1].End)
	at += strings.IndexByte(withoutComments(source.Text, syntax.Comments(source))[at:], ';') + 1
	return source.Text[:at] + " import " + api + ".*;" + source.Text[at:]
}
