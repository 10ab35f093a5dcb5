package check

import (
	"slices"

	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

func (s *scope) callSite(name syntax.Ident, typeArgs []*syntax.Type, args []syntax.Expr) *callSite {
	site := &callSite{Ident: name, typeArgs: s.typeList(typeArgs, s.referenceType), args: make([]typed.Expr, len(args))}
	for i, arg := range args {
		site.args[i] = s.nonVoid(s.operand(arg))
	}
	return site
}

// giveUp ends a call that has been reported, or whose receiver has.
func (s *scope) giveUp(site *callSite) typed.Expr {
	s.abandon(site.args...)
	return badAt(site.Span)
}

func (s *scope) call(e *syntax.Call) typed.Expr {
	if _, ok := isChainCall(e); ok {
		return s.bad(e.Span, "%s(...) can only be the first statement of a constructor", e.Name)
	}
	if e.X == nil {
		return s.callUnqualified(s.callSite(e.Ident, e.TypeArgs, e.Args))
	}
	q := s.qualifier(e.X)
	site := s.callSite(e.Ident, e.TypeArgs, e.Args)
	switch {
	case q.value != nil:
		return s.callMethod(site, q.value, isSuper(e.X))
	case q.typ != nil:
		return s.callStatic(site, q.typ)
	}
	s.missingFromPackage(q.pkg, e.Ident)
	return s.giveUp(site)
}

// methodsOf returns the methods of a name that a value of type t has.
func (s *scope) methodsOf(t types.Type, name string) []candidate {
	var candidates []candidate
	switch t := types.UpperBound(t).(type) {
	case *types.Array:
		return s.methodsOf(s.Object(), name)
	case *types.Intersection:
		for _, part := range t.Parts {
			candidates = append(candidates, s.methodsOf(part, name)...)
		}
	case *types.Named:
		named := s.Capture(t).(*types.Named)
		methods := named.Class.VisibleMethods(name)
		candidates = slices.Grow(candidates, len(methods))
		for _, m := range methods {
			if m.IsInternal() && !s.trusted() {
				continue
			}
			c := candidate{method: m}
			if !m.IsStatic() {
				c.owner = types.AsSuper(named, m.Owner)
			}
			candidates = append(candidates, c)
		}
	}
	return candidates
}

func (s *scope) callUnqualified(site *callSite) typed.Expr {
	var hidden []candidate
	for link, blocked := range s.links {
		holder, ok := link.entry.(*class)
		if !ok {
			continue
		}
		all := s.methodsOf(holder.This(), site.Name)
		members := slices.DeleteFunc(slices.Clone(all), func(c candidate) bool {
			return c.method.Owner != holder.Class && c.method.Flags.Has(syntax.Private)
		})
		if len(members) == 0 {
			hidden = append(hidden, all...)
			continue
		}
		return s.invoke(site, members, func(inv typed.Invocation, result types.Type) typed.Expr {
			var receiver typed.Expr
			if !inv.Method.IsStatic() {
				receiver = s.instance(site.Span, "the method "+site.Name, holder, blocked)
			}
			return s.newCall(site, inv, result, receiver)
		})
	}
	if imported := s.importedMethods(site.Name); imported != nil {
		return s.invoke(site, imported, s.staticBuilder(site))
	}
	if hidden != nil {
		s.inaccessible(site.Span, hidden[0].method.String(), &hidden[0].method.Member)
	} else {
		s.unknownName(site.Ident, "method")
	}
	return s.giveUp(site)
}

func (s *scope) importedMethods(name string) []candidate {
	var imported []candidate
	for _, source := range s.staticSources(name) {
		for _, c := range s.methodsOf(source.Raw(), name) {
			if c.method.IsStatic() && !slices.Contains(imported, c) {
				imported = append(imported, c)
			}
		}
	}
	return imported
}

func (s *scope) callStatic(site *callSite, t types.Type) typed.Expr {
	candidates := s.methodsOf(t, site.Name)
	if len(candidates) == 0 {
		s.unknownMember(site.Ident, t, "method", true)
		return s.giveUp(site)
	}
	return s.invoke(site, candidates, s.staticBuilder(site))
}

func (s *scope) staticBuilder(site *callSite) builder {
	return func(inv typed.Invocation, result types.Type) typed.Expr {
		if m := inv.Method; !m.IsStatic() {
			s.errorf(site.Span, "%s belongs to each object of %s, not to the class", m, m.Owner).Hint = "call it on an object"
		}
		return s.newCall(site, inv, result, nil)
	}
}

func (s *scope) callMethod(site *callSite, receiver typed.Expr, super bool) typed.Expr {
	candidates := s.methodsOf(receiver.Type(), site.Name)
	if len(candidates) == 0 {
		s.unknownMember(site.Ident, receiver.Type(), "method", false)
		return s.giveUp(site)
	}
	if !super {
		site.receiver = receiver.Type()
	}
	return s.invoke(site, candidates, func(inv typed.Invocation, result types.Type) typed.Expr {
		if m := inv.Method; super && m.IsAbstract() {
			s.errorf(site.Span, "%s is abstract in %s, so super has none to call", m, m.Owner)
		} else if m.IsStatic() && site.boundReference {
			s.errorf(site.Span, "%s is static, so its class goes before the ::", m).Hint = "write " + m.Owner.String() + "::" + m.Name
		} else if m.IsStatic() && m.Owner.IsInterface() {
			s.errorf(site.Span, "%s is a static method of an interface", m).Hint = "call it as " + m.Owner.String() + "." + m.Name
		}
		call := s.newCall(site, inv, result, receiver)
		call.Super = super
		return call
	})
}

// callOn calls a method that has no parameters.
func (s *scope) callOn(receiver typed.Expr, name string) typed.Expr {
	return s.settle(s.callMethod(&callSite{Ident: syntax.Ident{Span: receiver.Where(), Name: name}}, receiver, false))
}

func (s *scope) newCall(site *callSite, inv typed.Invocation, result types.Type, receiver typed.Expr) *typed.Call {
	switch m := inv.Method; {
	case receiver == nil || !types.IsObject(m.Owner.Raw()):
	case m.Name == "getClass":
		result = s.Capture(&types.Named{Class: s.Lang("Class"), Args: []types.Type{&types.Wildcard{Bound: types.Erase(receiver.Type())}}})
	case m.Name == "clone" && isArray(receiver.Type()):
		result, inv.Throws = receiver.Type(), nil
	}
	return &typed.Call{Node: node(site.Span, result), Invocation: inv, Receiver: receiver}
}
