package lower

import (
	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

func (f *function) switchExpr(e *typed.SwitchExpr) ir.Expr {
	exit := f.newExit(e.Switch)
	exit.result, exit.typ = f.newLocal(types.KindOf(e.T)), e.T
	return &ir.Seq{Before: []ir.Stmt{f.switchStmt(e.Switch, exit)}, Value: exit.result}
}

func (f *function) switchStmt(s *typed.Switch, exit *exit) ir.Stmt {
	defer f.release(len(f.live))
	lowered, onText := &ir.Switch{Value: f.selector(s)}, types.IsString(s.X.Type())
	for i, c := range s.Cases {
		entry, body := ir.Case{Default: c.Values == nil}, f.stmts(c.Body)
		if s.Arrows && exit.result == nil {
			body = append(body, jumpTo(&exit.end))
		}
		if entry.Body = block(body...); onText {
			entry.Values = []int32{int32(i)}
		} else {
			for _, v := range c.Values {
				entry.Values = append(entry.Values, int32(v.Int))
			}
		}
		lowered.Cases = append(lowered.Cases, entry)
	}
	return labeled(exit.end, lowered)
}

func (f *function) selector(s *typed.Switch) ir.Expr {
	switch t := s.X.Type(); {
	case types.IsString(t):
		return f.matchingCase(s)
	case types.IsPrimitive(types.Unbox(t)):
		return f.as(s.X, types.Int)
	}
	return f.callLibrary("java.lang.Enum", "ordinal()", f.line(s), f.own(s.X))
}

// matchingCase yields the index of the case that has a string, or -1.
func (f *function) matchingCase(s *typed.Switch) ir.Expr {
	var stmts []ir.Stmt
	text, index := f.keep(&stmts, f.own(s.X)), f.keep(&stmts, intConstant(-1))
	byHash, found := &ir.Switch{Value: f.callLibrary("java.lang.String", "hashCode()", f.line(s), text)}, &ir.Labeled{}
	tests := map[int32]*ir.Block{}
	for i, c := range s.Cases {
		for _, v := range c.Values {
			var hash int32
			for _, char := range v.Chars {
				hash = 31*hash + int32(char)
			}
			if tests[hash] == nil {
				tests[hash] = &ir.Block{}
				byHash.Cases = append(byHash.Cases, ir.Case{Values: []int32{hash}, Body: block(tests[hash], &ir.Break{Target: found})})
			}
			equal := f.callLibrary("java.lang.String", "equals(java.lang.Object)", f.line(s), text, constantOf(v))
			tests[hash].Stmts = append(tests[hash].Stmts, &ir.If{Cond: equal, Then: set(index, intConstant(i))})
		}
	}
	return after(append(stmts, labeled(found, byHash)), index)
}
