package typed

import "botarena/bots/java/internal/syntax"

// Part is an expression or a statement.
type Part interface{ Where() syntax.Span }

func each[T Part](visit func(Part), parts ...T) {
	for _, part := range parts {
		if Part(part) != nil {
			visit(part)
		}
	}
}

// Children visits what a part is directly made of, in the order of the source. It does not enter a Class.
func Children(part Part, visit func(Part)) {
	switch p := part.(type) {
	case *Field:
		each(visit, p.Object)
	case *Index:
		each(visit, p.Array, p.Index)
	case *Length:
		visit(p.Array)
	case *Call:
		each(visit, p.Receiver)
		each(visit, p.Args...)
	case *New:
		each(visit, p.Outer)
		if each(visit, p.Args...); p.Body != nil {
			visit(p.Body)
		}
	case *NewArray:
		each(visit, p.Lengths...)
	case *ArrayInit:
		each(visit, p.Elems...)
	case *Unary:
		visit(p.X)
	case *Binary:
		chain := p.Chain()
		visit(chain[0].X)
		for _, link := range chain {
			visit(link.Y)
		}
	case *Concat:
		each(visit, p.Parts...)
	case *Assign:
		each(visit, p.Target, p.Value)
	case *Update:
		each(visit, p.Target, p.Value)
	case *Conditional:
		each(visit, p.Cond, p.Then, p.Else)
	case *Cast:
		visit(p.X)
	case *InstanceOf:
		visit(p.X)
	case *Lambda:
		if p.Bound != nil {
			visit(p.Bound)
		}
		visit(p.Body)
	case *SwitchExpr:
		visit(p.Switch)
	default:
		statementChildren(part, visit)
	}
}

func statementChildren(part Part, visit func(Part)) {
	switch p := part.(type) {
	case *Block:
		each(visit, p.Stmts...)
	case *Declare:
		each(visit, p.Init)
	case *Eval:
		visit(p.X)
	case *If:
		each[Part](visit, p.Cond, p.Then, p.Else)
	case *Loop:
		each(visit, p.Init...)
		each(visit, p.Cond)
		each(visit, p.Post...)
		visit(p.Body)
	case *ForEach:
		each[Part](visit, p.X, p.Body)
	case *Switch:
		visit(p.X)
		for _, c := range p.Cases {
			each(visit, c.Body...)
		}
	case *Labeled:
		visit(p.Body)
	case *Yield:
		visit(p.X)
	case *Return:
		each(visit, p.X)
	case *Throw:
		visit(p.X)
	case *Assert:
		each(visit, p.Cond, p.Message)
	case *Try:
		for _, r := range p.Resources {
			each[Part](visit, &r.Declare, r.Close)
		}
		visit(p.Body)
		for _, c := range p.Catches {
			visit(c.Body)
		}
		if p.Finally != nil {
			visit(p.Finally)
		}
	}
}
