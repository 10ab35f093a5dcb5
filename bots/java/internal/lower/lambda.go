package lower

import (
	"fmt"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// lambda collects what a lambda's body uses from the code around it.
type lambda struct {
	around   *function
	creation *ir.Closure
	fields   map[*typed.Var]*ir.Field // this is under nil
}

func (l *lambda) capture(v *typed.Var, kind ir.Kind, outside func() ir.Expr) ir.Expr {
	if l.fields[v] == nil {
		l.fields[v] = addField(l.creation.Class, fmt.Sprint("arg$", len(l.fields)+1), kind, ir.Synthetic|ir.Final)
		l.creation.Values = append(l.creation.Values, outside())
	}
	return &ir.GetField{Object: receiver, Field: l.fields[v]}
}

func (f *function) closure(e *typed.Lambda) ir.Expr {
	var before []ir.Stmt
	if e.Bound != nil {
		before = append(before, f.stmt(e.Bound), f.nullCheck(f.vars[e.Bound.Var], f.line(e)))
	}
	// The method counts as one of the class around it, as a stack trace shows it.
	method := newMethod(f.owner.Class, fmt.Sprintf("lambda$%s$%d", f.name, e.Number), e.Method.Params, e.Method.Result)
	if method.Flags, method.Line = ir.Synthetic, f.line(e); e.Reference {
		method.Flags |= ir.Hidden
	}
	name := fmt.Sprintf("$$Lambda$%d", e.Number+1)
	class := &ir.Class{
		Name: f.owner.Name + name, SimpleName: f.owner.SimpleName + name, Kind: ir.Ref, Line: method.Line,
		Flags: ir.Final | ir.Synthetic | f.owner.Flags&ir.Library, Super: f.Class("java.lang.Object"), Outer: f.owner.Class,
	}
	for _, implemented := range types.Classes(e.T) {
		class.Interfaces = append(class.Interfaces, f.class(implemented).Class)
		if implemented.Extends(e.Method.Owner) {
			class.Members = &closure{owner: f.owner, result: e.Result, implements: implemented, body: method}
		}
	}

	inner := f.owner.newFunction(f.name, e.Result)
	inner.lambda = &lambda{around: f, creation: &ir.Closure{Class: class, Line: method.Line}, fields: map[*typed.Var]*ir.Field{}}
	body := inner.lambdaBody(e)
	method.Lower = func() (*ir.Body, error) { return body, nil }
	return after(before, inner.lambda.creation)
}

func (f *function) lambdaBody(e *typed.Lambda) *ir.Body {
	var stmts []ir.Stmt
	f.newLocal(ir.Ref)
	for _, param := range e.Params {
		// The call may come through any interface above the lambda's own, so nothing is known of an object.
		if local := f.declare(param); local.K == ir.Ref && !types.IsObject(types.Erase(param.Type)) {
			stmts = append(stmts, &ir.Eval{X: &ir.Cast{X: local, Class: f.erasure(param.Type), Line: f.line(e)}})
		}
	}
	stmts = append(stmts, f.stmts(e.Body.Stmts)...)
	return f.body(stmts...)
}
