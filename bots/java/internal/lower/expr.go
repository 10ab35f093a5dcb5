package lower

import (
	"fmt"

	"botarena/bots/java/internal/constant"
	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

func (f *function) expr(e typed.Expr) value {
	stack.Use(5)
	switch e := e.(type) {
	case *typed.Field:
		var before []ir.Stmt
		field := f.field(e, &before)
		return value{after(before, field), e.Field.Type}
	case *typed.Call:
		return value{f.call(e), e.Method.Result}
	case *typed.This:
		return value{f.enclosing(e.Class), e.Class.Raw()}
	case *typed.Assign:
		return f.assign(e)
	case *typed.Update:
		return f.update(e, e.Postfix)
	}
	return value{f.exact(e), e.Type()}
}

// exact lowers the expressions that are sure to be of their type.
func (f *function) exact(e typed.Expr) ir.Expr {
	switch e := e.(type) {
	case *typed.Const:
		return constantOf(e.Value)
	case *typed.Local:
		return f.variable(e.Var)
	case *typed.ClassLiteral:
		return &ir.ClassLiteral{Class: f.erasure(e.Of)}
	case *typed.Index:
		return f.index(e)
	case *typed.Length:
		return &ir.Length{Array: f.own(e.Array), Line: f.line(e)}
	case *typed.New:
		return f.creation(e)
	case *typed.NewArray:
		return &ir.NewArray{Class: f.erasure(e.T), Lengths: f.all(e.Lengths, types.Int), Line: f.line(e)}
	case *typed.ArrayInit:
		return &ir.ArrayOf{Class: f.erasure(e.T), Elems: f.all(e.Elems, types.Erase(e.T).(*types.Array).Elem), Line: f.line(e)}
	case *typed.Unary:
		return f.unary(e)
	case *typed.Binary:
		return f.binary(e)
	case *typed.Concat:
		return f.concat(nil, e.Parts, f.line(e))
	case *typed.Conditional:
		return &ir.Conditional{K: types.KindOf(e.T), Cond: f.as(e.Cond, types.Boolean), Then: f.as(e.Then, e.T), Else: f.as(e.Else, e.T)}
	case *typed.Cast:
		return f.convert(f.expr(e.X), e.X.Type(), e.T, f.line(e))
	case *typed.InstanceOf:
		return f.instanceOf(e)
	case *typed.Lambda:
		return f.closure(e)
	case *typed.SwitchExpr:
		return f.switchExpr(e)
	}
	panic(fmt.Sprintf("cannot lower a %T", e))
}

func (f *function) all(list []typed.Expr, to types.Type) []ir.Expr {
	lowered := make([]ir.Expr, len(list))
	for i, e := range list {
		lowered[i] = f.as(e, to)
	}
	return lowered
}

// object lowers what stands before a member of the given class.
func (f *function) object(e typed.Expr, owner *types.Class) ir.Expr {
	x := f.expr(e)
	if class := types.ClassOf(e.Type()); class != nil && class.Extends(owner) && !types.IsObject(owner.Raw()) {
		owner = class
	}
	return f.castTo(x, owner.Raw(), f.line(e))
}

// discard adds the evaluation of what stands before a static member, if anything does.
func (f *function) discard(e typed.Expr, before *[]ir.Stmt) {
	if e != nil {
		*before = append(*before, &ir.Eval{X: f.expr(e).Expr})
	}
}

func (f *function) field(e *typed.Field, before *[]ir.Stmt) ir.Expr {
	use := &ir.GetField{Field: f.class(e.Field.Owner).fields[e.Field], Line: f.line(e)}
	if !e.Field.IsStatic() {
		use.Object = f.object(e.Object, e.Field.Owner)
		return use
	}
	if f.discard(e.Object, before); use.Field == nil {
		return constantOf(e.Field.StaticConstant())
	}
	return use
}

func (f *function) index(e *typed.Index) *ir.Index {
	return &ir.Index{K: types.KindOf(e.T), Array: f.own(e.Array), Index: f.as(e.Index, types.Int), Line: f.line(e)}
}

func (f *function) instanceOf(e *typed.InstanceOf) ir.Expr {
	x := f.expr(e.X).Expr
	if e.Binding != nil {
		x = &ir.Assign{Target: f.declare(e.Binding), Value: x}
	}
	return &ir.InstanceOf{X: x, Class: f.erasure(e.Of)}
}

func (f *function) arguments(inv typed.Invocation) []ir.Expr {
	args := make([]ir.Expr, len(inv.Args))
	for i, arg := range inv.Args {
		args[i] = f.as(arg, inv.Method.Params[i])
	}
	return args
}

func (f *function) call(e *typed.Call) ir.Expr {
	call := &ir.Call{Method: f.method(e.Method), Line: f.line(e)}
	var before []ir.Stmt
	if e.Method.IsStatic() {
		f.discard(e.Receiver, &before)
	} else {
		call.Args = []ir.Expr{f.object(e.Receiver, e.Method.Owner)}
		call.Virtual = !e.Super && mayBeOverridden(e.Method, types.ClassOf(e.Receiver.Type()))
	}
	call.Args = append(call.Args, f.arguments(e.Invocation)...)
	return after(before, call)
}

// mayBeOverridden uses the fact that a student's file holds every subclass of its classes.
func mayBeOverridden(m *types.Method, receiver *types.Class) bool {
	if m.Flags.Has(syntax.Private | syntax.Final) {
		return false
	}
	return receiver == nil || m.IsAbstract() || types.IsObject(m.Owner.Raw()) || !receiver.IsLeaf() || !receiver.Extends(m.Owner)
}

// callLibrary calls a method that the source does not name.
func (f *function) callLibrary(class, selector string, line int, args ...ir.Expr) ir.Expr {
	m := f.libraryMethod(f.find(class), selector)
	return &ir.Call{Method: m, Args: args, Virtual: !m.Flags.Has(ir.Static), Line: line}
}

func (f *function) creation(e *typed.New) ir.Expr {
	var args []ir.Expr
	if e.Constant != nil {
		args = append(args, constantOf(constant.OfString(e.Constant.Name)), intConstant(e.Constant.Ordinal))
	}
	if e.Outer != nil {
		args = append(args, f.outerArgument(e.Outer, e.Method.Owner))
	}
	return &ir.New{Constructor: f.method(e.Method), Args: append(args, f.constructorArguments(e.Invocation)...), Line: f.line(e)}
}

func (f *function) outerArgument(outer typed.Expr, inner *types.Class) ir.Expr {
	x := f.as(outer, inner.Outer.Raw())
	if _, isThis := outer.(*typed.This); isThis {
		return x
	}
	var before []ir.Stmt
	kept := f.keep(&before, x)
	return after(append(before, f.nullCheck(kept, f.line(outer))), kept)
}

func (f *function) constructorArguments(inv typed.Invocation) []ir.Expr {
	args := f.arguments(inv)
	for _, v := range f.class(inv.Method.Owner).captures {
		args = append(args, f.variable(v))
	}
	return args
}
