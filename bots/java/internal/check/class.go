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

func (s *scope) declareClass(decl *syntax.ClassDecl, local bool) *class {
	stack.Use(2)
	k := &class{decl: decl, outer: s.class}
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

const (
	// maxSupertypes keeps every walk of a class's ancestry short.
	maxSupertypes = 200

	// inheritanceWeight is what resolving one declaration from within another counts towards maxDepth.
	inheritanceWeight = 6
)

func (k *class) Parents() []*types.Named {
	stack.Use(4)
	s := k.header
	if k.parents != nil || k.Library && k.Binary == "java.lang.Object" {
		return k.parents
	}
	s.descend(inheritanceWeight)
	defer s.descend(-inheritanceWeight)
	k.parents, k.resolving = []*types.Named{k.defaultSuper()}, true
	parents := slices.Clone(k.parents)
	if k.decl.Extends != nil {
		if super := k.parent(k.decl.Extends, false); super != nil {
			parents[0] = super
		}
	}
	for _, written := range k.decl.Implements {
		parent := k.parent(written, true)
		if parent != nil && slices.ContainsFunc(parents, func(p *types.Named) bool { return p.Class == parent.Class }) {
			s.errorf(written.Span, "%s is listed twice", parent.Class)
		} else if parent != nil {
			parents = append(parents, parent)
		}
	}
	k.parents, k.resolving = parents, false
	k.limitAncestry()
	return k.parents
}

func (k *class) limitAncestry() {
	if k.Library {
		return
	}
	tooBig := func(super *types.Named) bool { return types.TooBig(super) }
	if supers := k.Supers(); len(supers) > maxSupertypes || slices.ContainsFunc(supers, tooBig) {
		k.header.at = k.At
		panic(types.TooComplex{})
	}
}

func (k *class) defaultSuper() *types.Named {
	switch k.Kind {
	case syntax.Enum:
		return &types.Named{Class: k.header.Lang("Enum"), Args: []types.Type{k.This()}}
	case syntax.Record:
		return k.header.Lang("Record").Raw()
	}
	return k.header.Object()
}

// parent resolves one supertype. It is nil after a mistake, and the class is then open to any member.
func (k *class) parent(written *syntax.Type, wantInterface bool) *types.Named {
	s := k.header
	t := s.typ(written)
	parent, ok := t.(*types.Named)
	switch {
	case t == types.Invalid:
	case !ok:
		s.errorf(written.Span, "%s is not a class or an interface", t)
	case declarationOf(parent.Class).resolving:
		s.errorf(k.At, "%s cannot inherit from itself", k.Name)
	case wantInterface && !parent.Class.IsInterface():
		s.errorf(written.Span, "%s is a class, not an interface", parent.Class).Hint = "a class extends a class, and implements an interface"
	case !wantInterface && parent.Class.IsInterface():
		s.errorf(written.Span, "%s is an interface, not a class", parent.Class).Hint = "write implements " + parent.Class.Name
	case s.checkExtensible(written.Span, parent):
		parent.Class.Parents()
		k.extend(parent.Class)
		return parent
	}
	s.unknown[orphanKey(k.Class)] = true
	return nil
}

// orphanKey marks, among the unknown names, a class whose parent is one of them.
func orphanKey(class *types.Class) string { return "parent of " + class.Binary }

// isOrphan reports whether a class may have members that cannot be seen because of a reported mistake.
func (c *checker) isOrphan(class *types.Class) bool {
	return slices.ContainsFunc(class.Supers(), func(super *types.Named) bool { return c.unknown[orphanKey(super.Class)] })
}

func (s *scope) checkExtensible(at syntax.Span, parent *types.Named) bool {
	switch class := parent.Class; {
	case class.IsFinal():
		s.errorf(at, "%s is final, so no class can extend it", class)
	case class.Kind == syntax.Enum, types.Is(parent, "java.lang.Enum"), types.Is(parent, "java.lang.Record"):
		s.errorf(at, "no class can extend %s", class)
	case hasWildcard(parent):
		s.errorf(at, "a ? cannot be used here")
	default:
		return true
	}
	return false
}

func hasWildcard(t *types.Named) bool {
	return slices.ContainsFunc(t.Args[:min(len(t.Args), t.Class.OwnParams)], func(arg types.Type) bool {
		_, ok := arg.(*types.Wildcard)
		return ok
	})
}

func (k *class) extend(parent *types.Class) {
	parent.Extended = !parent.Library
	k.willCreate(parent, 1+len(k.methodDecls[types.Constructor]))
}

// willCreate notes that code in this class constructs another, and so needs whatever that one captures.
func (k *class) willCreate(other *types.Class, times int) {
	if created := declarationOf(other); created.inCode() {
		for created.uses += times; k != nil && !k.Encloses(other); k = k.outer {
			if !slices.Contains(k.creates, created) {
				k.creates = append(k.creates, created)
			}
		}
	}
}

func (k *class) inCode() bool { return k != nil && (k.Local || k.outer.inCode()) }

// Captures must wait until the code that the class is written in has been checked.
func (k *class) Captures() []*typed.Var {
	if k.allCaptures == nil {
		k.allCaptures = k.findCaptures()
	}
	return k.allCaptures
}

func (k *class) findCaptures() []*typed.Var {
	captures := []*typed.Var{}
	seen := map[any]bool{k: true}
	for queue := []*class{k}; len(queue) > 0; queue = queue[1:] {
		k.body.Spend(8 * (len(queue[0].captures) + len(queue[0].creates)))
		for _, v := range queue[0].captures {
			if !seen[v] {
				seen[v], captures = true, append(captures, v)
			}
		}
		for _, other := range queue[0].creates {
			if !seen[other] {
				seen[other], queue = true, append(queue, other)
			}
		}
	}
	return captures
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
