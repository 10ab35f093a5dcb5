package flow

import (
	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// assignments applies the rules of definite assignment, in chapter 16 of the language's specification.
type assignments struct {
	report *syntax.Reporter
	state
	count  int // of the numbers in use
	locals map[*typed.Var]local
	fields map[*types.Field]int // the blank final fields that the current code must set
	depth  int                  // of methods and lambdas

	exits   []exit
	firsts  []write // those that found their variable without a value
	written bits    // since the start of the innermost try

	changed  map[*typed.Var]bool // not effectively final
	captures []*typed.Local      // uses from a lambda or a class inside the variable's method

	scopes *Scopes // nil unless they are wanted
}

type local struct{ number, depth int }

// exit is a break, continue, yield or return on its way to its target, which for a return is nil.
type exit struct {
	at         syntax.Span
	target     typed.Stmt
	isContinue bool
	state
}

type write struct {
	target typed.Expr
	number int
}

func newAssignments(report *syntax.Reporter) *assignments {
	return &assignments{report: report, locals: map[*typed.Var]local{}, changed: map[*typed.Var]bool{}}
}

func (a *assignments) number(set bool) int {
	a.state = a.with(a.count, set)
	a.count++
	return a.count - 1
}

func (a *assignments) declare(set bool, vars ...*typed.Var) {
	for _, v := range vars {
		a.locals[v] = local{a.number(set), a.depth}
		a.noteDeclared(v)
	}
}

func (a *assignments) endScope(count int) { a.count = count }

// nested analyses code that does not run where it stands.
func (a *assignments) nested(analyse func()) {
	state, count, exits, firsts, written := a.state, a.count, a.exits, a.firsts, a.written
	a.exits, a.firsts = nil, nil
	a.depth++
	analyse()
	a.depth--
	a.state, a.count, a.exits, a.firsts, a.written = state, count, exits, firsts, written
}

func (a *assignments) class(class *typed.Class) {
	stack.Use(2)
	outer := a.fields
	a.fields = nil
	for _, member := range class.Members {
		a.class(member)
	}
	a.nested(func() {
		a.initialize(class.Class, true, class.Static)
		a.checkFields(class.Class, func(f *types.Field) syntax.Span { return f.At }, "give it one here, or in a static block")
	})
	a.nested(func() {
		a.initialize(class.Class, false, class.Instance)
		blank := a.fields
		for _, code := range class.Methods {
			if a.fields = nil; code.Chain != nil {
				a.fields = blank
			}
			a.nested(func() { a.method(code) })
		}
	})
	a.fields = outer
}

func (a *assignments) initialize(class *types.Class, static bool, initializers []typed.Stmt) {
	a.fields = map[*types.Field]int{}
	for _, f := range class.Fields() {
		if f.Flags.Has(syntax.Final) && !f.HasInit && f.IsStatic() == static {
			a.fields[f] = a.number(false)
		}
	}
	a.stmts(initializers)
}

func (a *assignments) checkFields(class *types.Class, where func(*types.Field) syntax.Span, hint string) {
	for _, f := range class.Fields() {
		if number, blank := a.fields[f]; blank && a.unset.has(number) {
			a.report.Errorf(where(f), "the final field %s may be left without a value", f.Name).Hint = hint
		}
	}
}

func (a *assignments) method(code *typed.Code) {
	a.declare(true, code.Params...)
	if code.Chain == nil {
		a.visit(code.Body)
		return
	}
	if a.visit(code.Chain); !code.Chain.Super {
		for _, number := range a.fields {
			a.state = a.with(number, true)
		}
	}
	a.visit(code.Body)
	a.stmts(code.Epilogue)
	class := code.Method.Owner
	if code.Method.At == class.At {
		a.checkFields(class, func(f *types.Field) syntax.Span { return f.At }, "give it one here, or in a constructor")
		return
	}
	for _, end := range append(a.exits, exit{at: code.Body.Close, state: a.state}) {
		a.state = end.state
		a.checkFields(class, func(*types.Field) syntax.Span { return end.at }, "every constructor must give it one; where a parameter has its name, write this. before the field")
	}
}

// tracked returns the number and name of a variable that is being followed.
func (a *assignments) tracked(e typed.Expr) (number int, name string, ok bool) {
	switch e := e.(type) {
	case *typed.Local:
		v, ok := a.locals[e.Var]
		if ok && v.depth != a.depth {
			a.captures = append(a.captures, e)
		}
		return v.number, e.Var.Name, ok && v.number >= 0
	case *typed.Field:
		number, ok := a.fields[e.Field]
		return number, e.Field.Name, ok && e.Simple
	}
	return 0, "", false
}

func (a *assignments) read(e typed.Expr) {
	typed.Children(e, a.visit)
	number, name, ok := a.tracked(e)
	if !ok || !a.unset.has(number) {
		return
	}
	d := a.report.Errorf(e.Where(), "%s may not have a value yet", name)
	if _, isLocal := e.(*typed.Local); isLocal {
		d.Hint = "give it one where it is declared, as in " + name + " = " + zeroOf(e.Type())
	}
	a.unset = a.unset.with(number, false)
}

func zeroOf(t types.Type) string {
	switch {
	case t == types.Boolean:
		return "false"
	case types.IsPrimitive(t):
		return "0"
	case types.IsString(t):
		return `""`
	}
	return "null"
}

func (a *assignments) write(target typed.Expr) {
	number, _, ok := a.tracked(target)
	if !ok || a.set.has(number) {
		a.rewrite(target, ok, "cannot be given a second value")
	} else {
		a.firsts = append(a.firsts, write{target, number})
	}
	if ok {
		a.state, a.written = a.with(number, true), a.written.with(number, true)
	}
}

// rewrite notes the assignment of a variable that may have a value already.
func (a *assignments) rewrite(target typed.Expr, tracked bool, problem string) {
	switch target := target.(type) {
	case *typed.Local:
		if a.changed[target.Var] = true; target.Var.Final {
			a.report.Errorf(target.Span, "%s is final, so it %s", target.Var.Name, problem)
		}
	case *typed.Field:
		if tracked {
			a.report.Errorf(target.Span, "%s is final, so it %s", target.Field.Name, problem)
		}
	}
}

func (a *assignments) checkCaptures() {
	for _, use := range a.captures {
		if v := use.Var; a.changed[v] {
			a.report.Errorf(use.Span, "a lambda or an inner class can use only variables that never change, and %s does", v.Name).Hint =
				"use a copy of it in a new variable; to change it from inside, keep it in a field or an array of one element"
		}
	}
}

func (a *assignments) visit(part typed.Part) {
	stack.Use(4)
	a.noteScope(part)
	switch e := part.(type) {
	case nil:
	case *typed.Local:
		a.read(e)
	case *typed.Field:
		a.read(e)
	case *typed.Assign:
		typed.Children(e.Target, a.visit)
		a.visit(e.Value)
		a.write(e.Target)
	case *typed.Update:
		typed.Children(e, a.visit)
		a.write(e.Target)
	case *typed.InstanceOf:
		if a.visit(e.X); e.Binding != nil {
			a.locals[e.Binding] = local{-1, a.depth} // it is in scope only where it has a value
		}
	case *typed.Lambda:
		if e.Bound != nil {
			a.visit(e.Bound.Init)
		}
		a.nested(func() {
			a.declare(true, e.Params...)
			a.visit(e.Body)
		})
	case *typed.SwitchExpr:
		a.switchOn(e.Switch, true)
	case typed.Expr:
		if !branches(e) {
			typed.Children(e, a.visit)
			return
		}
		whenTrue, whenFalse := a.condition(e)
		a.state = whenTrue.join(whenFalse)
	default:
		a.stmt(part)
	}
}

func branches(e typed.Expr) bool {
	binary, isBinary := e.(*typed.Binary)
	_, isConditional := e.(*typed.Conditional)
	return isConditional || isBinary && (binary.Op == "&&" || binary.Op == "||")
}

// condition gives the states after an expression that comes out true, and false.
func (a *assignments) condition(cond typed.Expr) (whenTrue, whenFalse state) {
	stack.Use(2)
	a.noteScope(cond)
	switch e := cond.(type) {
	case nil:
		return a.state, state{}
	case *typed.Const:
		if e.T == types.Boolean && is(e, true) {
			return a.state, state{}
		} else if e.T == types.Boolean {
			return state{}, a.state
		}
	case *typed.Unary:
		whenFalse, whenTrue = a.condition(e.X)
		return whenTrue, whenFalse
	case *typed.Conditional:
		then, otherwise := a.condition(e.Cond)
		a.state = then
		whenTrue, whenFalse = a.condition(e.Then)
		a.state = otherwise
		elseTrue, elseFalse := a.condition(e.Else)
		return whenTrue.join(elseTrue), whenFalse.join(elseFalse)
	case *typed.Binary:
		if branches(e) {
			return a.logical(e)
		}
	}
	a.visit(cond)
	return a.outcomes(cond)
}

func (a *assignments) logical(e *typed.Binary) (whenTrue, whenFalse state) {
	chain := e.Chain()
	for !branches(chain[0]) {
		chain = chain[1:]
	}
	whenTrue, whenFalse = a.condition(chain[0].X)
	for _, link := range chain {
		decided := whenTrue
		switch a.state = whenFalse; link.Op {
		case "||":
			whenTrue, whenFalse = a.condition(link.Y)
			whenTrue = whenTrue.join(decided)
		case "&&":
			a.state, decided = whenTrue, whenFalse
			whenTrue, whenFalse = a.condition(link.Y)
			whenFalse = whenFalse.join(decided)
		default:
			a.state = whenTrue.join(whenFalse)
			a.visit(link.Y)
			whenTrue, whenFalse = a.state, a.state
		}
	}
	return whenTrue, whenFalse
}
