package check

import (
	"slices"

	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

func constructorsOf(t *types.Named, diamond bool) []candidate {
	var candidates []candidate
	for _, m := range t.Class.Methods(types.Constructor) {
		candidates = append(candidates, candidate{method: m, owner: t, diamond: diamond})
	}
	return candidates
}

func (s *scope) creation(e *syntax.New) typed.Expr {
	var outer typed.Expr
	if e.Outer != nil {
		outer = s.value(e.Outer)
	}
	t := s.createdType(e, outer)
	site := s.callSite(syntax.Ident{Span: e.Span}, nil, e.Args)
	named, ok := t.(*types.Named)
	if !ok {
		if t != types.Invalid {
			s.errorf(e.Type.Span, "new cannot create an object of the type parameter %s", t)
		}
		return s.giveUp(site)
	}
	diamond := e.Type.Parts[len(e.Type.Parts)-1].Diamond
	if outer != nil {
		outer = s.explicitOuter(outer, named.Class)
	}
	if e.Body == nil {
		return s.construct(site, named, diamond, outer)
	}
	if !s.checkExtensible(e.Type.Span, named) {
		return s.giveUp(site)
	}
	if outer == nil {
		outer = s.outerInstance(e.Span, named.Class)
	}
	site.extends = true
	return s.invoke(site, s.superConstructors(named, diamond), func(inv typed.Invocation, parent types.Type) typed.Expr {
		return s.anonymous(e.Body, parent.(*types.Named), diamond, &typed.New{Node: node(e.Span, nil), Invocation: inv, Outer: outer})
	})
}

func (s *scope) createdType(e *syntax.New, outer typed.Expr) types.Type {
	if len(e.Type.Parts) == 0 || outer != nil && types.ClassOf(outer.Type()) == nil {
		if outer != nil && outer.Type() != types.Invalid {
			s.errorf(e.Span, "%s has no inner classes", outer.Type())
		}
		return types.Invalid
	}
	if outer == nil {
		return s.classType(e.Type.Parts, true)
	}
	part := e.Type.Parts[0]
	if member := s.selectClass(types.ClassOf(outer.Type()), part.Ident); member != nil {
		if named := s.parameterise(member, part, outerView(outer.Type(), member)); named != nil {
			return named
		}
	}
	return types.Invalid
}

// superConstructors lets an interface pass for a class with one empty constructor.
func (s *scope) superConstructors(parent *types.Named, diamond bool) []candidate {
	if !parent.Class.IsInterface() {
		return constructorsOf(parent, diamond)
	}
	empty := &types.Method{Member: types.Member{Name: types.Constructor, Owner: parent.Class, Flags: syntax.Public}, Result: types.Void}
	return []candidate{{method: empty, owner: parent, diamond: diamond}}
}

// construct checks a new that has no body. The outer instance may be nil even if the class needs one.
func (s *scope) construct(site *callSite, t *types.Named, diamond bool, outer typed.Expr) typed.Expr {
	switch class := t.Class; {
	case class.Kind == syntax.Enum:
		s.errorf(site.Span, "%s is an enum, so its constants are its only objects", class)
	case class.Flags.Has(syntax.Abstract):
		what := "abstract"
		if class.IsInterface() {
			what = "an interface"
		}
		s.errorf(site.Span, "%s is %s, so new cannot create one", class, what).Hint = implementationHint(class)
	case hasWildcard(t):
		s.errorf(site.Span, "new needs a real type in place of the ?")
	default:
		if outer == nil {
			outer = s.outerInstance(site.Span, class)
		}
		s.class.willCreate(class)
		s.needsCaptures(site.Span, declarationOf(class))
		site.creates = true
		return s.invoke(site, constructorsOf(t, diamond), func(inv typed.Invocation, result types.Type) typed.Expr {
			return &typed.New{Node: node(site.Span, result), Invocation: inv, Outer: outer}
		})
	}
	return s.giveUp(site)
}

func (s *scope) explicitOuter(outer typed.Expr, inner *types.Class) typed.Expr {
	if !inner.HasOuter || !s.Subtype(types.Erase(outer.Type()), inner.Outer.Raw()) {
		return s.bad(outer.Where(), "%s is not an inner class of this object", inner)
	}
	return outer
}

// outerInstance finds the object that a new instance of a class belongs to. It is nil if the class needs none.
func (s *scope) outerInstance(at syntax.Span, inner *types.Class) typed.Expr {
	if !inner.HasOuter {
		return nil
	}
	for link, blocked := range s.links {
		holder, ok := link.entry.(*class)
		if !ok || blocked == beforeSuper && !inner.Local {
			continue
		}
		if holder.Class == inner.Outer || !inner.Local && holder.Extends(inner.Outer) {
			if blocked == static {
				break
			}
			return s.instance(at, "this", holder, open)
		}
	}
	s.errorf(at, "%s is an inner class, so creating one needs an object of %s, and there is none here", inner, inner.Outer).Hint =
		"declare it as static class " + inner.Name
	return badAt(at)
}

func (s *scope) enumConstant(decl *syntax.EnumConstant, f *types.Field) typed.Expr {
	enum := s.class.Raw()
	s.needsCaptures(decl.Span, s.class)
	site := s.callSite(decl.Ident, nil, decl.Args)
	return s.settle(s.invoke(site, constructorsOf(enum, false), func(inv typed.Invocation, _ types.Type) typed.Expr {
		created := &typed.New{Node: node(decl.Span, enum), Invocation: inv, Constant: f}
		if decl.Body == nil {
			return created
		}
		return s.anonymous(decl.Body, enum, false, created)
	}))
}

// anonymous declares and checks an anonymous class, and turns the creation of its parent into that of the class.
func (s *scope) anonymous(decl *syntax.ClassDecl, parent *types.Named, diamond bool, created *typed.New) typed.Expr {
	super, parents := created.Invocation, []*types.Named{parent}
	if parent.Class.IsInterface() {
		parents = []*types.Named{s.Object(), parent}
		super.Method = s.Lang("Object").Methods(types.Constructor)[0]
	}
	k := s.declareClass(decl, true, parents...)
	k.diamond = diamond
	k.extend(parent.Class)
	s.needsCaptures(k.At, k)

	params := slices.Clone(super.Method.Params)
	superOuter := created.Outer
	if superOuter != nil {
		params, created.Args = append(params, superOuter.Type()), append(created.Args, superOuter)
	}
	constructor := k.implicit(types.Constructor, 0, types.Void, params...)
	constructor.Throws = super.Throws
	constructor.build = func(_ *scope, code *typed.Code) {
		code.Chain = &typed.Call{Node: node(k.At, types.Void), Invocation: typed.Invocation{Method: super.Method}, Super: true}
		for _, param := range code.Params[:len(super.Method.Params)] {
			code.Chain.Args = append(code.Chain.Args, local(param))
		}
		if superOuter != nil {
			code.Chain.Receiver = local(code.Params[len(params)-1])
		}
	}
	put(&k.methodsByName, types.Constructor, []*types.Method{k.addMethod(constructor)})

	created.T, created.Method, created.Outer = k.This(), constructor.Method, nil
	if k.HasOuter {
		created.Outer = &typed.This{Node: node(k.At, s.class.This()), Class: s.class.Class}
	}
	created.Body = k.checkLocal()
	return created
}
