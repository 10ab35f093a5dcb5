package check

import (
	"slices"

	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/types"
)

// typ resolves a written type. It is Invalid after a mistake.
func (s *scope) typ(t *syntax.Type) types.Type {
	resolved := s.typeOrVoid(t)
	if resolved == types.Void {
		s.errorf(t.Span, "void is only for a method that returns nothing")
		return types.Invalid
	}
	return resolved
}

func (s *scope) typeOrVoid(t *syntax.Type) types.Type {
	stack.Use(5)
	var resolved types.Type = types.Invalid
	if i := slices.IndexFunc(types.Primitives, func(b *types.Basic) bool { return b.Name == t.Keyword }); i >= 0 {
		resolved = types.Primitives[i]
	} else if len(t.Parts) > 0 {
		resolved = s.classType(t.Parts, false)
	}
	if resolved == types.Invalid || resolved == types.Void {
		return resolved
	}
	for range t.Dims {
		resolved = &types.Array{Elem: resolved}
	}
	return resolved
}

func (s *scope) typeList(list []*syntax.Type, resolve func(*syntax.Type) types.Type) []types.Type {
	var resolved []types.Type
	for _, t := range list {
		resolved = append(resolved, resolve(t))
	}
	return resolved
}

// classType resolves a dotted name. With a diamond, the class's own parameters stand as its arguments.
func (s *scope) classType(parts []syntax.TypePart, allowDiamond bool) types.Type {
	class, first := s.leadingClass(parts)
	named, ok := class.(*types.Named)
	if !ok {
		if class != types.Invalid && (len(parts) > 1 || parts[0].Args != nil || parts[0].Diamond) {
			s.errorf(parts[0].Span, "the type parameter %s has no members and takes no arguments", class)
			return types.Invalid
		}
		s.typeList(parts[len(parts)-1].Args, s.typeArg) // so that all the missing imports are found at once
		return class
	}
	if last := parts[len(parts)-1]; last.Diamond && !allowDiamond {
		s.errorf(last.Span, "<> is only allowed after new").Hint = "write the type between the < and the >"
		return types.Invalid
	}
	named = s.parameterise(named.Class, parts[first], s.implicitOuter(named.Class))
	for _, part := range parts[first+1:] {
		if named == nil {
			break
		}
		member := s.selectClass(named.Class, part.Ident)
		if member == nil {
			return types.Invalid
		}
		named = s.parameterise(member, part, outerView(named, member))
	}
	if named == nil {
		return types.Invalid
	}
	return named
}

// leadingClass resolves the first part that is no package, and returns its index too.
func (s *scope) leadingClass(parts []syntax.TypePart) (types.Type, int) {
	if t := s.typeNamed(parts[0].Ident); t != nil {
		return t, 0
	}
	if len(parts) == 1 || isCapitalised(parts[0].Name) {
		s.unknownName(parts[0].Ident, "class")
		return types.Invalid, 0
	}
	var path []syntax.Ident
	for _, part := range parts {
		if path = append(path, part.Ident); isCapitalised(part.Name) {
			break
		}
	}
	if class := s.classAt(path); class != nil {
		return class.Raw(), len(path) - 1
	}
	return types.Invalid, 0
}

func (s *scope) selectClass(outer *types.Class, name syntax.Ident) *types.Class {
	member := s.memberClass(outer, name.Name)
	switch {
	case member == nil:
		s.unknownMember(name, outer.Raw(), "class", true)
	case member.Flags.Has(syntax.Private) && !s.trusted() && s.class != nil && outermost(s.class.Class) != outermost(member):
		s.errorf(name.Span, "%s is private in %s", member, member.Outer)
	}
	return member
}

func inheritsParams(class *types.Class) bool { return len(class.Params) > class.OwnParams }

func outerView(outer types.Type, member *types.Class) *types.Named {
	if !inheritsParams(member) {
		return nil
	}
	return types.AsSuper(outer, member.Outer)
}

// implicitOuter gives the type around an inner class of a generic one, when it is named by its simple name.
func (s *scope) implicitOuter(member *types.Class) *types.Named {
	if !inheritsParams(member) {
		return nil
	}
	for k := s.class; k != nil; k = k.outer {
		if k.Class == member.Outer {
			return k.This()
		}
		if view := outerView(k.This(), member); view != nil {
			return view
		}
	}
	return nil
}

