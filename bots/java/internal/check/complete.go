package check

import (
	"slices"
	"strings"

	"botarena/bots/java/internal/library"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// NameKind says what a name stands for.
type NameKind string

const (
	VariableName    NameKind = "variable"
	FieldName       NameKind = "field"
	ConstantName    NameKind = "constant"
	MethodName      NameKind = "method"
	ConstructorName NameKind = "constructor"
	ClassName       NameKind = "class"
	PackageName     NameKind = "package"
)

// Completion is a name that can be written at some place.
type Completion struct {
	Name      string
	Kind      NameKind
	Signature string // such as "boolean add(String e)"
	Doc       string // the first sentence of its doc comment
	Import    string // the class to import first, if any

	class *types.Class
}

// sighting is where the checker met the cursor.
type sighting struct {
	scope     *scope
	of        types.Type // before the dot, if there is one
	static    bool
	pkg       string
	inPackage bool
	typesOnly bool
}

func (c *checker) sight(at sighting) {
	if c.cursor == nil {
		c.cursor = &at
	}
}

// Complete returns the names that can stand where a file has syntax.Cursor, the nearest first.
func Complete(library *Library, source *syntax.Source, file *syntax.File) []Completion {
	c := newChecker(library, source, file)
	c.checkStudent()
	c.Solver, c.depth = &types.Solver{Lang: c.Lang}, 0 // in case the file has used up its allowance
	defer c.catchTooComplex()
	at := c.cursor
	switch {
	case at == nil:
		return nil
	case at.inPackage:
		return packageContents(at.pkg)
	case at.scope == nil:
		at.scope = &scope{checker: c}
	}
	if at.of != nil {
		return at.scope.membersOf(at.of, at.static)
	}
	return slices.DeleteFunc(at.scope.namesInScope(), func(c Completion) bool { return at.typesOnly && c.Kind != ClassName })
}

func packageContents(pkg string) []Completion {
	var list []Completion
	for _, other := range library.Packages() {
		if rest, ok := strings.CutPrefix(other, strings.TrimPrefix(pkg+".", ".")); ok {
			name, _, _ := strings.Cut(rest, ".")
			list = append(list, Completion{Name: name, Kind: PackageName, Signature: strings.TrimPrefix(pkg+"."+name, ".")})
		}
	}
	for _, class := range library.InPackage(pkg) {
		if class.Public {
			list = append(list, Completion{Name: class.Name, Kind: ClassName, Signature: class.QualifiedName()})
		}
	}
	return slices.Compact(list)
}

// firstSentence reduces a doc comment to plain text, up to its first full stop.
func firstSentence(doc string) string {
	words := strings.Fields(strings.TrimSuffix(strings.TrimPrefix(doc, "/**"), "*/"))
	sentence, _, cut := strings.Cut(strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "*" }), " "), ". ")
	if cut {
		sentence += "."
	}
	return sentence
}

func fieldCompletion(f *types.Field, owner *types.Named) Completion {
	c := Completion{Name: f.Name, Kind: FieldName, Doc: firstSentence(f.Doc)}
	if f.IsStatic() {
		if owner = nil; f.Flags.Has(syntax.Final) {
			c.Kind = ConstantName
		}
	}
	c.Signature = candidate{owner: owner}.view(f.Resolved().Type).String() + " " + f.Name
	return c
}

func classCompletion(class *types.Class) Completion {
	k := declarationOf(class)
	doc := k.member(k.decl.Ident, 0, k.decl.Doc).Doc
	return Completion{Name: class.Name, Kind: ClassName, Signature: string(class.Kind) + " " + class.This().String(), Doc: firstSentence(doc), class: class}
}

// methodCompletion takes the doc of the method that m overrides if it has none of its own.
func methodCompletion(m *types.Method, owner *types.Named) Completion {
	doc := m.Doc
	for _, super := range m.Owner.Supers() {
		for _, other := range super.Class.Methods(m.Name) {
			if doc == "" && m.Name != types.Constructor && m.Owner.SameSignature(m, other) {
				doc = other.Doc
			}
		}
	}
	c := Completion{Name: m.Name, Kind: MethodName, Signature: describeMethod(m, owner), Doc: firstSentence(doc)}
	if m.Name == types.Constructor {
		c.Name, c.Kind = m.Owner.Name, ConstructorName
	}
	return c
}

// membersOf lists what can follow a dot after a value of type t, or after the class itself.
func (s *scope) membersOf(t types.Type, onClass bool) []Completion {
	if isArray(t) {
		return append([]Completion{
			{Name: "length", Kind: FieldName, Signature: "int length"},
			{Name: "clone", Kind: MethodName, Signature: t.String() + " clone()"},
		}, s.membersOf(s.Object(), false)...)
	}
	var list []Completion
	seen := map[string]bool{types.Constructor: true}
	offered := func(m *types.Member) bool { return m.IsStatic() == onClass && s.canAccess(m, t) }
	for _, class := range types.Classes(t) {
		for _, super := range class.Supers() {
			for _, f := range super.Class.Fields() {
				if s.findField(class, f.Name) == f && offered(&f.Member) {
					list = append(list, fieldCompletion(f, types.AsSuper(t, f.Owner)))
				}
			}
			for _, name := range super.Class.MethodNames() {
				if seen[name] {
					continue
				}
				seen[name] = true
				for _, c := range s.methodsOf(t, name) {
					if offered(&c.method.Member) {
						list = append(list, methodCompletion(c.method, c.owner))
					}
				}
			}
			for _, member := range super.Class.MemberClasses() {
				if onClass && s.memberClass(class, member.Name) == member {
					list = append(list, classCompletion(member))
				}
			}
		}
	}
	return list
}

// namesInScope lists every simple name that means something here, and the library's classes that an import would add.
func (s *scope) namesInScope() []Completion {
	var list []Completion
	for link, blocked := range s.links {
		switch entry := link.entry.(type) {
		case *typed.Var:
			if entry.Type != nil {
				list = append(list, Completion{Name: entry.Name, Kind: VariableName, Signature: entry.Type.String() + " " + entry.Name})
			}
		case *types.Variable:
			list = append(list, Completion{Name: entry.Name, Kind: ClassName, Signature: entry.Name})
		case *types.Class:
			list = append(list, classCompletion(entry))
		case *class:
			if !s.headersDone {
				continue // its members cannot be listed while their types are being resolved
			}
			if blocked == open {
				list = append(list, s.membersOf(entry.This(), false)...)
			}
			list = append(list, s.membersOf(entry.This(), true)...)
		}
	}
	for _, k := range s.topLevel {
		list = append(list, classCompletion(k.Class))
	}
	for _, i := range s.imported().statics {
		if s.headersDone {
			list = append(list, slices.DeleteFunc(s.membersOf(i.class.Raw(), true), func(c Completion) bool {
				return i.name.Name != "" && i.name.Name != c.Name
			})...)
		}
	}
	return append(list, s.libraryNames()...)
}

// libraryNames lists the library's public classes without reading their files.
func (s *scope) libraryNames() []Completion {
	var list []Completion
	for _, pkg := range library.Packages() {
		whole := pkg == "java.lang" || pkg == apiPackage || pkg == s.pkg || slices.Contains(s.imports.packages, pkg)
		for _, class := range library.InPackage(pkg) {
			if !class.Public || s.classes[class.Name] != nil {
				continue
			}
			c := Completion{Name: class.Name, Kind: ClassName, Signature: class.QualifiedName()}
			if !whole && s.imports.single[class.Name] == nil {
				c.Import = c.Signature
			}
			list = append(list, c)
		}
	}
	return list
}
