package check

import (
	"slices"

	"botarena/bots/java/internal/constant"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// implicitNames lists the names of the methods that the class has without declaring them.
func (k *class) implicitNames() []string {
	switch k.Kind {
	case syntax.Interface:
		return nil
	case syntax.Enum:
		return []string{types.Constructor, "values", "valueOf"}
	case syntax.Record:
		names := []string{types.Constructor, "toString", "hashCode", "equals"}
		for _, component := range k.decl.Components {
			names = append(names, component.Name)
		}
		return names
	}
	return []string{types.Constructor}
}

func (k *class) implicit(name string, flags syntax.Modifier, result types.Type, params ...types.Type) *method {
	m := &types.Method{Member: k.member(syntax.Ident{Span: k.At, Name: name}, flags, syntax.Span{}), Result: result, Params: params}
	m.ParamNames = slices.Repeat([]string{"value"}, len(params))
	return &method{Method: m, scope: k.body.staticIf(m.IsStatic())}
}

// returning makes the method's body the return of one expression.
func (m *method) returning(value func(s *scope, params []*typed.Var) typed.Expr) []*method {
	m.build = func(s *scope, code *typed.Code) {
		code.Body.Stmts = []typed.Stmt{&typed.Return{Span: m.At, X: s.convert(value(s, code.Params), m.Result)}}
	}
	return []*method{m}
}

func (k *class) implicitMethods(name string, declared int) []*method {
	switch {
	case name == types.Constructor && k.Kind == syntax.Record:
		m := k.implicit(name, syntax.Public, types.Void)
		k.takeComponents(m.Method)
		m.build = func(_ *scope, code *typed.Code) { k.storeComponents(code) }
		return []*method{m}
	case name == types.Constructor && declared == 0:
		return []*method{k.implicit(name, k.Flags&(syntax.Public|syntax.Protected), types.Void)}
	case k.Kind == syntax.Enum:
		return k.enumMethod(name)
	case k.Kind == syntax.Record:
		return k.recordMethod(name)
	}
	return nil
}

func (k *class) enumMethod(name string) []*method {
	const flags = syntax.Public | syntax.Static
	switch name {
	case "values":
		array := &types.Array{Elem: k.Raw()}
		return k.implicit(name, flags, array).returning(func(*scope, []*typed.Var) typed.Expr {
			values := &typed.ArrayInit{Node: node(k.At, array)}
			for _, f := range enumConstants(k.Class) {
				values.Elems = append(values.Elems, &typed.Field{Node: node(k.At, f.Type), Field: f})
			}
			return values
		})
	case "valueOf":
		return k.implicit(name, flags, k.Raw(), k.body.stringType()).returning(func(s *scope, params []*typed.Var) typed.Expr {
			return s.libraryCall(k.At, "java.lang.Enum", name, s.classLiteral(k.At, k.Raw()), local(params[0]))
		})
	}
	return nil
}

func enumConstants(class *types.Class) []*types.Field {
	fields := class.Fields()
	if end := slices.IndexFunc(fields, func(f *types.Field) bool { return !f.EnumConstant }); end >= 0 {
		return fields[:end]
	}
	return fields
}

func local(v *typed.Var) typed.Expr { return &typed.Local{Node: node(v.Span, v.Type), Var: v} }

func (k *class) ownField(f *types.Field) *typed.Field {
	use := &typed.Field{Node: node(f.At, f.Resolved().Type), Field: f, Simple: true}
	if !f.IsStatic() {
		use.Object = &typed.This{Node: node(f.At, k.This()), Class: k.Class}
	}
	return use
}

func (k *class) store(f *types.Field, value typed.Expr) typed.Stmt {
	return &typed.Eval{Span: f.At, X: &typed.Assign{Node: node(f.At, f.Type), Target: k.ownField(f), Value: value}}
}

func (k *class) storeComponents(code *typed.Code) {
	for i, component := range k.components() {
		code.Epilogue = append(code.Epilogue, k.store(component, local(code.Params[i])))
	}
}

func (k *class) recordMethod(name string) []*method {
	switch name {
	case "toString":
		return k.implicit(name, syntax.Public, k.body.stringType()).returning(k.recordText)
	case "hashCode":
		return k.implicit(name, syntax.Public, types.Int).returning(k.recordHash)
	case "equals":
		return k.implicit(name, syntax.Public, types.Boolean, k.body.Object()).returning(k.recordEquals)
	}
	f := k.Field(name)
	if f == nil || f.IsStatic() {
		return nil
	}
	return k.implicit(name, syntax.Public, f.Resolved().Type).returning(func(*scope, []*typed.Var) typed.Expr { return k.ownField(f) })
}

func (k *class) recordText(s *scope, _ []*typed.Var) typed.Expr {
	text := func(t string) typed.Expr { return s.constant(k.At, constant.OfString(t)) }
	parts, separator := []typed.Expr{text(k.Name + "[")}, ""
	for _, component := range k.components() {
		parts, separator = append(parts, text(separator+component.Name+"="), k.ownField(component)), ", "
	}
	return &typed.Concat{Node: node(k.At, s.stringType()), Parts: append(parts, text("]"))}
}

func (k *class) recordHash(s *scope, _ []*typed.Var) typed.Expr {
	hash := s.intConstant(k.At, 0)
	for _, component := range k.components() {
		part := s.libraryCall(k.At, s.helperFor(component.Type), "hashCode", k.ownField(component))
		hash = s.binary(k.At, "+", s.binary(k.At, "*", hash, s.intConstant(k.At, 31)), part)
	}
	return hash
}

func (k *class) recordEquals(s *scope, params []*typed.Var) typed.Expr {
	other := &typed.Var{Span: k.At, Type: k.This(), Class: k.Class}
	var equal typed.Expr = &typed.InstanceOf{Node: node(k.At, types.Boolean), X: local(params[0]), Of: k.Raw(), Binding: other}
	for _, component := range k.components() {
		mine := k.ownField(component)
		theirs := &typed.Field{Node: mine.Node, Object: local(other), Field: component}
		var same typed.Expr
		switch helper := s.helperFor(component.Type); {
		case component.Type == types.Float, component.Type == types.Double:
			same = s.binary(k.At, "==", s.libraryCall(k.At, helper, "compare", mine, theirs), s.intConstant(k.At, 0))
		case types.IsPrimitive(component.Type):
			same = s.binary(k.At, "==", mine, theirs)
		default:
			same = s.libraryCall(k.At, helper, "equals", mine, theirs)
		}
		equal = s.binary(k.At, "&&", equal, same)
	}
	return equal
}

// helperFor names the class whose static methods hash and compare values of a type.
func (s *scope) helperFor(t types.Type) string {
	if types.IsPrimitive(t) {
		return types.ClassOf(s.Box(t)).Binary
	}
	return "java.util.Objects"
}

func (s *scope) libraryCall(at syntax.Span, class, name string, args ...typed.Expr) typed.Expr {
	site := &callSite{Ident: syntax.Ident{Span: at, Name: name}, args: args}
	return s.settle(s.callStatic(site, s.library.Class(class).Raw()))
}
