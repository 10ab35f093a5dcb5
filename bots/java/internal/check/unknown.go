package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"botarena/bots/java/internal/library"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/types"
)

// otherSpellings are what a beginner writes for a name of Java's.
var otherSpellings = map[string]string{
	"bool": "boolean", "str": "String", "Int": "int", "integer": "int", "Char": "char", "True": "true", "False": "false",
	"NULL": "null", "Null": "null", "None": "null", "nil": "null", "self": "this", "let": "var", "def": "void", "function": "void",
	"print": "System.out.print", "println": "System.out.println", "printf": "System.out.printf", "console": "System.out",
}

// sizeNames are the three ways in which Java asks how long something is.
var sizeNames = []string{"length", "size", "count", "len"}

func didYouMean(name string, known []string) string {
	const longest = 64
	best, least := "", 1+min(2, len(name)/3)
	for _, other := range known {
		if other == name || other == types.Constructor || len(name) > longest || max(len(name), len(other))-min(len(name), len(other)) >= least {
			continue
		}
		if distance := typos(strings.ToLower(name), strings.ToLower(other)); distance < least {
			best, least = other, distance
		}
	}
	if best == "" {
		return ""
	}
	return "did you mean " + best + "?"
}

// typos is the edit distance, but with two neighbours in the wrong order as one slip.
func typos(a, b string) int {
	for i := 1; i < len(a) && len(a) == len(b); i++ {
		if a != b && a[:i-1]+a[i:i+1]+a[i-1:i]+a[i+1:] == b {
			return 1
		}
	}
	return levenshtein.ComputeDistance(a, b)
}

// alreadyMissed reports whether a missing name need not be reported, and notes it for the next time.
func (c *checker) alreadyMissed(key string) bool {
	missed := c.unknown[key] || c.report.Full()
	c.unknown[key] = true
	return missed
}

// unknownName reports a simple name that means nothing here. It is a "variable", "method", "class" or "variable or class".
func (s *scope) unknownName(name syntax.Ident, kind string) {
	if name.Name == syntax.Cursor {
		s.sight(sighting{scope: s, typesOnly: kind == "class"})
		return
	}
	for k := s.class; k != nil && kind != "class" && library.Named(name.Name) == nil; k = k.outer {
		if s.isOrphan(k.Class) {
			return
		}
	}
	if name.Name == "" || s.alreadyMissed(name.Name) {
		return
	}
	if pkg := jdkPackageOf(name.Name); pkg != "" && library.Named(name.Name) == nil && strings.HasSuffix(kind, "class") &&
		(pkg == "java.lang" || slices.Contains(s.imported().packages, pkg) || name.Name == "Scanner") {
		s.errorf(name.Span, "%s.%s is not available to bots", pkg, name.Name).UnknownName = name.Name
		return
	}
	if kind == "method" && slices.Contains(strings.Fields(withheld["java.lang.Object"]), name.Name) {
		s.errorf(name.Span, "java.lang.Object.%s is not available to bots", name.Name)
		return
	}
	hint := s.nameHint(name, kind)
	d := s.errorf(name.Span, "there is no %s named %s here", kind, name.Name)
	if d.Hint = hint; kind != "method" {
		d.UnknownName = name.Name
	}
}

func (s *scope) nameHint(name syntax.Ident, kind string) string {
	wantsClass := strings.HasSuffix(kind, "class")
	if classes := library.Named(name.Name); classes != nil && wantsClass {
		return "add import " + classes[0].QualifiedName() + "; at the top of the file"
	}
	if java, ok := otherSpellings[name.Name]; ok {
		return "did you mean " + java + "?"
	}
	var names []string
	for _, c := range s.namesInScope() {
		isClass, isMethod := c.Kind == ClassName, c.Kind == MethodName
		switch {
		case c.Name == name.Name && isClass && kind == "method":
			return "to create an object, write new " + c.Name + "(...)"
		case c.Name == name.Name && isClass:
			return c.Name + " is a class, and a value is needed here"
		case c.Name == name.Name && isMethod && !wantsClass:
			return c.Name + " is a method; to call it, write " + c.Name + "()"
		case c.Name == name.Name && kind == "method":
			return c.Name + " is a variable, so it has no ( ) after it"
		case c.Import == "" && (isClass && wantsClass || isMethod && kind == "method" || !isClass && !isMethod && strings.HasPrefix(kind, "variable")):
			names = append(names, c.Name)
		}
	}
	if hint := s.qualifierHint(name.Name, kind); hint != "" {
		return hint
	}
	if kind == "class" {
		names = append(names, "int", "double", "boolean", "char", "long", "float", "void")
	}
	if hint := didYouMean(name.Name, names); hint != "" || kind != "variable" {
		return hint
	}
	return "declare it with its type first; a variable exists only inside the { } where it is declared"
}

