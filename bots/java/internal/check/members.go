package check

import (
	"slices"

	"botarena/bots/java/internal/constant"
	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// field is a declared field with its initial value, which is checked once: early, if it may be a constant.
type field struct {
	*types.Field
	checkInit func() typed.Expr
	init      typed.Expr
}

func (f *field) initial() typed.Expr {
	if check := f.checkInit; check != nil {
		f.checkInit = nil
		f.init = check()
	}
	return f.init
}

// method is a declared or implicit method with its code, which is checked on demand.
type method struct {
	*types.Method
	decl  *syntax.MethodDecl // nil if it is implicit
	scope *scope
	build func(*scope, *typed.Code) // fills in the code of an implicit one
	code  *typed.Code
}

func (k *class) member(name syntax.Ident, flags syntax.Modifier, doc syntax.Span) types.Member {
	text := k.body.report.Source.Text[doc.Start:doc.End]
	return types.Member{Name: name.Name, Owner: k.Class, Flags: flags, At: name.Span, Doc: text}
}

func (k *class) addField(decl syntax.Member, f *field) {
	if k.fieldByName[f.Name] != nil {
		k.body.errorf(f.At, "%s already has a field named %s", k.Class, f.Name)
		return
	}
	k.fields = append(k.fields, f.Field)
	put(&k.fieldByName, f.Name, f.Field)
	put(&k.fieldOf, decl, f)
}

func (k *class) initializerScope(isStatic bool, start int32) *scope {
	return k.body.staticIf(isStatic).in(&code{initializer: true, static: isStatic, start: start})
}

func (k *class) declareField(decl *syntax.VarDecl, flags syntax.Modifier) {
	if k.IsInterface() {
		flags |= syntax.Public | syntax.Static | syntax.Final
	}
	f := &field{Field: &types.Field{Member: k.member(decl.Ident, flags, decl.Doc), Type: types.Invalid, HasInit: decl.Init != nil}}
	f.Resolve = func() { f.Type = k.body.staticIf(f.IsStatic()).typ(decl.Type) }
	if f.HasInit {
		f.checkInit = func() typed.Expr {
			return k.initializerScope(f.IsStatic(), decl.Start).initialValue(decl.Init, f.Resolved().Type)
		}
	}
	if flags.Has(syntax.Final) && mayBeConstant(decl.Init) {
		f.Constant = func() *constant.Value { return constantAs(f.initial(), f.Resolved().Type) }
	}
	k.addField(decl, f)
}

func (k *class) declareConstant(decl *syntax.EnumConstant) {
	member := k.member(decl.Ident, syntax.Public|syntax.Static|syntax.Final, decl.Doc)
	f := &field{Field: &types.Field{Member: member, Type: k.Raw(), HasInit: true, EnumConstant: true, Ordinal: len(k.fields)}}
	f.checkInit = func() typed.Expr { return k.initializerScope(true, decl.Start).enumConstant(decl, f.Field) }
	k.addField(decl, f)
}

func mayBeConstant(e syntax.Expr) bool {
	stack.Use(1)
	switch e := e.(type) {
	case *syntax.Literal, *syntax.Ident:
		return true
	case *syntax.Select:
		return mayBeConstant(e.X)
	case *syntax.Paren:
		return mayBeConstant(e.X)
	case *syntax.Unary:
		return mayBeConstant(e.X)
	case *syntax.Cast:
		return mayBeConstant(e.X)
	case *syntax.Binary:
		return mayBeConstant(e.Y) && mayBeConstant(e.X)
	case *syntax.Conditional:
		return mayBeConstant(e.Cond) && mayBeConstant(e.Then) && mayBeConstant(e.Else)
	}
	return false
}

// constantAs gives the value of a final variable of type t, if that makes it a compile-time constant.
func constantAs(init typed.Expr, t types.Type) *constant.Value {
	value := typed.ConstantOf(init)
	switch {
	case value == nil:
	case types.IsPrimitive(t) && types.IsPrimitive(init.Type()):
		return value.Convert(types.KindOf(t))
	case types.Is(t, "java.lang.String") && types.IsString(init.Type()):
		return value
	}
	return nil
}

// maxOverloads keeps the comparison of each method with all its namesakes quick.
const maxOverloads = 255

func (k *class) Methods(name string) []*types.Method {
	methods, done := k.methodsByName[name]
	decls, declared := k.methodDecls[name]
	if done || !declared {
		return methods
	}
	if len(decls) > maxOverloads {
		k.body.errorf(decls[maxOverloads].Span, "a class can have at most %d methods of one name", maxOverloads)
		decls = decls[:maxOverloads]
	}
	isNew := func(m *types.Method) bool {
		return !slices.ContainsFunc(methods, func(other *types.Method) bool {
			return slices.EqualFunc(m.Params, other.Params, types.SameErasure) && !slices.ContainsFunc(m.Params, types.IsInvalid)
		})
	}
	for _, decl := range decls {
		m := k.signature(name, decl)
		if !isNew(m.Method) {
			k.body.errorf(decl.Span, "%s already has %s", k.Class, m).Hint = "methods of one name must differ in their parameters' classes"
			continue
		}
		methods = append(methods, k.addMethod(m))
	}
	for _, m := range k.implicitMethods(name, len(methods)) {
		if isNew(m.Method) {
			methods = append(methods, k.addMethod(m))
		}
	}
	put(&k.methodsByName, name, methods)
	return methods
}

func (k *class) addMethod(m *method) *types.Method {
	put(&k.methodOf, m.Method, m)
	return m.Method
}

// declared returns the method of a declaration, or nil if that was refused.
func (k *class) declared(decl *syntax.MethodDecl) *method {
	name := decl.Name
	if decl.Result == nil {
		name = types.Constructor
	}
	for _, m := range k.Methods(name) {
		if k.methodOf[m].decl == decl {
			return k.methodOf[m]
		}
	}
	return nil
}

// maxParams is the JVM's limit.
const maxParams = 255

func (k *class) signature(name string, decl *syntax.MethodDecl) *method {
	m := &types.Method{Member: k.member(decl.Ident, k.methodFlags(decl), decl.Doc), Result: types.Void, Varargs: decl.Varargs}
	m.Name = name
	var s *scope
	m.TypeParams, s = k.body.staticIf(m.IsStatic()).typeParams(decl.TypeParams)
	if decl.Result != nil {
		m.Result = s.typeOrVoid(decl.Result)
	}
	if decl.Compact {
		k.takeComponents(m)
	}
	for _, param := range decl.Params {
		m.Params, m.ParamNames = append(m.Params, s.typ(param.Type)), append(m.ParamNames, param.Name)
	}
	if len(m.Params) > maxParams {
		s.errorf(decl.Span, "a method can have at most %d parameters", maxParams)
	}
	m.Varargs = m.Varargs && m.Params[len(m.Params)-1] != types.Invalid
	m.Throws = s.typeList(decl.Throws, s.typ)
	return &method{Method: m, decl: decl, scope: s}
}

func (k *class) methodFlags(decl *syntax.MethodDecl) syntax.Modifier {
	flags := decl.Flags
	if k.IsInterface() && !flags.Has(syntax.Private) {
		if flags |= syntax.Public; !flags.Has(syntax.Default | syntax.Static) {
			flags |= syntax.Abstract
		}
	}
	if k.Kind == syntax.Enum && decl.Result == nil {
		flags |= syntax.Private
	}
	return flags
}

func (k *class) components() []*types.Field {
	var fields []*types.Field
	for _, component := range k.decl.Components {
		if f := k.fieldOf[component]; f != nil {
			fields = append(fields, f.Resolved())
		}
	}
	return fields
}

// takeComponents gives a record's canonical constructor its parameters.
func (k *class) takeComponents(m *types.Method) {
	for _, component := range k.components() {
		m.Params, m.ParamNames = append(m.Params, component.Type), append(m.ParamNames, component.Name)
	}
	if k.decl.Varargs {
		_, m.Varargs = m.Params[len(m.Params)-1].(*types.Array)
	}
}
