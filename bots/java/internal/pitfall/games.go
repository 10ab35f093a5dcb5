package pitfall

import (
	"slices"
	"strings"

	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

const (
	botClass     = "mechanics.Bot"
	digimonClass = "ph.softartifact.digiwars.data.model.Digimon"
	statsClass   = digimonClass + "Stats"
)

func isField(e typed.Expr, class, name string) bool {
	field, ok := e.(*typed.Field)
	return ok && field.Field.Name == name && field.Field.Owner.Library && field.Field.Owner.Binary == class
}

// secondSlot finds a curSlot that hides the game's, which is then never set, or one that nothing uses.
func (s *search) secondSlot() {
	const name = "curSlot"
	isSet := slices.ContainsFunc(all[*typed.Assign](s), func(e *typed.Assign) bool { return isField(e.Target, botClass, name) }) ||
		slices.ContainsFunc(all[*typed.Update](s), func(e *typed.Update) bool { return isField(e.Target, botClass, name) })
	used := map[*typed.Var]bool{}
	for _, e := range all[*typed.Local](s) {
		used[e.Var] = true
	}
	found := func(at syntax.Span, in *types.Class) {
		if extends(in, botClass) {
			warn(s.sure, at, "second-slot", "this makes a second curSlot, which the game does not read", "write curSlot = without int")
		}
	}
	for _, class := range all[*typed.Class](s) {
		if field := class.Class.Field(name); field != nil && !isSet {
			found(field.At, class.Class)
		}
	}
	for _, declared := range all[*typed.Declare](s) {
		if declared.Var.Name == name && (!isSet || !used[declared.Var]) {
			found(declared.Var.Span, declared.Var.Class)
		}
	}
}

// backwardsPath finds a list of directions that is returned, and only ever added to at its end.
func (s *search) backwardsPath() {
	if !slices.ContainsFunc(all[*typed.Class](s), func(class *typed.Class) bool { return extends(class.Class, botClass) }) {
		return
	}
	paths := map[any]bool{}
	for _, returned := range all[*typed.Return](s) {
		if list := variableOf(returned.X); list != nil && types.Is(returned.X.Type(), "java.util.LinkedList") {
			paths[list] = true
		}
	}
	calls := all[*typed.Call](s)
	for _, call := range calls {
		switch call.Method.Name {
		case "reverse", "descendingIterator":
			return
		case "push", "addFirst":
			delete(paths, variableOf(call.Receiver))
		}
	}
	for _, call := range calls {
		if slices.Contains([]string{"add", "addLast", "offer"}, call.Method.Name) && len(call.Args) == 1 && paths[variableOf(call.Receiver)] {
			warn(s.doubtful, call.Span, "backwards-path", "a path made with "+call.Method.Name+"() is flown backwards, last move first", "push() keeps the order")
			return
		}
	}
}

// staleStats finds a decision that rests on HP or MP that never change.
func (s *search) staleStats() {
	var compared []typed.Expr
	for _, call := range all[*typed.Call](s) {
		if callOf(call, statsClass) != nil && call.Method.Name == "hitDigimon" {
			return
		}
		if callOf(call, decimalClass) != nil && call.Method.Name == "compareTo" {
			compared = append(compared, call.Receiver)
		}
	}
	for _, e := range s.operations("<", "<=", ">", ">=") {
		if call := callOf(e.X, decimalClass); call != nil {
			compared = append(compared, call.Receiver)
		}
	}
	for _, e := range compared {
		if call := callOf(e, statsClass); call != nil && (call.Method.Name == "getHp" || call.Method.Name == "getMp") && isField(call.Receiver, digimonClass, "digimonStats") {
			warn(s.doubtful, call.Span, "stale-stats", "digimonStats keeps the HP and MP that the fight began with", "without live stats, keep your own count")
			return
		}
	}
}

// missedOverride finds a bot whose fireRocket the game never calls, through its spelling or its parameters.
func (s *search) missedOverride() {
	const name = "fireRocket"
	for _, class := range all[*typed.Class](s) {
		if !extends(class.Class, botClass) || class.Class.Extended ||
			!slices.ContainsFunc(class.Class.VisibleMethods(name), func(m *types.Method) bool { return m.Owner.Library }) {
			continue
		}
		for _, code := range class.Methods {
			if strings.EqualFold(code.Method.Name, name) {
				warn(s.sure, code.Method.At, "never-called", "the game does not call "+code.Method.String()+", so the bot holds fire",
					"it must be public LinkedList<Integer> fireRocket(Rocket[][] grid)")
			}
		}
	}
}
