package check

import (
	"slices"

	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// function is a pending lambda or method reference.
type function struct {
	typed.Node
	scope  *scope
	lambda *syntax.Lambda
	ref    *reference

	explicit                bool // a lambda that states its parameters' types, or has no parameters
	suitsVoid, suitsNonVoid bool

	// These are set once its body is checked.
	params  []*typed.Var
	body    *typed.Block
	returns []*typed.Return

	failed, infersThrows bool
}

// shape is what a functional interface asks of a function.
type shape struct {
	target *types.Named
	method *types.Method
	params []types.Type
	result types.Type
	throws []types.Type
}

func (f *function) noun() string {
	if f.ref != nil {
		return "method reference"
	}
	return "lambda"
}

func (s *scope) lambda(e *syntax.Lambda) typed.Expr {
	f := &function{Node: node(e.Span, s.Object()), scope: s, lambda: e}
	if e.Block == nil {
		f.suitsVoid, f.suitsNonVoid = syntax.IsStatement(e.Value), true
	} else {
		givesValue := anyStmt(e.Block, func(stmt syntax.Stmt) bool { ret, ok := stmt.(*syntax.Return); return ok && ret.X != nil })
		f.suitsVoid, f.suitsNonVoid = !givesValue, givesValue || !mayComplete(e.Block) && !anyStmt(e.Block, isReturn)
	}
	untyped := func(param *syntax.VarDecl) bool { return param.Type == nil || param.Type.IsVar() }
	if f.explicit = !slices.ContainsFunc(e.Params, untyped); f.explicit {
		var params []types.Type
		for _, param := range e.Params {
			params = append(params, s.typ(param.Type))
		}
		f.checkBody(params)
	}
	return f
}

func isReturn(stmt syntax.Stmt) bool {
	_, ok := stmt.(*syntax.Return)
	return ok
}

// checkBody checks the function's body, once. What it returns is left pending.
func (f *function) checkBody(params []types.Type) {
	if f.body != nil {
		return
	}
	f.body = &typed.Block{Span: f.Span, Close: f.Span}
	if f.ref != nil {
		f.returnOnly(f.callReferenced(params))
		return
	}
	inner := *f.scope.code
	inner.lambda = f
	inner.lambdaDepth++
	s := f.scope.in(&inner)
	for i, decl := range f.lambda.Params {
		f.params = append(f.params, s.newVar(decl, params[i]))
	}
	if s = s.declare(f.params...); f.lambda.Block != nil {
		f.body = s.block(f.lambda.Block)
	} else {
		f.returnOnly(s.operand(f.lambda.Value))
	}
}

func (f *function) returnOnly(x typed.Expr) {
	f.returns = []*typed.Return{{Span: x.Where(), X: x}}
	f.body.Stmts = []typed.Stmt{f.returns[0]}
}

func (f *function) abandon() {
	if f.failed {
		return
	}
	if f.failed = true; f.lambda != nil {
		f.checkBody(slices.Repeat([]types.Type{types.Invalid}, len(f.lambda.Params)))
	}
	for _, ret := range f.returns {
		f.scope.abandon(ret.X)
	}
}

// shapeOf is nil unless the target is a functional interface.
func (s *scope) shapeOf(f *function, target types.Type) *shape {
	target = types.Shallow(target)
	if v, ok := target.(*types.Variable); ok && v.Captured != nil && v.Captured.Super {
		target = types.Shallow(v.Captured.Bound)
	}
	if both, ok := target.(*types.Intersection); ok {
		target = functionalPart(both)
	}
	named, ok := target.(*types.Named)
	if !ok || named.Class.FunctionalMethod() == nil {
		return nil
	}
	sh := &shape{target: s.Ground(named), method: named.Class.FunctionalMethod()}
	if f.explicit && len(f.params) == len(sh.method.Params) {
		f.takeDeclaredTypes(sh, named)
	}
	view := types.AsSuper(sh.target, sh.method.Owner)
	for _, param := range sh.method.Params {
		sh.params = append(sh.params, view.Subst(param))
	}
	for _, thrown := range sh.method.Throws {
		sh.throws = append(sh.throws, view.Subst(thrown))
	}
	sh.result = view.Subst(sh.method.Result)
	return sh
}

// functionalPart is nil unless all the parts but one are interfaces that ask for nothing.
func functionalPart(both *types.Intersection) types.Type {
	rest := slices.DeleteFunc(slices.Clone(both.Parts), func(part types.Type) bool {
		named, ok := part.(*types.Named)
		return ok && named.Class.IsInterface() && len(named.Class.AbstractMethods()) == 0
	})
	if len(rest) != 1 {
		return nil
	}
	return rest[0]
}

// takeDeclaredTypes lets an explicit lambda's parameters stand in for the target's wildcards.
func (f *function) takeDeclaredTypes(sh *shape, target *types.Named) {
	generic := types.AsSuper(target.Class.This(), sh.method.Owner)
	for i, param := range sh.method.Params {
		at := slices.Index(types.AsTypes(target.Class.Params), generic.Subst(param))
		if at < 0 || target.IsRaw() || !types.IsReference(f.params[i].Type) {
			continue
		}
		if _, ok := target.Args[at].(*types.Wildcard); ok {
			sh.target.Args[at] = f.params[i].Type
		}
	}
}

func (s *scope) functionFits(inf *inference, f *function, target types.Type) bool {
	target = types.Shallow(target)
	if _, open := target.(*types.Unknown); open || target == types.Invalid {
		inf.waiting = append(inf.waiting, waiting{f, target})
		return true
	}
	sh := s.shapeOf(f, target)
	if sh == nil || !f.mightSuit(sh) {
		return false
	}
	f.infersThrows = slices.ContainsFunc(sh.throws, func(t types.Type) bool { return !s.IsProper(t) })
	switch {
	case f.explicit:
		return s.paramsFit(f, sh, target) && (sh.result == types.Void || !slices.ContainsFunc(f.returns, func(ret *typed.Return) bool {
			return ret.X != nil && !s.fits(inf, ret.X, sh.result, assignment)
		}))
	case f.ref != nil && f.ref.exact != nil && !s.exactFits(f.ref, sh):
		return false
	}
	inf.waiting = append(inf.waiting, waiting{f, target})
	return true
}

func (s *scope) paramsFit(f *function, sh *shape, target types.Type) bool {
	same := func(v *typed.Var, t types.Type) bool { return s.Same(v.Type, t) }
	_, plain := types.Shallow(target).(*types.Named)
	return slices.EqualFunc(f.params, sh.params, same) && (!plain || s.Subtype(sh.target, target))
}

// mightSuit judges by the number of parameters, and by whether there is a value.
func (f *function) mightSuit(sh *shape) bool {
	if f.ref != nil {
		return f.ref.mightTake(len(sh.params))
	}
	if sh.result == types.Void {
		return len(f.lambda.Params) == len(sh.params) && f.suitsVoid
	}
	return len(f.lambda.Params) == len(sh.params) && f.suitsNonVoid
}

// checkFunction checks a function that has waited, and demands that what it returns fits.
func (s *scope) checkFunction(inf *inference, f *function, target types.Type) {
	stack.Use(4)
	if _, open := types.Shallow(target).(*types.Unknown); open {
		target = s.Solve(target)
	}
	sh := s.shapeOf(f, target)
	if sh == nil || !f.mightSuit(sh) || f.explicit && !s.paramsFit(f, sh, target) {
		s.explainFunction(f, target)
		return
	}
	for i, param := range sh.params {
		sh.params[i] = s.bounded(s.Solve(param))
	}
	if f.checkBody(sh.params); sh.result == types.Void {
		return
	}
	for _, ret := range f.returns {
		if ret.X != nil && !s.tryFit(inf, ret.X, sh.result) {
			s.explain(ret.X, sh.result, "as the result of this "+f.noun())
			ret.X = badAt(ret.Span)
		}
		if ret.X != nil && ret.X.Type() == types.Invalid {
			s.Poison(sh.result)
		}
	}
}

func (s *scope) finishFunction(f *function, target types.Type) typed.Expr {
	sh := s.shapeOf(f, target)
	if f.failed || sh == nil || f.body == nil {
		f.abandon()
		return badAt(f.Span)
	}
	if len(sh.method.TypeParams) > 0 && f.ref == nil {
		s.errorf(f.Span, "a lambda cannot implement the generic method %s", sh.method)
	}
	for _, ret := range f.returns {
		switch {
		case sh.result == types.Void && ret.X != nil:
			f.body.Stmts = []typed.Stmt{&typed.Eval{Span: ret.Span, X: s.settle(ret.X)}}
		case ret.X != nil:
			ret.X = s.finish(ret.X, sh.result)
		case sh.result != types.Void:
			s.errorf(ret.Span, "this lambda must return %s", a(sh.result))
		}
	}
	lambda := &typed.Lambda{Node: node(f.Span, sh.target), Method: sh.method, Params: f.params, Result: sh.result, Throws: sh.throws, Body: f.body}
	if both, ok := target.(*types.Intersection); ok {
		lambda.T = both
	}
	lambda.InfersThrows = f.infersThrows && !slices.ContainsFunc(sh.throws, types.IsChecked)
	if lambda.Number = s.class.lambdas; f.ref != nil {
		lambda.Reference, lambda.Bound = true, f.ref.bound
	} else if !s.trusted() { // The library is checked in no fixed order, so a count would differ from run to run.
		s.class.lambdas++
	}
	return lambda
}

func (s *scope) explainFunction(f *function, target types.Type) {
	defer f.abandon()
	switch sh := s.shapeOf(f, target); {
	case types.Shallow(target) == types.Invalid:
	case sh == nil:
		s.errorf(f.Span, "%s is needed here, and a %s cannot be one", a(s.expected(target)), f.noun())
	case f.ref != nil:
		s.errorf(f.Span, "::%s does not fit %s, which needs %s", f.ref.Name, sh.target, sh.describe())
	case len(f.lambda.Params) != len(sh.params):
		s.errorf(f.Span, "a lambda for %s has %s, not %d", sh.target, count(len(sh.params), "parameter"), len(f.lambda.Params))
	case !f.mightSuit(sh) && sh.result == types.Void:
		at := f.Span
		if body := f.lambda.Block; body != nil {
			anyStmt(body, func(stmt syntax.Stmt) bool {
				ret, ok := stmt.(*syntax.Return)
				if ok = ok && ret.X != nil; ok {
					at = ret.Span
				}
				return ok
			})
		}
		s.errorf(at, "a lambda for %s cannot give a value", sh.target)
	case !f.mightSuit(sh):
		s.errorf(f.Span, "a lambda for %s must return a value", sh.target).Hint = "in braces, the value needs return before it"
	default:
		for _, ret := range f.returns {
			if ret.X != nil && sh.result != types.Void && !s.tryFit(&inference{}, ret.X, sh.result) {
				s.explain(ret.X, sh.result, "as the result of this lambda")
				ret.X = badAt(ret.Span)
				return
			}
		}
		s.errorf(f.Span, "this lambda does not fit %s, which needs %s", sh.target, sh.describe())
	}
}

func (sh *shape) describe() string { return "(" + types.Join(sh.params) + ") -> " + sh.result.String() }

// betterShape prefers one functional interface to an unrelated one by what the function returns.
func (s *scope) betterShape(f *function, mine, theirs types.Type) bool {
	a, b := s.shapeOf(f, mine), s.shapeOf(f, theirs)
	if a == nil || b == nil || a.target.Class.Extends(b.target.Class) || b.target.Class.Extends(a.target.Class) {
		return false
	}
	var primitive bool
	switch {
	case f.explicit:
		primitive = !slices.ContainsFunc(f.returns, func(ret *typed.Return) bool { return ret.X == nil || !types.IsPrimitive(ret.X.Type()) })
	case f.ref != nil && f.ref.exact != nil:
		primitive = types.IsPrimitive(f.ref.exact.method.Result)
	default:
		return false
	}
	if a.result == types.Void || b.result == types.Void {
		return b.result == types.Void
	}
	if types.IsPrimitive(a.result) != types.IsPrimitive(b.result) {
		return types.IsPrimitive(a.result) == primitive
	}
	return s.Try(func() bool { return s.Subtype(a.result, b.result) })
}
