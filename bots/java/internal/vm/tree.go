package vm

import "botarena/bots/java/internal/ir"

// mayAssign reports whether evaluating the expressions could change a local's register.
func (c *compiler) mayAssign(r reg, expressions []ir.Expr) bool {
	const mostNodes = 40
	return mayAssignSlot(expressions, mostNodes, func(slot int) bool { return c.locals[slot] == r })
}

// mayAssignSlot looks for an assignment to a slot that matters. It also answers yes for
// expressions with more than the given number of nodes, or with statements that jump.
func mayAssignSlot(expressions []ir.Expr, nodes int, matters func(slot int) bool) bool {
	if len(expressions) > nodes {
		return true
	}
	queue := append(make([]ir.Expr, 0, nodes), expressions...)
	for i := 0; i < len(queue); i++ {
		if assign, ok := queue[i].(*ir.Assign); ok {
			if local, ok := assign.Target.(*ir.Local); ok && matters(local.Slot) {
				return true
			}
		}
		inner, known := operands(queue[i])
		if !known || len(queue)+len(inner) > nodes {
			return true
		}
		queue = append(queue, inner...)
	}
	return false
}

func operands(expression ir.Expr) (inner []ir.Expr, known bool) {
	switch e := expression.(type) {
	case *ir.GetField:
		inner = []ir.Expr{e.Object}
	case *ir.Index:
		inner = []ir.Expr{e.Array, e.Index}
	case *ir.Length:
		inner = []ir.Expr{e.Array}
	case *ir.Assign:
		inner = []ir.Expr{e.Target, e.Value}
	case *ir.Unary:
		inner = []ir.Expr{e.X}
	case *ir.Binary:
		inner = []ir.Expr{e.X, e.Y}
	case *ir.Compare:
		inner = []ir.Expr{e.X, e.Y}
	case *ir.Logical:
		inner = []ir.Expr{e.X, e.Y}
	case *ir.Conditional:
		inner = []ir.Expr{e.Cond, e.Then, e.Else}
	case *ir.Convert:
		inner = []ir.Expr{e.X}
	case *ir.Cast:
		inner = []ir.Expr{e.X}
	case *ir.InstanceOf:
		inner = []ir.Expr{e.X}
	case *ir.Call:
		inner = e.Args
	case *ir.New:
		inner = e.Args
	case *ir.Closure:
		inner = e.Values
	case *ir.NewArray:
		inner = e.Lengths
	case *ir.ArrayOf:
		inner = e.Elems
	case *ir.Concat:
		inner = e.Parts
	case *ir.Seq:
		var flat flatBody
		known = flat.add(&ir.Block{Stmts: e.Before})
		return append(flat.effects, e.Value), known
	}
	return inner, true
}

// ReadsArgument reports whether the method that a virtual call runs on the class may use its
// last argument, so that a host can spare itself building one that is ignored.
func (c *Class) ReadsArgument(method *Method) bool {
	target := c.Dispatch(method.source)
	body, err := target.Body()
	return body == nil || err != nil || usesSlot(body.Code, len(target.Params))
}

func usesSlot(body ir.Stmt, slot int) bool {
	statements, expressions := []ir.Stmt{body}, []ir.Expr(nil)
	for len(statements)+len(expressions) > 0 {
		if n := len(statements) - 1; n >= 0 {
			statements, expressions = parts(statements[n], statements[:n], expressions)
			continue
		}
		last := expressions[len(expressions)-1]
		expressions = expressions[:len(expressions)-1]
		switch e := last.(type) {
		case *ir.Local:
			if e.Slot == slot {
				return true
			}
		case *ir.Seq:
			statements, expressions = append(statements, e.Before...), append(expressions, e.Value)
		default:
			inner, _ := operands(e)
			expressions = append(expressions, inner...)
		}
	}
	return false
}

// parts appends what a statement is made of.
func parts(statement ir.Stmt, statements []ir.Stmt, expressions []ir.Expr) ([]ir.Stmt, []ir.Expr) {
	switch s := statement.(type) {
	case *ir.Block:
		return append(statements, s.Stmts...), expressions
	case *ir.Eval:
		return statements, append(expressions, s.X)
	case *ir.If:
		return append(statements, s.Then, s.Else), append(expressions, s.Cond)
	case *ir.Loop:
		return append(statements, s.Body, s.Post), append(expressions, s.Cond)
	case *ir.Labeled:
		return append(statements, s.Body), expressions
	case *ir.Return:
		return statements, append(expressions, s.Value)
	case *ir.Throw:
		return statements, append(expressions, s.X)
	case *ir.Switch:
		for _, entry := range s.Cases {
			statements = append(statements, entry.Body)
		}
		return statements, append(expressions, s.Value)
	case *ir.Try:
		for _, clause := range s.Catches {
			statements = append(statements, clause.Body)
		}
		return append(statements, s.Body, s.Finally), expressions
	}
	return statements, expressions
}
