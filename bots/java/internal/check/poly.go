package check

import (
	"slices"

	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// Some expressions take their type from where they stand: generic calls,
// lambdas, method references, conditionals and switches. Checking leaves them
// pending. They are then tried against a target type, which costs little and
// can be undone, and finished once the target is known. No expression is ever
// checked twice, so nesting cannot make the cost exponential.

// pendingCall is a call whose method is chosen, but whose type arguments are still open.
type pendingCall struct {
	typed.Node
	inference
	signature *signature
	args      []typed.Expr
	build     builder
}

// builder makes the finished call or creation.
type builder func(inv typed.Invocation, result types.Type) typed.Expr

// choice is a conditional or a switch expression.
type choice struct {
	typed.Node
	branches []*typed.Expr
	build    func(types.Type) typed.Expr
}

func isPending(x typed.Expr) bool {
	switch x.(type) {
	case *pendingCall, *choice, *function:
		return true
	}
	return false
}

// inference is the open work of some pending expressions.
type inference struct {
	unknowns []types.Type
	waiting  []waiting
}

// waiting is a function whose body cannot be checked until its parameters' types are known.
type waiting struct {
	function *function
	target   types.Type
}

func (inf *inference) absorb(other *inference) {
	inf.unknowns, inf.waiting = append(inf.unknowns, other.unknowns...), append(inf.waiting, other.waiting...)
}

// context says which conversions are allowed.
type context int

const (
	strict     context = iota
	loose              // boxing too
	assignment         // narrowing a constant too
)

// fits demands that x suits the target, and adds what is left to do to inf.
func (s *scope) fits(inf *inference, x typed.Expr, target types.Type, ctx context) bool {
	stack.Use(3)
	switch x := x.(type) {
	case *pendingCall:
		inf.absorb(&x.inference)
		return s.resultFits(x.T, target, ctx)
	case *function:
		return s.functionFits(inf, x, target)
	case *choice:
		return !slices.ContainsFunc(x.branches, func(branch *typed.Expr) bool { return !s.fits(inf, *branch, target, ctx) })
	}
	switch {
	case x.Type() == types.Void:
		return false
	case ctx == strict:
		return s.Strict(x.Type(), target)
	}
	return ctx == assignment && fitsConstant(x, target) || s.Loose(x.Type(), target)
}

func (s *scope) resultFits(result, target types.Type, ctx context) bool {
	if !types.IsPrimitive(target) {
		if s.Try(func() bool { return s.Strict(s.Capture(result), target) }) {
			return true
		}
		// Lower bounds that disagree may still have a least upper bound whose capture fits.
		_, open := types.Shallow(result).(*types.Unknown)
		return open && s.Informed(result) && s.Strict(s.Capture(s.Solve(result)), target)
	}
	if ctx == strict {
		return false
	}
	if unknown, ok := types.Shallow(result).(*types.Unknown); ok {
		box := unknown.BoxBound()
		if box == nil {
			box = s.Box(target)
		}
		if !s.Same(unknown, box) {
			return false
		}
	}
	return s.Loose(result, target)
}

// tryFit is fits in an assignment, leaving no trace if it fails.
func (s *scope) tryFit(inf *inference, x typed.Expr, target types.Type) bool {
	var added inference
	ok := s.Try(func() bool { return s.fits(&added, x, target, assignment) })
	if ok {
		inf.absorb(&added)
	}
	return ok
}

// convert finishes x as a value of the target type, or reports why it is not one.
func (s *scope) convert(x typed.Expr, target types.Type) typed.Expr {
	if target == types.Invalid {
		s.abandon(x)
		return badAt(x.Where())
	}
	var inf inference
	if !s.tryFit(&inf, x, target) {
		s.explain(x, target, "")
		return badAt(x.Where())
	}
	s.solve(&inf)
	return s.finish(x, target)
}

// settle finishes x where nothing around it gives it a type.
func (s *scope) settle(x typed.Expr) typed.Expr {
	stack.Use(2)
	switch x := x.(type) {
	case *pendingCall:
		s.solve(&x.inference)
		return s.finish(x, nil)
	case *function:
		s.abandon(x)
		s.errorf(x.Span, "a %s needs a functional interface as its type, and there is none here", x.noun()).Hint =
			"assign it to a variable of a type such as Runnable or Function"
		return badAt(x.Span)
	case *choice:
		values := make([]typed.Expr, len(x.branches))
		for i, branch := range x.branches {
			*branch = s.nonVoid(s.settle(*branch))
			values[i] = *branch
		}
		return x.build(s.commonType(values))
	}
	return x
}

// abandon checks what is left of expressions after a mistake around them, for the mistakes inside.
func (s *scope) abandon(list ...typed.Expr) {
	stack.Use(2)
	for _, x := range list {
		switch x := x.(type) {
		case *pendingCall:
			s.abandon(x.args...)
		case *function:
			x.abandon()
		case *choice:
			for _, branch := range x.branches {
				s.abandon(*branch)
			}
		}
	}
}

// solve checks the waiting functions, each once enough is known of its parameters, and settles every unknown.
func (s *scope) solve(inf *inference) {
	for len(inf.waiting) > 0 {
		next := max(0, slices.IndexFunc(inf.waiting, s.isReady))
		w := inf.waiting[next]
		s.Spend(len(inf.waiting) / 64)
		inf.waiting = slices.Concat(inf.waiting[:next], inf.waiting[next+1:])
		s.checkFunction(inf, w.function, w.target)
	}
	for _, unknown := range slices.Backward(inf.unknowns) {
		s.Solve(unknown)
	}
}

func (s *scope) isReady(w waiting) bool {
	shape := s.shapeOf(w.function, w.target)
	return shape != nil && !slices.ContainsFunc(shape.params, func(param types.Type) bool { return !s.Informed(param) })
}

// finish completes x, which has been found to fit the target, and solved.
func (s *scope) finish(x typed.Expr, target types.Type) typed.Expr {
	stack.Use(2)
	switch x := x.(type) {
	case *pendingCall:
		return s.finishCall(x)
	case *function:
		return s.finishFunction(x, s.Solve(target))
	case *choice:
		target = s.Solve(target)
		for _, branch := range x.branches {
			*branch = s.finish(*branch, target)
		}
		return x.build(s.Capture(target))
	}
	return x
}

func (s *scope) finishCall(call *pendingCall) typed.Expr {
	sig := call.signature
	inv := typed.Invocation{Method: sig.method, Args: make([]typed.Expr, len(call.args))}
	for i, arg := range call.args {
		inv.Args[i] = s.finish(arg, sig.param(i))
	}
	if last := len(sig.params) - 1; sig.spread {
		rest := &typed.ArrayInit{Node: node(call.Span, s.Solve(sig.params[last])), Elems: inv.Args[last:]}
		inv.Args = append(inv.Args[:last:last], rest)
	}
	for _, thrown := range sig.throws {
		inv.Throws = append(inv.Throws, s.Solve(thrown))
	}
	return call.build(inv, s.Capture(s.bounded(s.Solve(call.T))))
}

// explain reports why x does not fit the target. The role, if any, says what x is for.
func (s *scope) explain(x typed.Expr, target types.Type, role string) {
	stack.Use(1)
	switch x := x.(type) {
	case *function:
		s.explainFunction(x, target)
		return
	case *choice:
		for _, branch := range x.branches {
			if !s.tryFit(&inference{}, *branch, target) {
				s.explain(*branch, target, role)
				return
			}
		}
	}
	if x = s.nonVoid(s.settle(x)); x.Type() == types.Invalid {
		return
	}
	target = s.expected(target)
	d := s.errorf(x.Where(), "%s is needed %s, but this is %s", a(target), orElse(role, "here"), a(x.Type()))
	d.Hint = orElse(quotedHint(x, target), s.conversionHint(x.Type(), target))
}

// expected gives the most telling name for a target that is still being inferred.
func (s *scope) expected(target types.Type) types.Type {
	if unknown, ok := types.Shallow(target).(*types.Unknown); ok {
		return s.Glb(unknown.UpperBounds())
	}
	if v, ok := types.Shallow(target).(*types.Variable); ok && v.Captured != nil && v.Captured.Super {
		return v.Captured.Bound
	}
	return types.Shallow(target)
}

func orElse(text, fallback string) string {
	if text == "" {
		return fallback
	}
	return text
}
