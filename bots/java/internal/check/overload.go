package check

import (
	"slices"

	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// callSite is a call as written, with its arguments checked but perhaps pending.
type callSite struct {
	syntax.Ident
	typeArgs []types.Type
	args     []typed.Expr

	receiver      types.Type // what protected access is judged by, if anything
	creates       bool       // it is a new without a body, which cannot use a protected constructor
	extends       bool       // it is a new with a body, which can
	implicitSuper bool

	boundReference bool // as in this::name
}

// candidate is a method as a member of some type.
type candidate struct {
	method  *types.Method
	owner   *types.Named // nil for a static method
	diamond bool         // the class's own type arguments are to be inferred too
}

// signature is a candidate's types at one call.
type signature struct {
	method    *types.Method
	unknowns  []types.Type
	params    []types.Type
	result    types.Type
	throws    []types.Type
	spread    bool // the last parameter takes the remaining arguments
	unchecked bool // a raw type was passed for a parameterised one
}

func (sig *signature) param(i int) types.Type {
	if last := len(sig.params) - 1; sig.spread && i >= last {
		return sig.params[last].(*types.Array).Elem
	}
	return sig.params[i]
}

// phase is one of the rounds in which Java looks for an applicable method.
type phase struct {
	context context
	spread  bool
}

var phases = []phase{{strict, false}, {loose, false}, {loose, true}}

func (c candidate) takes(args int, spread bool) bool {
	if spread {
		return c.method.Varargs && args >= len(c.method.Params)-1
	}
	return args == len(c.method.Params)
}

func (c candidate) view(t types.Type) types.Type {
	if c.owner == nil {
		return t
	}
	return c.owner.Subst(t)
}

// instantiate replaces a candidate's type parameters by the given arguments, or else by fresh unknowns.
func (s *scope) instantiate(c candidate, typeArgs []types.Type, spread bool) *signature {
	m := c.method
	sig := &signature{method: m, spread: spread}
	open := m.TypeParams
	if c.diamond {
		open = slices.Concat(m.Owner.Params[:m.Owner.OwnParams], open)
	}
	switch {
	case c.owner != nil && c.owner.IsRaw():
		open = nil
	case len(open) > 0 && len(typeArgs) != len(open):
		sig.unknowns = s.Fresh(open, c.view)
		typeArgs = sig.unknowns
	}
	// One substitution does both, since a recursive call's owner may mention the method's own parameters.
	from, to := open, typeArgs[:len(open)]
	if c.owner != nil && c.owner.Args != nil {
		from, to = slices.Concat(from, m.Owner.Params), slices.Concat(to, c.owner.Args)
	}
	apply := func(t types.Type) types.Type {
		if c.owner != nil && c.owner.IsRaw() {
			return types.Erase(t)
		}
		return types.Subst(t, from, to)
	}
	sig.params = make([]types.Type, len(m.Params))
	for i, param := range m.Params {
		sig.params[i] = apply(param)
	}
	if sig.result = apply(m.Result); m.Name == types.Constructor {
		sig.result = apply(m.Owner.This())
	}
	for _, thrown := range m.Throws {
		thrown = apply(thrown)
		if unknown, ok := thrown.(*types.Unknown); ok {
			unknown.Thrown = true
		}
		sig.throws = append(sig.throws, thrown)
	}
	return sig
}

// apply demands that the arguments fit a candidate, and returns the index of the first that does not, or -1.
func (s *scope) apply(inf *inference, site *callSite, c candidate, p phase) (*signature, int) {
	sig := s.instantiate(c, site.typeArgs, p.spread)
	inf.unknowns = append(inf.unknowns, sig.unknowns...)
	for i, arg := range site.args {
		s.Spend(1)
		s.Unchecked = false
		if !s.Try(func() bool { return s.fits(inf, arg, sig.param(i), p.context) }) {
			return sig, i
		}
		sig.unchecked = sig.unchecked || s.Unchecked && !isPending(arg)
	}
	return sig, -1
}

// choose returns the most specific of the applicable candidates: more than one if the call is ambiguous.
func (s *scope) choose(site *callSite, candidates []candidate) ([]candidate, phase) {
	for _, p := range phases {
		var best []candidate
		for _, c := range candidates {
			if c.takes(len(site.args), p.spread) && s.Probe(func() bool {
				_, failed := s.apply(&inference{}, site, c, p)
				return failed < 0
			}) {
				best = append(best, c)
			}
		}
		if len(best) > 1 {
			best = s.mostSpecific(site, best, p)
		}
		if best != nil {
			return best, p
		}
	}
	return nil, phase{}
}

func (s *scope) mostSpecific(site *callSite, applicable []candidate, p phase) []candidate {
	for _, c := range applicable {
		if !slices.ContainsFunc(applicable, func(other candidate) bool {
			return other != c && !s.Probe(func() bool { return s.asSpecific(site, c, other, p.spread) })
		}) {
			return []candidate{c}
		}
	}
	return applicable
}

// asSpecific reports whether any call that suits c would suit the other too.
func (s *scope) asSpecific(site *callSite, c, other candidate, spread bool) bool {
	mine, theirs := &signature{spread: spread}, s.instantiate(other, nil, spread)
	for _, param := range c.method.Params {
		mine.params = append(mine.params, c.view(param))
	}
	for i := range max(len(site.args), len(mine.params), len(theirs.params)) {
		if i < len(site.args) {
			if f, ok := site.args[i].(*function); ok && s.betterShape(f, mine.param(i), theirs.param(i)) {
				continue
			}
		}
		if !s.Subtype(mine.param(i), theirs.param(i)) {
			return false
		}
	}
	return true
}

// invoke chooses among the candidates, and returns the call, pending if its type depends on its surroundings.
func (s *scope) invoke(site *callSite, candidates []candidate, build builder) typed.Expr {
	if slices.ContainsFunc(site.args, func(arg typed.Expr) bool { return arg.Type() == types.Invalid }) {
		s.abandon(site.args...)
		return badAt(site.Span)
	}
	best, p := s.choose(site, s.accessible(site, candidates))
	if len(best) != 1 {
		s.explainCall(site, candidates, best)
		s.abandon(site.args...)
		return badAt(site.Span)
	}
	call := &pendingCall{args: site.args, build: build}
	call.signature, _ = s.apply(&call.inference, site, best[0], p)
	if call.Node = node(site.Span, call.signature.result); call.signature.unchecked && !s.trusted() {
		call.T = types.Erase(call.T)
	}
	if call.signature.unknowns == nil || s.IsProper(call.T) {
		return s.settle(call)
	}
	return call
}

func (s *scope) accessible(site *callSite, candidates []candidate) []candidate {
	refused := func(c candidate) bool {
		if site.creates && c.method.Owner.Library && !s.trusted() {
			return !c.method.Flags.Has(syntax.Public)
		}
		if site.extends && c.method.Flags.Has(syntax.Protected) {
			return false
		}
		return !s.canAccess(&c.method.Member, site.receiver) && (site.Name != "clone" || !isArray(site.receiver))
	}
	if !slices.ContainsFunc(candidates, refused) {
		return candidates
	}
	return slices.DeleteFunc(slices.Clone(candidates), refused)
}

func isArray(t types.Type) bool {
	_, ok := types.UpperBound(t).(*types.Array)
	return ok
}
