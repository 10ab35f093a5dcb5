package check

import (
	"slices"
	"strings"
	"unicode"

	"botarena/bots/java/internal/library"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/types"
)

// apiPackage holds Bot and Rocket, which need no import.
const apiPackage = "mechanics"

type imports struct {
	single     map[string]func() *types.Class // a library file's are read only if used
	packages   []string
	containers []*types.Class // whose member classes are all imported
	statics    []staticImport
	found      map[string]*types.Class
}

type staticImport struct {
	class *types.Class
	name  syntax.Ident // empty for a star
}

func (c *checker) imported() *imports {
	if c.imports == nil {
		c.imports = &imports{single: map[string]func() *types.Class{}, found: map[string]*types.Class{}}
		for _, decl := range c.file.Imports {
			c.addImport(decl)
		}
	}
	return c.imports
}

func (c *checker) addImport(decl syntax.Import) {
	path, last := decl.Path, decl.Path[len(decl.Path)-1]
	switch name := syntax.Dotted(path); {
	case decl.Static:
		c.addStaticImport(decl)
	case decl.Star && c.isPackage(name):
		if !slices.Contains(c.imports.packages, name) {
			c.imports.packages = append(c.imports.packages, name)
		}
	case decl.Star:
		if class := c.classAt(path); class != nil && !slices.Contains(c.imports.containers, class) {
			c.imports.containers = append(c.imports.containers, class)
		}
	case c.trusted():
		c.imports.single[last.Name] = func() *types.Class { return c.classAt(path) }
	default:
		class := c.classAt(path)
		if class == nil {
			c.unknown[last.Name] = true
			return
		}
		if own := c.classes[last.Name]; own != nil && own != class {
			c.errorf(last.Span, "this file declares its own %s, so it cannot import another", last.Name)
		}
		c.imports.single[last.Name] = func() *types.Class { return class }
	}
}

func (c *checker) addStaticImport(decl syntax.Import) {
	path, member := decl.Path, syntax.Ident{}
	if last := len(path) - 1; !decl.Star && last > 0 {
		path, member = path[:last], path[last]
	}
	class := c.classAt(path)
	if class == nil {
		c.unknown[member.Name] = true
		return
	}
	if !slices.ContainsFunc(c.imports.statics, func(i staticImport) bool { return i.class == class && i.name.Name == member.Name }) {
		c.imports.statics = append(c.imports.statics, staticImport{class, member})
	}
}

func (c *checker) checkStaticImports() {
	for _, i := range c.imports.statics {
		name := i.name.Name
		if name == syntax.Cursor {
			c.sight(sighting{of: i.class.Raw(), static: true})
		}
		if name != "" && c.findField(i.class, name) == nil && i.class.VisibleMethods(name) == nil && c.memberClass(i.class, name) == nil {
			c.errorf(i.name.Span, "%s has no static member named %s", i.class, name)
			c.unknown[name] = true
		}
	}
}

// staticSources returns the classes from which a name may be statically imported, those that name it first.
func (c *checker) staticSources(name string) []*types.Class {
	var sources []*types.Class
	for _, wanted := range []string{name, ""} {
		for _, i := range c.imported().statics {
			if i.name.Name == wanted {
				sources = append(sources, i.class)
			}
		}
	}
	return sources
}

// isPackage reports whether a package exists, in the JDK if not here: importing all of one is harmless.
func (c *checker) isPackage(name string) bool {
	return name == c.pkg || library.InPackage(name) != nil || slices.Contains(jdkPackages, name)
}

// leadsToPackage reports whether a simple name is the start of a package's name.
func (c *checker) leadsToPackage(name string) bool {
	starts := func(pkg string) bool { return pkg == name || strings.HasPrefix(pkg, name+".") }
	return name == "javax" || starts(c.pkg) || slices.ContainsFunc(library.Packages(), starts)
}

func (c *checker) classIn(pkg, name string) *types.Class {
	if own := c.classes[name]; own != nil && pkg == c.pkg {
		return own
	}
	qualified := strings.TrimPrefix(pkg+"."+name, ".")
	if entry, ok := library.Find(qualified); ok && (entry.Public || c.trusted()) {
		return c.library.Class(qualified)
	}
	return nil
}

func isCapitalised(name string) bool { return name != "" && unicode.IsUpper([]rune(name)[0]) }

// classAt resolves a fully qualified name, or reports it.
func (c *checker) classAt(path []syntax.Ident) *types.Class {
	var pkg strings.Builder
	for i, part := range path {
		class := c.classIn(pkg.String(), part.Name)
		if class == nil {
			if i == len(path)-1 || isCapitalised(part.Name) && i > 0 {
				c.missingFromPackage(pkg.String(), part)
				return nil
			}
			if i > 0 {
				pkg.WriteByte('.')
			}
			pkg.WriteString(part.Name)
			continue
		}
		for _, member := range path[i+1:] {
			if class = (&scope{checker: c}).selectClass(class, member); class == nil {
				return nil
			}
		}
		return class
	}
	return nil
}

// fileClass finds what a simple name means at the top of the file.
func (c *checker) fileClass(name syntax.Ident) *types.Class {
	if own := c.classes[name.Name]; own != nil {
		return own
	}
	imports := c.imported()
	class, known := imports.found[name.Name]
	if !known {
		class = c.importedClass(name)
		imports.found[name.Name] = class
	}
	return class
}

func (c *checker) importedClass(name syntax.Ident) *types.Class {
	if single := c.imports.single[name.Name]; single != nil {
		return single()
	}
	if class := c.classIn(c.pkg, name.Name); class != nil {
		return class
	}
	for _, container := range slices.Concat(c.staticSources(name.Name), c.imports.containers) {
		if class := c.memberClass(container, name.Name); class != nil {
			return class
		}
	}
	for _, pkg := range slices.Concat(c.imports.packages, []string{"java.lang", apiPackage}) {
		if class := c.classIn(pkg, name.Name); class != nil {
			return class
		}
	}
	return nil
}
