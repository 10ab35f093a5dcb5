package lower

import (
	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

var operators = map[string]ir.Op{
	"+": ir.Add, "-": ir.Sub, "*": ir.Mul, "/": ir.Div, "%": ir.Rem, "&": ir.And, "|": ir.Or, "^": ir.Xor, "&&": ir.And, "||": ir.Or,
	"<<": ir.Shl, ">>": ir.Shr, ">>>": ir.Ushr, "==": ir.Eq, "!=": ir.Ne, "<": ir.Lt, "<=": ir.Le, ">": ir.Gt, ">=": ir.Ge,
}

func (f *function) unary(e *typed.Unary) ir.Expr {
	x, kind := f.as(e.X, e.T), types.KindOf(e.T)
	switch e.Op {
	case "-":
		return &ir.Unary{Op: ir.Neg, K: kind, X: x}
	case "!":
		return &ir.Unary{Op: ir.Not, K: kind, X: x}
	case "~":
		return &ir.Binary{Op: ir.Xor, K: kind, X: x, Y: &ir.Const{K: kind, Int: -1}}
	}
	return x
}

// binary walks down a chain such as a + b + c in a loop, to spare the stack.
func (f *function) binary(e *typed.Binary) ir.Expr {
	chain := e.Chain()
	left := chain[0].X
	x := f.expr(left)
	for _, e := range chain {
		line := f.line(e)
		x, left = value{f.operate(e.Op, e.Operand, f.convert(x, left.Type(), e.Operand, line), e.Y, line), e.T}, e
	}
	return x.Expr
}

func (f *function) operate(symbol string, operand types.Type, x ir.Expr, y typed.Expr, line int) ir.Expr {
	op, kind := operators[symbol], types.KindOf(operand)
	switch {
	case symbol == "&&", symbol == "||":
		return &ir.Logical{Op: op, X: x, Y: f.as(y, operand)}
	case op >= ir.Eq:
		return &ir.Compare{Op: op, Of: kind, X: x, Y: f.as(y, operand)}
	case op >= ir.Shl:
		operand = types.Int
	}
	return &ir.Binary{Op: op, K: kind, X: x, Y: f.as(y, operand), Line: line}
}

// concat joins parts to what is already lowered.
func (f *function) concat(values []value, parts []typed.Expr, line int) ir.Expr {
	for _, part := range parts {
		values = append(values, f.expr(part))
	}
	joined := &ir.Concat{Line: line}
	for _, v := range values {
		x := v.Expr
		if x.Kind() == ir.Ref && v.sure != types.Null && !types.IsString(v.sure) {
			x = f.callLibrary("java.lang.String", "valueOf(java.lang.Object)", line, x)
		}
		joined.Parts, joined.Kinds = append(joined.Parts, x), append(joined.Kinds, types.KindOf(v.sure))
	}
	return joined
}

// isPlain reports whether evaluating x does nothing, and can be done twice.
func isPlain(x ir.Expr) bool {
	switch x.(type) {
	case nil, *ir.Local, *ir.Const, *ir.String:
		return true
	}
	return false
}

// place lowers the target of an assignment.
func (f *function) place(e typed.Expr, before *[]ir.Stmt) value {
	if field, ok := e.(*typed.Field); ok {
		return value{f.field(field, before), field.Field.Type}
	}
	return f.expr(e)
}

func (f *function) assign(e *typed.Assign) value {
	var before []ir.Stmt
	target, t := f.place(e.Target, &before), e.Target.Type()
	if types.IsReference(e.Value.Type()) {
		t = target.sure
	}
	return value{after(before, f.store(target, value{f.as(e.Value, t), t}, f.line(e))), target.sure}
}

func (f *function) store(target, x value, line int) ir.Expr {
	return &ir.Assign{Target: target.Expr, Value: f.castTo(x, target.sure, line)}
}

// update lowers a compound assignment, which evaluates its target's operands only once.
func (f *function) update(e *typed.Update, yieldOld bool) value {
	var before []ir.Stmt
	target, t, line := f.place(e.Target, &before), e.Target.Type(), f.line(e)
	switch place := target.Expr.(type) {
	case *ir.GetField:
		if !isPlain(place.Object) {
			place.Object = f.keep(&before, place.Object)
		}
	case *ir.Index:
		if !isPlain(place.Array) || !isPlain(place.Index) {
			place.Array = f.keep(&before, place.Array)
			place.Index = f.keep(&before, place.Index)
		}
	}
	old := target
	if yieldOld {
		old.Expr = f.keep(&before, target.Expr)
	}
	var result ir.Expr
	if types.IsString(e.Operand) {
		result = f.concat([]value{old}, []typed.Expr{e.Value}, line)
	} else {
		result = f.operate(e.Op, e.Operand, f.convert(old, t, e.Operand, line), e.Value, line)
	}
	store := f.store(target, value{f.convert(value{result, e.Operand}, e.Operand, t, line), t}, line)
	if yieldOld {
		return value{after(append(before, &ir.Eval{X: store}), old.Expr), target.sure}
	}
	return value{after(before, store), target.sure}
}
