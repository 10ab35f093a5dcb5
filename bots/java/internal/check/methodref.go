package check

import (
	"slices"

	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// reference is a method reference. Once its parameters' types are known, it is checked as the call that it stands for.
type reference struct {
	syntax.Ident
	typeArgs   []types.Type
	of         types.Type
	receiver   typed.Expr // nil if it starts with a type
	bound      *typed.Declare
	super      bool
	candidates []candidate

	// exact is its only method, if that is not overloaded or generic. It then takes part in inference from the start.
	exact *candidate
}

func (s *scope) methodRef(e *syntax.MethodRef) typed.Expr {
	q := s.qualifier(e.X)
	ref := &reference{Ident: e.Ident, typeArgs: s.typeList(e.TypeArgs, s.referenceType), of: q.typ, super: isSuper(e.X)}
	switch {
	case q.pkg != "":
		s.missingFromPackage(q.pkg, e.Ident)
		return badAt(e.Span)
	case q.value != nil:
		ref.of, ref.receiver = q.value.Type(), q.value
		if _, isThis := q.value.(*typed.This); !isThis {
			v := &typed.Var{Span: e.Span, Type: ref.of, Class: s.class.Class}
			ref.bound, ref.receiver = &typed.Declare{Span: e.Span, Var: v, Init: q.value}, local(v)
		}
	}
	named, isClass := ref.of.(*types.Named)
	switch {
	case ref.of == types.Invalid:
		return badAt(e.Span)
	case e.Name != "new":
		if ref.candidates = s.methodsOf(ref.of, e.Name); len(ref.candidates) == 0 {
			s.unknownMember(e.Ident, ref.of, "method", false)
			return badAt(e.Span)
		}
	case ref.receiver != nil || !isClass && !isArray(ref.of):
		return s.bad(e.Span, "::new needs a class or an array type before it")
	case isClass && !named.IsRaw():
		ref.candidates = constructorsOf(named, false)
	}
	if len(ref.candidates) == 1 && !ref.candidates[0].method.Varargs && len(ref.candidates[0].method.TypeParams) == 0 {
		ref.exact = &ref.candidates[0]
	}
	return &function{Node: node(e.Span, s.Object()), scope: s, ref: ref}
}

// takesReceiver reports whether the function's first parameter is the object to call m on.
func (ref *reference) takesReceiver(m *types.Method) bool {
	return ref.receiver == nil && !m.IsStatic() && m.Name != types.Constructor
}

func (ref *reference) mightTake(params int) bool {
	if ref.candidates == nil {
		return params == 1 || !isArray(ref.of)
	}
	return slices.ContainsFunc(ref.candidates, func(c candidate) bool {
		args := params
		if ref.takesReceiver(c.method) {
			args--
		}
		return args >= 0 && (c.takes(args, false) || c.takes(args, true))
	})
}

func (s *scope) exactFits(ref *reference, sh *shape) bool {
	m, params := ref.exact.method, sh.params
	if ref.takesReceiver(m) {
		if !s.Subtype(params[0], ref.of) {
			return false
		}
		params = params[1:]
	}
	sig := s.instantiate(*ref.exact, nil, false)
	// Through a raw type, the real types come from the first parameter, once that is known.
	known := func(declared types.Type) bool {
		return ref.exact.owner == nil || !ref.exact.owner.IsRaw() || types.IsReifiable(declared)
	}
	for i, param := range params {
		if known(m.Params[i]) && !s.paramPasses(param, sig.params[i]) {
			return false
		}
	}
	if sh.result == types.Void || !known(m.Result) || m.Name == "getClass" || m.Name == "clone" {
		return true
	}
	return sig.result != types.Void && s.Loose(s.Capture(sig.result), sh.result)
}

func (s *scope) paramPasses(from, to types.Type) bool {
	if _, open := types.Shallow(from).(*types.Unknown); open && types.IsPrimitive(to) {
		s.Try(func() bool { return s.Subtype(from, s.Box(to)) })
		return true // a narrower box that is already known may do too
	}
	return s.Loose(from, to)
}

// callReferenced makes the call that a method reference stands for.
func (f *function) callReferenced(params []types.Type) typed.Expr {
	s, ref := f.scope, f.ref
	site := &callSite{Ident: ref.Ident, typeArgs: ref.typeArgs}
	for _, t := range params {
		v := &typed.Var{Span: ref.Span, Type: t, Class: s.class.Class}
		f.params, site.args = append(f.params, v), append(site.args, s.read(local(v)))
	}
	switch named, isClass := ref.of.(*types.Named); {
	case ref.receiver != nil:
		site.boundReference = true
		return s.callMethod(site, ref.receiver, ref.super)
	case ref.Name != "new":
		return s.callThroughType(site, ref)
	case !isClass:
		return &typed.NewArray{Node: node(ref.Span, ref.of), Lengths: []typed.Expr{s.convert(site.args[0], types.Int)}}
	case named.IsRaw():
		return s.construct(site, named.Class.This(), true, nil)
	default:
		return s.construct(site, named, false, nil)
	}
}

// callThroughType tells a static method from one that is called on the first parameter.
func (s *scope) callThroughType(site *callSite, ref *reference) typed.Expr {
	if len(site.args) == 0 || !types.IsReference(site.args[0].Type()) || !s.Strict(site.args[0].Type(), ref.of) {
		return s.callStatic(site, ref.of)
	}
	receiver := site.args[0]
	rest := &callSite{Ident: site.Ident, typeArgs: site.typeArgs, args: site.args[1:]}
	onFirst, _ := s.choose(rest, s.methodsOf(receiver.Type(), site.Name))
	asStatic, _ := s.choose(site, ref.candidates)
	isStatic := func(c candidate) bool { return c.method.IsStatic() }
	switch {
	case !slices.ContainsFunc(asStatic, isStatic):
		return s.callMethod(rest, receiver, false)
	case len(onFirst) > 0 && !isStatic(onFirst[0]):
		s.errorf(site.Span, "::%s could mean either %s or %s", site.Name, asStatic[0].method, onFirst[0].method).Hint = "write it as a lambda"
		return badAt(site.Span)
	}
	return s.callStatic(site, ref.of)
}
