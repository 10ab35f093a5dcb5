package lower

import (
	"slices"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/types"
)

func sourceOf(m *ir.Method) *types.Method { return m.Class.Members.(*class).sources[m] }

func (c *class) Dispatch(called *ir.Method) *ir.Method {
	c.unit.lock.Lock()
	defer c.unit.lock.Unlock()
	return c.unit.entry(called, c.source.Implementation(sourceOf(called)))
}

// entry returns the method to run, behind a bridge if it must first cast what the called one lets through.
func (u *Unit) entry(called *ir.Method, runs *types.Method) *ir.Method {
	target := u.method(runs)
	if target.Selector == called.Selector {
		return target
	}
	c, key := u.class(runs.Owner), [2]*ir.Method{called, target}
	if bridge := c.bridges[key]; bridge != nil {
		return bridge
	}
	bridge := &ir.Method{
		Class: c.Class, Name: called.Name, Selector: called.Selector, Params: called.Params, Result: called.Result,
		Flags: ir.Synthetic | ir.Hidden, Line: target.Line,
	}
	bridge.Lower = c.unit.deferred(func() *ir.Body {
		f := c.newFunction(runs.Name, runs.Result)
		call := &ir.Call{Method: target, Args: []ir.Expr{f.newLocal(ir.Ref)}}
		for i, param := range sourceOf(called).Params {
			call.Args = append(call.Args, f.castTo(value{f.newLocal(types.KindOf(param)), param}, runs.Params[i], 0))
		}
		if target.Result == ir.Void {
			return f.body(&ir.Eval{X: call})
		}
		return f.body(&ir.Return{Value: call})
	})
	if c.Flags.Has(ir.Library) && !called.Class.Flags.Has(ir.Library) {
		return bridge // not kept, or the library would keep the program alive
	}
	if c.bridges == nil {
		c.bridges = map[[2]*ir.Method]*ir.Method{}
	}
	c.bridges[key] = bridge
	return bridge
}

// closure is the ir.Members of a lambda's class.
type closure struct {
	unit       *Unit
	implements *types.Class
	body       *ir.Method
}

func (c *closure) Method(string) *ir.Method { return nil }
func (c *closure) Methods() []*ir.Method    { return []*ir.Method{c.body} }

func (c *closure) Dispatch(called *ir.Method) *ir.Method {
	c.unit.lock.Lock()
	defer c.unit.lock.Unlock()
	source := sourceOf(called)
	if !c.implements.Extends(source.Owner) {
		return called // a default method of a further interface in a cast
	}
	object := c.implements.Super().Methods(source.Name)
	if i := slices.IndexFunc(object, func(m *types.Method) bool { return m.IsPublic() && c.implements.SameSignature(m, source) }); i >= 0 {
		return c.unit.method(object[i])
	}
	runs := c.implements.Implementation(source)
	if runs.IsAbstract() {
		return c.body
	}
	return c.unit.entry(called, runs)
}