// qualifierHint recognises a name that only lacks its class.
func (s *scope) qualifierHint(name, kind string) string {
	switch {
	case kind == "method" && slices.ContainsFunc(s.Lang("Math").Methods(name), func(m *types.Method) bool { return !m.IsInternal() }):
		return "did you mean Math." + name + "?"
	case name == "Entry":
		return "did you mean Map.Entry?"
	case name == "var":
		return "var is only for local variables; write the type"
	case kind == "variable":
		for _, c := range s.namesInScope() {
			if c.Kind != ClassName || c.Import != "" || c.class == nil {
				continue
			}
			if f := c.class.Field(name); f != nil && f.IsStatic() && !f.IsInternal() {
				return "did you mean " + c.Name + "." + name + "?"
			}
		}
	}
	return ""
}

// unknownMember reports a "field", "method", "class" or "constant" that a type does not have.
func (s *scope) unknownMember(name syntax.Ident, t types.Type, kind string, onClass bool) {
	if name.Name == syntax.Cursor {
		s.sight(sighting{scope: s, of: t, static: onClass})
		return
	}
	t = types.UpperBound(t)
	class := types.ClassOf(t)
	if t == types.Invalid || name.Name == "" || s.report.Full() || class != nil && kind != "class" && s.isOrphan(class) {
		return
	}
	if class != nil && class.Library && s.isWithheld(class, name.Name) {
		s.errorf(name.Span, "%s.%s is not available to bots", class.Binary, name.Name)
		return
	}
	if types.IsPrimitive(t) {
		d := s.errorf(name.Span, "%s is a plain value, with no methods or fields", a(t))
		if d.Hint = fmt.Sprintf("%s has static methods for it", s.Box(t)); name.Name == "equals" {
			d.Hint = "compare it with =="
		}
		return
	}
	hint := ""
	if kind != "class" {
		hint = s.memberHint(name.Name, t, kind, onClass)
	}
	if hint == "" && class != nil && class.Library && strings.HasPrefix(class.Package, "java.") && !types.IsObject(t) {
		hint = fmt.Sprintf("if the JDK has %s.%s, it is not available to bots", class.Binary, name.Name)
	}
	s.errorf(name.Span, "%s has no %s named %s", t, kind, name.Name).Hint = hint
}

func (s *scope) memberHint(name string, t types.Type, kind string, onClass bool) string {
	var names []string
	for _, c := range s.membersOf(t, onClass) {
		use := c.Name
		if c.Kind == MethodName {
			use += "()"
		}
		switch {
		case c.Name == name && kind == "method":
			return name + " is a field here, so it has no ( ) after it"
		case c.Name == name:
			return name + " is a method here; to call it, write " + use
		case slices.Contains(sizeNames, name) && slices.Contains(sizeNames[:2], c.Name):
			return "did you mean " + use + "?"
		case kind == "field" && strings.EqualFold(c.Name, "get"+name):
			return "did you mean " + use + "?"
		}
		names = append(names, c.Name)
	}
	if types.IsObject(t) && s.code != nil && s.code.lambda != nil {
		return "if it is the lambda's parameter, write out its type, as in (String s) -> ...; otherwise cast it to its real class"
	}
	if types.IsObject(t) && !onClass {
		return "cast it to its real class, or give the collection that it came from a type, as in List<String>"
	}
	return didYouMean(name, names)
}

// missingFromPackage reports a name that a package, which may not exist either, does not have.
func (c *checker) missingFromPackage(pkg string, name syntax.Ident) {
	if name.Name == syntax.Cursor {
		c.sight(sighting{pkg: pkg, inPackage: true})
		return
	}
	full := strings.TrimPrefix(pkg+"."+name.Name, ".")
	if name.Name == "" || c.alreadyMissed(full) {
		return
	}
	var names []string
	for _, class := range library.InPackage(pkg) {
		if class.Public {
			names = append(names, class.Name)
		}
	}
	hint, inJDK := didYouMean(name.Name, names), slices.Contains(jdkPackages, pkg)
	if elsewhere := library.Named(name.Name); elsewhere != nil {
		hint = "did you mean " + elsewhere[0].QualifiedName() + "?"
	} else if c.isPackage(full) {
		hint = "to import all of a package, write " + full + ".*"
	} else if hint == "" {
		hint = didYouMean(full, slices.Concat(library.Packages(), jdkPackages))
	}
	if jdkPackageOf(name.Name) == pkg && pkg != "" || hint == "" && (inJDK || strings.HasPrefix(full, "java")) {
		c.errorf(name.Span, "%s is not available to bots", full).UnknownName = name.Name
		return
	}
	d := c.errorf(name.Span, "there is no class or package named %s", full)
	d.Hint, d.UnknownName = orElse(hint, "a bot is one file, so it can use only its own classes and the library's"), name.Name
}
