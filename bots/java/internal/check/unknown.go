package check

import (
	"fmt"
	"slices"
	"strings"

	"botarena/bots/java/internal/diag"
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
		(pkg == "java.lang" || slices.Contains(s.imported().packages, pkg)) {
		s.unavailable(name, pkg).UnknownName = name.Name
		return
	}
	if kind == "method" && slices.Contains(strings.Fields(withheld["java.lang.Object"]), name.Name) {
		s.unavailable(name, "java.lang.Object")
		return
	}
	var d *diag.Diagnostic
	wantsClass := strings.HasSuffix(kind, "class")
	if classes := library.Named(name.Name); classes != nil && wantsClass {
		d = s.errorf(name.Span, "there is no %s named %s here", kind, name.Name)
		s.offerImport(d, classes[0].QualifiedName())
	} else if remedy := s.nameAdvice(name, kind); remedy.hint == "" && wantsClass && isCapitalised(name.Name) {
		d = s.unknownf(name, advice{hint: s.elsewhereHint(name.Name)}, "there is no class named %s in this file, or among those available to bots", name.Name)
	} else {
		d = s.unknownf(name, remedy, "there is no %s named %s here", kind, name.Name)
	}
	if kind != "method" {
		d.UnknownName = name.Name
	}
}

func (s *scope) nameAdvice(name syntax.Ident, kind string) advice {
	wantsClass := strings.HasSuffix(kind, "class")
	if java, ok := otherSpellings[name.Name]; ok {
		return meant(java)
	}
	var names []string
	for _, c := range s.namesInScope() {
		isClass, isMethod := c.Kind == ClassName, c.Kind == MethodName
		switch {
		case c.Name == name.Name && isClass && kind == "method":
			return advice{hint: "to create an object, write new " + c.Name + "(...)"}
		case c.Name == name.Name && isClass:
			return advice{hint: c.Name + " is a class, and a value is needed here"}
		case c.Name == name.Name && isMethod && !wantsClass:
			return advice{hint: c.Name + " is a method; to call it, write " + c.Name + "()"}
		case c.Name == name.Name && kind == "method":
			return advice{hint: c.Name + " is a variable, so it has no ( ) after it"}
		case c.Import == "" && (isClass && wantsClass || isMethod && kind == "method" || !isClass && !isMethod && strings.HasPrefix(kind, "variable")):
			names = append(names, c.Name)
		}
	}
	if remedy := s.qualifierAdvice(name.Name, kind); remedy.hint != "" {
		return remedy
	}
	if kind == "class" {
		names = append(names, "int", "double", "boolean", "char", "long", "float", "void")
	}
	if remedy := didYouMean(name.Name, names); remedy.hint != "" || kind != "variable" {
		return remedy
	}
	if name.Name == "O" {
		return advice{hint: "this is the letter O; did you mean the digit 0?"}
	}
	return advice{hint: "declare it with its type first; a variable exists only inside the { } where it is declared"}
}

// qualifierAdvice recognises a name that only lacks its class.
func (s *scope) qualifierAdvice(name, kind string) advice {
	switch {
	case kind == "method" && slices.ContainsFunc(s.Lang("Math").Methods(name), func(m *types.Method) bool { return !m.IsInternal() }):
		return meant("Math." + name)
	case name == "Entry":
		return meant("Map.Entry")
	case name == "var":
		return advice{hint: "var is only for local variables; write the type"}
	case kind == "variable":
		for _, c := range s.namesInScope() {
			if c.Kind != ClassName || c.Import != "" || c.class == nil {
				continue
			}
			if f := c.class.Field(name); f != nil && f.IsStatic() && !f.IsInternal() {
				return meant(c.Name + "." + name)
			}
		}
	}
	return advice{}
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
		s.unavailable(name, class.Binary)
		return
	}
	if types.IsPrimitive(t) {
		d := s.errorf(name.Span, "%s is a plain value, with no methods or fields", a(t))
		if d.Hint = fmt.Sprintf("%s has static methods for it", s.Box(t)); name.Name == "equals" {
			d.Hint = "compare it with =="
		}
		return
	}
	var remedy advice
	if kind != "class" {
		remedy = s.memberAdvice(name.Name, t, kind, onClass)
	}
	if remedy.hint == "" && class != nil && class.Library && strings.HasPrefix(class.Package, "java.") && class.Binary != "java.lang.Object" {
		remedy.hint = fmt.Sprintf("if the JDK has %s.%s, it is not available to bots", class.Binary, name.Name)
	}
	s.unknownf(name, remedy, "%s has no %s named %s", t, kind, name.Name)
}

func (s *scope) memberAdvice(name string, t types.Type, kind string, onClass bool) advice {
	var names []string
	for _, c := range s.membersOf(t, onClass) {
		switch {
		case c.Name == name && kind == "method":
			return advice{hint: name + " is a field here, so it has no ( ) after it"}
		case c.Name == name:
			return advice{name + " is a method here; to call it, write " + name + "()", name + "()"}
		case slices.Contains(sizeNames, name) && slices.Contains(sizeNames[:2], c.Name):
			return meantMember(c, kind)
		case kind == "field" && strings.EqualFold(c.Name, "get"+name):
			return meantMember(c, kind)
		}
		names = append(names, c.Name)
	}
	if types.IsObject(t) && s.code != nil && s.code.lambda != nil {
		return advice{hint: "if it is the lambda's parameter, write out its type, as in (String s) -> ...; otherwise cast it to its real class"}
	}
	if types.IsObject(t) && !onClass {
		return advice{hint: "cast it to its real class, or give the collection that it came from a type, as in List<String>"}
	}
	return didYouMean(name, names)
}

// meantMember advises a member in place of what was written as a "field" or a "method".
func meantMember(member Completion, kind string) advice {
	switch isMethod := member.Kind == MethodName; {
	case isMethod && kind == "method":
		return advice{meant(member.Name + "()").hint, member.Name}
	case isMethod:
		return meant(member.Name + "()")
	case kind == "method": // its ( ) would have to go too
		return advice{hint: meant(member.Name).hint}
	}
	return meant(member.Name)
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
	hint, inJDK := didYouMean(name.Name, names).hint, slices.Contains(jdkPackages, pkg)
	if elsewhere := library.Named(name.Name); elsewhere != nil {
		hint = "did you mean " + elsewhere[0].QualifiedName() + "?"
	} else if c.isPackage(full) {
		hint = "to import all of a package, write " + full + ".*"
	} else if hint == "" {
		hint = didYouMean(full, slices.Concat(library.Packages(), jdkPackages)).hint
	}
	if jdkPackageOf(name.Name) == pkg && pkg != "" || hint == "" && (inJDK || strings.HasPrefix(full, "java")) {
		c.unavailable(name, pkg).UnknownName = name.Name
		return
	}
	hint = orElse(hint, "a bot is one file, so it can use only its own classes and the library's")
	c.unknownf(name, advice{hint: hint}, "there is no class or package named %s", full).UnknownName = name.Name
}
