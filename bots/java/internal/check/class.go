package check

import (
	"slices"
	"strconv"
	"strings"

	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// class is the declaration behind a types.Class.
type class struct {
	*types.Class
	decl   *syntax.ClassDecl
	outer  *class
	header *scope // where its parents are named
	body   *scope

	parents   []*types.Named
	resolving bool
	diamond   bool // it is anonymous, and its parent is written with <>

	members       []*types.Class
	memberByName  map[string]*types.Class
	fields        []*types.Field
	fieldByName   map[string]*types.Field
	fieldOf       map[syntax.Member]*field
	methodNames   []string
	methodDecls   map[string][]*syntax.MethodDecl
	methodsByName map[string][]*types.Method
	methodOf      map[*types.Method]*method

	initializers map[syntax.Member]typed.Stmt
	localNames   map[string]int
	lambdas      int

	captures    []*typed.Var // those that its own code names
	allCaptures []*typed.Var
	uses        int      // how often they are passed on to its constructors
	creates     []*class // local classes whose captures it must be able to pass on
}

func declarationOf(c *types.Class) *class { return c.Declaration.(*class) }

// declareClass takes parents only for an anonymous class, which a message about its members names by them.
func (s *scope) declareClass(decl *syntax.ClassDecl, local bool, parents ...*types.Named) *class {
	stack.Use(2)
	k := &class{decl: decl, outer: s.class, parents: parents}
	k.Class = &types.Class{
		Declaration: k, Name: decl.Name, Package: s.pkg, Kind: decl.Kind, At: decl.Span, Library: s.trusted(), Local: local,
	}
	k.Flags, k.Binary = k.impliedFlags(), k.binaryName()
	if k.outer != nil {
		k.Outer, k.HasOuter = k.outer.Class, !k.Flags.Has(syntax.Static) && s.hasThis()
	}
	if local && k.Name != "" {
		s = s.with(k.Name, k.Class)
	}
	k.Params, k.header = s.staticIf(k.Flags.Has(syntax.Static)).typeParams(decl.TypeParams)
	if k.OwnParams = len(k.Params); k.HasOuter && !local {
		k.Params = append(k.Params, k.Outer.Params...)
	}
	k.body = k.header.with("", k)
	k.body.class, k.body.code = k, nil
	for _, primitive := range types.Primitives[1:] {
		if k.Library && k.Name == primitive.Box && k.Package == "java.lang" {
			k.Unboxed = primitive
		}
	}
	if k.inCode() {
		s.inCode = append(s.inCode, k)
	}
	k.declareMembers()
	return k
}

func (k *class) impliedFlags() syntax.Modifier {
	flags := k.decl.Flags
	if k.outer != nil && k.Kind != syntax.Class {
		flags |= syntax.Static
	}
	if k.outer != nil && k.outer.IsInterface() && !k.Local {
		flags |= syntax.Static | syntax.Public
	}
	hasBody := func(m syntax.Member) bool { c, ok := m.(*syntax.EnumConstant); return ok && c.Body != nil }
	switch {
	case k.Kind == syntax.Interface:
		flags |= syntax.Abstract
	case k.Kind == syntax.Enum && slices.ContainsFunc(k.decl.Members, hasBody):
	case k.Kind != syntax.Class:
		flags |= syntax.Final
	}
	return flags
}

func (k *class) binaryName() string {
	switch {
	case k.outer == nil:
		return strings.TrimPrefix(k.Package+"."+k.Name, ".")
	case !k.Local:
		return k.outer.Binary + "$" + k.Name
	}
	if k.Library { // Its methods are checked in no fixed order, so a count would differ from run to run.
		return k.outer.Binary + "$" + strconv.Itoa(k.outer.Line(k.At)) + k.Name
	}
	put(&k.outer.localNames, k.Name, k.outer.localNames[k.Name]+1)
	return k.outer.Binary + "$" + strconv.Itoa(k.outer.localNames[k.Name]) + k.Name
}

// put stores in a map that is made on first use, since most classes leave most of theirs empty.
func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}

func (k *class) declareMembers() {
	for _, component := range k.decl.Components {
		k.declareField(component, syntax.Private|syntax.Final)
	}
	for _, member := range k.decl.Members {
		switch member := member.(type) {
		case *syntax.VarDecl:
			k.declareField(member, member.Flags)
		case *syntax.EnumConstant:
			k.declareConstant(member)
		case *syntax.MethodDecl:
			name := member.Name
			if member.Result == nil {
				name = types.Constructor
			}
			k.addMethodName(name, member)
		case *syntax.ClassDecl:
			if k.memberByName[member.Name] != nil || k.Name == member.Name {
				k.body.errorf(member.Span, "there is already a class named %s here", member.Name)
				continue
			}
			nested := k.body.declareClass(member, false).Class
			k.members = append(k.members, nested)
			put(&k.memberByName, member.Name, nested)
		}
	}
	for _, name := range k.implicitNames() {
		k.addMethodName(name)
	}
}

func (k *class) addMethodName(name string, decls ...*syntax.MethodDecl) {
	if _, known := k.methodDecls[name]; !known {
		k.methodNames = append(k.methodNames, name)
	}
	put(&k.methodDecls, name, append(k.methodDecls[name], decls...))
}

func (k *class) MemberClass(name string) *types.Class { return k.memberByName[name] }
func (k *class) MemberClasses() []*types.Class        { return k.members }
func (k *class) Field(name string) *types.Field       { return k.fieldByName[name] }
func (k *class) Fields() []*types.Field               { return k.fields }
func (k *class) MethodNames() []string                { return k.methodNames }
func (k *class) Line(at syntax.Span) int              { return k.body.report.Source.Line(at.Start) }

// each visits the class and its member classes at every depth.
func (k *class) each(visit func(*types.Class)) {
	stack.Use(1)
	visit(k.Class)
	for _, member := range k.members {
		declarationOf(member).each(visit)
	}
}

func (k *class) resolveSignatures() {
	k.each(func(c *types.Class) {
		nested := declarationOf(c)
		nested.header.at = c.At
		for _, param := range c.Params {
			param.Bound()
		}
		nested.header.typeList(nested.decl.Permits, nested.header.typ)
		for _, member := range nested.decl.Members {
			if field := nested.fieldOf[member]; field != nil {
				field.Resolved()
			} else if decl, ok := member.(*syntax.MethodDecl); ok {
				nested.declared(decl)
			}
		}
		for _, name := range c.MethodNames() {
			c.Methods(name)
		}
	})
}
