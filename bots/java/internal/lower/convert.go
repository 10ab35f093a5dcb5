package lower

import (
	"botarena/bots/java/internal/constant"
	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// value is a lowered expression, with a type whose erasure it is sure to have. For
// what comes out of generic code, that is less than the checker knows, until it is cast.
type value struct {
	ir.Expr
	sure types.Type
}

// as lowers an expression and converts it to the given type.
func (f *function) as(e typed.Expr, to types.Type) ir.Expr {
	return f.convert(f.expr(e), e.Type(), to, f.line(e))
}

// own lowers an expression as a value of its own type.
func (f *function) own(e typed.Expr) ir.Expr { return f.as(e, e.Type()) }

func (f *function) convert(x value, from, to types.Type, line int) ir.Expr {
	switch {
	case types.IsReference(from) && types.IsReference(to):
		return f.castTo(x, to, line)
	case types.IsReference(from):
		primitive := types.Unbox(from)
		if !types.IsPrimitive(primitive) {
			primitive = to
		}
		box := f.Box(primitive)
		unbox := f.libraryMethod(types.ClassOf(box), primitive.String()+"Value()")
		return number(&ir.Call{Method: unbox, Args: []ir.Expr{f.castTo(x, box, line)}, Line: line}, types.KindOf(to))
	case types.IsReference(to):
		if narrower := types.Unbox(to); types.IsPrimitive(narrower) {
			from = narrower
		}
		box := f.Box(from)
		valueOf := f.libraryMethod(types.ClassOf(box), "valueOf("+from.String()+")")
		return f.castTo(value{&ir.Call{Method: valueOf, Args: []ir.Expr{number(x.Expr, types.KindOf(from))}, Line: line}, box}, to, line)
	}
	return number(x.Expr, types.KindOf(to))
}

// castTo checks a reference's class, unless that is certain.
func (f *function) castTo(x value, to types.Type, line int) ir.Expr {
	if x.Kind() != ir.Ref || f.Subtype(types.Erase(x.sure), types.Erase(to)) {
		return x.Expr
	}
	return &ir.Cast{X: x.Expr, Class: f.erasure(to), Line: line}
}

// number converts between primitive kinds.
func number(x ir.Expr, to ir.Kind) ir.Expr {
	from := x.Kind()
	if from == to {
		return x
	}
	if known, ok := x.(*ir.Const); ok {
		return constantOf((&constant.Value{Kind: from, Int: known.Int, Float: known.Float}).Convert(to))
	}
	if wide := max(to, ir.Int); max(from, ir.Int) != wide {
		x = &ir.Convert{From: max(from, ir.Int), To: wide, X: x}
	}
	if to < ir.Int {
		x = &ir.Convert{From: ir.Int, To: to, X: x}
	}
	return x
}

func constantOf(v *constant.Value) ir.Expr {
	switch {
	case v == nil:
		return &ir.Const{K: ir.Ref}
	case v.Kind == ir.Ref:
		return &ir.String{Chars: v.Chars}
	}
	return &ir.Const{K: v.Kind, Int: v.Int, Float: v.Float}
}

func intConstant(n int) ir.Expr { return &ir.Const{K: ir.Int, Int: int64(n)} }

func notNull(x ir.Expr) ir.Expr { return &ir.Compare{Op: ir.Ne, Of: ir.Ref, X: x, Y: constantOf(nil)} }

func (f *function) nullCheck(x ir.Expr, line int) ir.Stmt {
	return &ir.Eval{X: f.callLibrary("java.util.Objects", "requireNonNull(java.lang.Object)", line, x)}
}