// parameterise applies a part's type arguments to a class. It is nil after a mistake.
func (s *scope) parameterise(class *types.Class, part syntax.TypePart, outer *types.Named) *types.Named {
	args := s.typeList(part.Args, s.typeArg)
	switch {
	case class.OwnParams == 0 && (part.Diamond || args != nil):
		s.errorf(part.Span, "%s is not generic, so it takes no < >", class)
		return nil
	case part.Diamond:
		args = types.AsTypes(class.Params[:class.OwnParams])
	case args == nil && class.OwnParams > 0:
		return class.Raw()
	case len(args) != class.OwnParams:
		s.errorf(part.Span, "%s takes %s, not %d", class.This(), count(class.OwnParams, "type argument"), len(args))
		return nil
	}
	if outer != nil {
		args = append(args, outer.Args...)
	}
	if len(args) == 0 || len(args) != len(class.Params) {
		return class.Raw()
	}
	named := &types.Named{Class: class, Args: args}
	if check := func() { s.checkBounds(named, part.Args) }; s.headersDone {
		check()
	} else if !s.trusted() {
		s.later = append(s.later, check)
	}
	return named
}

func (s *scope) checkBounds(t *types.Named, written []*syntax.Type) {
	isWildcard := func(part types.Type) bool { _, ok := part.(*types.Wildcard); return ok }
	for i, arg := range written {
		bound := t.Subst(t.Class.Params[i].Bound())
		if !types.IsObject(bound) && !isWildcard(t.Args[i]) && !types.Any(bound, isWildcard) && !s.Strict(t.Args[i], bound) {
			s.errorf(arg.Span, "%s cannot be used with %s, which needs a kind of %s", t.Args[i], t.Class, bound)
		}
	}
}

func (s *scope) typeArg(t *syntax.Type) types.Type {
	switch {
	case t.Keyword != "?":
		return s.referenceType(t)
	case t.Bound == nil:
		return &types.Wildcard{Bound: s.Object()}
	}
	return &types.Wildcard{Bound: s.referenceType(t.Bound), Super: t.Super}
}

func (s *scope) referenceType(t *syntax.Type) types.Type {
	if t.Keyword == "?" {
		s.errorf(t.Span, "a ? cannot be used here")
	}
	resolved := s.typ(t)
	if types.IsPrimitive(resolved) {
		s.errorf(t.Span, "a class is needed here, and %s is a primitive type", resolved).Hint = "write " + s.Box(resolved).String()
		return types.Invalid
	}
	return resolved
}

// typeParams declares type variables, and returns the scope that has them.
func (s *scope) typeParams(decls []syntax.TypeParam) ([]*types.Variable, *scope) {
	var params []*types.Variable
	for i, decl := range decls {
		if slices.ContainsFunc(decls[:i], func(earlier syntax.TypeParam) bool { return earlier.Name == decl.Name }) {
			s.errorf(decl.Span, "there is already a type parameter named %s", decl.Name)
		}
		params = append(params, &types.Variable{Name: decl.Name})
		s = s.with(decl.Name, params[i])
	}
	for i, param := range params {
		param.Resolve = func() { s.resolveBound(param, decls[i]) }
	}
	return params, s
}

func (s *scope) resolveBound(param *types.Variable, decl syntax.TypeParam) {
	stack.Use(4)
	s.descend(inheritanceWeight)
	defer s.descend(-inheritanceWeight)
	defer s.reopenHeaders()() // T extends Enum<T> cannot be judged until T has its bound
	param.Upper = s.Object()
	bounds := s.typeList(decl.Bounds, s.referenceType)
	for i, bound := range bounds {
		for v, ok := bound.(*types.Variable); ok; v, ok = v.Bound().(*types.Variable) {
			if v == param || len(bounds) > 1 {
				s.errorf(decl.Span, "%s cannot extend %s", param, bound)
				return
			}
		}
		if class := types.ClassOf(bound); bound != types.Invalid && (class == nil || i > 0 && !class.IsInterface()) {
			s.errorf(decl.Bounds[i].Span, "%s cannot extend %s", param, bound)
			return
		}
	}
	if len(bounds) == 1 {
		param.Upper = bounds[0]
	} else if len(bounds) > 1 {
		param.Upper = &types.Intersection{Parts: bounds}
	}
}
