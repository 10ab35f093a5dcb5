package vm

import "botarena/bots/java/internal/ir"

// Small library methods with no statements but expressions are compiled into their callers.
// They are in no stack trace anyway. A student's methods never are, so that each call of one is a step.
const (
	maxInlineNodes = 24
	maxInlineDepth = 3
)

// flatBody is a method that evaluates some expressions and perhaps returns one more.
type flatBody struct {
	slots   int
	effects []ir.Expr
	result  ir.Expr
}

// inline compiles a call in place if it can, handing the expression that it returns to use.
func (c *compiler) inline(e *ir.Call, use func(result ir.Expr)) bool {
	if isVirtual(e) {
		return false
	}
	body := c.inlinable(e.Method)
	if body == nil {
		return false
	}
	args := c.arguments(e.Args)
	c.locate(e.Line, e)
	if !e.Method.Flags.Has(ir.Static) && e.Method.Name != "<init>" && !c.isThis(e.Args[0]) && !body.isGetter() {
		c.emit(instr{op: opNullCheck, a: args[0]})
	}
	c.expand(body, args, use)
	return true
}

func (c *compiler) expand(body *flatBody, args []reg, use func(result ir.Expr)) {
	outer := c.locals
	c.locals = args
	for len(c.locals) < body.slots {
		c.locals = append(c.locals, c.temp())
	}
	c.inlining++
	for _, effect := range body.effects {
		c.statement(&ir.Eval{X: effect})
	}
	if body.result != nil {
		use(body.result)
	}
	c.inlining--
	c.locals = outer
}

func (b *flatBody) isGetter() bool {
	field, _ := b.result.(*ir.GetField)
	if field == nil || len(b.effects) > 0 {
		return false
	}
	object, _ := field.Object.(*ir.Local)
	return object != nil && object.Slot == 0
}

func (c *compiler) inlinable(method *ir.Method) *flatBody {
	if !method.Class.Flags.Has(ir.Library) || c.inlining == maxInlineDepth || c.linker.Method(method).native != nil {
		return nil
	}
	body, err := method.Body()
	if body == nil || err != nil {
		return nil
	}
	flat := &flatBody{slots: len(body.Slots)}
	if !flat.add(body.Code) {
		return nil
	}
	// The arguments may be the caller's own locals, so the body must not assign them.
	parameters := len(method.Params) + pick(method.Flags.Has(ir.Static), 0, 1)
	if mayAssignSlot(append(flat.effects, flat.result), maxInlineNodes, func(slot int) bool { return slot < parameters }) {
		return nil
	}
	return flat
}

func (b *flatBody) add(statement ir.Stmt) bool {
	if b.result != nil {
		return false
	}
	switch s := statement.(type) {
	case *ir.Block:
		for _, inner := range s.Stmts {
			if !b.add(inner) {
				return false
			}
		}
		return true
	case *ir.Eval:
		b.effects = append(b.effects, s.X)
		return true
	case *ir.Return:
		b.result = s.Value
		return s.Value != nil
	}
	return false
}
