package lower

import (
	"slices"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// function is the state of lowering one method, initialiser or lambda.
type function struct {
	*Unit
	types.Solver
	owner  *class
	name   string // of the method, even inside a lambda
	result types.Type

	slots []ir.Kind
	live  []*ir.Local // in the order in which they were taken
	free  []*ir.Local // out of scope, and so ready for another variable
	vars  map[*typed.Var]*ir.Local
	exits map[typed.Stmt]*exit

	lambda *lambda     // nil outside one
	code   *typed.Code // nil outside a method or constructor

	pending []pendingMark
}

func (c *class) newFunction(name string, result types.Type) *function {
	return &function{
		Unit: c.unit, Solver: types.Solver{Lang: c.unit.lang}, owner: c, name: name, result: result,
		vars: map[*typed.Var]*ir.Local{}, exits: map[typed.Stmt]*exit{},
	}
}

func (f *function) body(stmts ...ir.Stmt) *ir.Body {
	return &ir.Body{Slots: f.slots, Code: &ir.Block{Stmts: stmts}, Marks: f.marks()}
}

func (f *function) line(at interface{ Where() syntax.Span }) int { return f.owner.line(at.Where()) }

// newLocal takes a slot until the end of the current block.
func (f *function) newLocal(kind ir.Kind) *ir.Local {
	local := &ir.Local{K: kind, Slot: len(f.slots)}
	if i := slices.IndexFunc(f.free, func(free *ir.Local) bool { return free.K == kind }); i >= 0 {
		local = f.free[i]
		f.free = slices.Delete(f.free, i, i+1)
	} else {
		f.slots = append(f.slots, kind)
	}
	f.live = append(f.live, local)
	return local
}

// release frees all slots but the first so many that are live.
func (f *function) release(kept int) {
	f.free, f.live = append(f.free, f.live[kept:]...), f.live[:kept]
}

func (f *function) declare(v *typed.Var) *ir.Local {
	f.vars[v] = f.newLocal(types.KindOf(v.Type))
	return f.vars[v]
}

func set(target, to ir.Expr) ir.Stmt { return &ir.Eval{X: &ir.Assign{Target: target, Value: to}} }

// keep adds a statement that evaluates x into a new slot.
func (f *function) keep(stmts *[]ir.Stmt, x ir.Expr) *ir.Local {
	local := f.newLocal(x.Kind())
	*stmts = append(*stmts, set(local, x))
	return local
}

func after(stmts []ir.Stmt, x ir.Expr) ir.Expr {
	if len(stmts) == 0 {
		return x
	}
	return &ir.Seq{Before: stmts, Value: x}
}

var receiver = &ir.Local{K: ir.Ref}

// this is the instance of the class that the code is written in.
func (f *function) this() ir.Expr {
	if f.lambda != nil {
		return f.lambda.capture(nil, ir.Ref, f.lambda.around.this)
	}
	return receiver
}

// enclosing is the instance of the current class, or of one around it.
func (f *function) enclosing(wanted *types.Class) ir.Expr {
	x := f.this()
	for c := f.owner; c.source != wanted; c = f.class(c.source.Outer) {
		x = &ir.GetField{Object: x, Field: c.outer}
	}
	return x
}

func (f *function) variable(v *typed.Var) ir.Expr {
	stack.Use(3)
	switch {
	case f.vars[v] != nil:
		return f.vars[v]
	case v.Constant != nil:
		return constantOf(v.Constant)
	case f.lambda != nil:
		return f.lambda.capture(v, types.KindOf(v.Type), func() ir.Expr { return f.lambda.around.variable(v) })
	}
	return &ir.GetField{Object: receiver, Field: f.owner.captured[v]}
}

func (c *class) staticInitializer() *ir.Body {
	f := c.newFunction("static", types.Void)
	var stmts []ir.Stmt
	for _, parent := range c.earlyInterfaces() {
		stmts = append(stmts, &ir.Eval{X: &ir.GetField{Field: parent.Fields[0]}})
	}
	return f.body(append(stmts, f.initializers(true))...)
}

func (f *function) initializers(static bool) ir.Stmt {
	return block(f.stmts(must(typed.DefinitionOf(f.owner.source).Initializers(static)))...)
}

// initializeInstance copies the initialisers into a constructor, unless there are so many that they had better share them.
func (f *function) initializeInstance() ir.Stmt {
	const mostCopies = 4
	c := f.owner
	if c.source.Library || len(c.source.Methods(types.Constructor)) <= mostCopies {
		return f.initializers(false)
	}
	if c.initializer == nil {
		c.initializer = newMethod(c.Class, "<fields>", nil, types.Void)
		c.initializer.Lower = c.unit.deferred(func() *ir.Body {
			shared := c.newFunction(f.name, types.Void)
			shared.newLocal(ir.Ref)
			return shared.body(shared.initializers(false))
		})
	}
	return &ir.Eval{X: &ir.Call{Method: c.initializer, Args: []ir.Expr{receiver}}}
}

func (c *class) methodBody(m *types.Method) *ir.Body {
	code := must(typed.DefinitionOf(c.source).Code(m))
	f := c.newFunction(m.Name, m.Result)
	f.code = code
	if !m.IsStatic() {
		f.newLocal(ir.Ref)
	}
	if m.Name == types.Constructor {
		f.name = "new"
		return f.constructor(code)
	}
	for _, param := range code.Params {
		f.declare(param)
	}
	return f.body(f.stmts(code.Body.Stmts)...)
}

// constructor stores the enclosing instance and the captures first, since the superclass's constructor may call a method that uses them.
func (f *function) constructor(code *typed.Code) *ir.Body {
	c := f.owner
	var stmts []ir.Stmt
	var identity []ir.Expr
	store := func(field *ir.Field) {
		stmts = append(stmts, set(&ir.GetField{Object: receiver, Field: field}, f.newLocal(field.Kind)))
	}
	if c.isEnum() {
		identity = []ir.Expr{f.newLocal(ir.Ref), f.newLocal(ir.Int)}
	}
	if c.outer != nil {
		store(c.outer)
	}
	for _, param := range code.Params {
		f.declare(param)
	}
	for _, v := range c.captures {
		store(c.captured[v])
	}
	if chain := code.Chain; chain != nil {
		args := append([]ir.Expr{receiver}, identity...)
		if chain.Receiver != nil {
			args = append(args, f.outerArgument(chain.Receiver, chain.Method.Owner))
		} else if !chain.Super && c.outer != nil {
			args = append(args, &ir.GetField{Object: receiver, Field: c.outer})
		}
		args = append(args, f.constructorArguments(chain.Invocation)...)
		if !types.IsObject(chain.Method.Owner.Raw()) {
			stmts = append(stmts, &ir.Eval{X: &ir.Call{Method: f.method(chain.Method), Args: args, Line: f.line(chain)}})
			f.markBefore(stmts[len(stmts)-1], chain)
		}
	}
	if code.Chain == nil || code.Chain.Super {
		stmts = append(stmts, f.initializeInstance())
	}
	return f.body(slices.Concat(stmts, f.stmts(code.Body.Stmts), f.stmts(code.Epilogue))...)
}
