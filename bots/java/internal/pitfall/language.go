package pitfall

import (
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// straySemicolon finds an if, or a loop with a block after it, whose body is a lone semicolon.
func (s *search) straySemicolon() {
	found := func(body typed.Stmt, of string) {
		if empty, ok := body.(*typed.Block); ok && len(empty.Stmts) == 0 && empty.Close.End == 0 {
			warn(s.sure, empty.Span, "stray-semicolon", "this ; ends the "+of+", so what follows is no part of it", "take it out")
		}
	}
	for _, choice := range all[*typed.If](s) {
		if choice.Else == nil {
			found(choice.Then, "if")
		}
	}
	for _, block := range all[*typed.Block](s) {
		for i := 1; i < len(block.Stmts); i++ {
			loop, isLoop := block.Stmts[i-1].(*typed.Loop)
			if _, braced := block.Stmts[i].(*typed.Block); isLoop && braced {
				found(loop.Body, "loop")
			}
		}
	}
}

// hiddenField finds a variable that was meant to be the field of its name, which nothing else reads.
func (s *search) hiddenField() {
	uses := map[*types.Field]int{}
	for _, e := range all[*typed.Field](s) {
		uses[e.Field]++
	}
	for _, e := range all[*typed.Assign](s) {
		if target, ok := e.Target.(*typed.Field); ok {
			uses[target.Field]--
		}
	}
	for _, declared := range all[*typed.Declare](s) {
		v := declared.Var
		if field := v.Class.Field(v.Name); field != nil && uses[field] == 0 && v.Name != "curSlot" && !v.Final {
			warn(s.sure, v.Span, "hidden-field", "this makes a second "+v.Name+", which hides the field and starts afresh on each call",
				"take this line out or, to change the field, leave out the type")
		}
	}
}
