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

// entry returns what a virtual call runs when the given method implements the called one.
func (u *Unit) entry(called *ir.Method, runs *types.Method) *ir.Method {
	return u.class(runs.Owner).bridge(called, u.method(runs), runs.Params, runs.Result)
}

// bridge wraps a method of the class in the casts, if any, that let it stand for the called one.
func (c *class) bridge(called, target *ir.Method, params []types.Type, result types.Type) *ir.Method {
	promised, key := sourceOf(called), [2]*ir.Method{called, target}
	solver := &types.Solver{Lang: c.unit.lang}
	if slices.EqualFunc(params, promised.Params, types.SameErasure) && solver.Subtype(types.Erase(result), types.Erase(promised.Result)) {
		return target
	}
	if other := called.Class.Members.(*class); c.source.Library && !other.source.Library {
		c = other // The library never points to a student's class.
	}
	if bridge := c.bridges[key]; bridge != nil {
		return bridge
	}
	bridge := &ir.Method{
		Class: c.Class, Name: called.Name, Selector: called.Selector, Params: called.Params, Result: called.Result,
		Flags: ir.Synthetic | ir.Hidden, Line: target.Line,
	}
	bridge.Lower = c.unit.deferred(func() *ir.Body {
		f := c.newFunction(called.Name, promised.Result)
		call := &ir.Call{Method: target, Args: []ir.Expr{f.newLocal(ir.Ref)}}
		for i, param := range promised.Params {
			call.Args = append(call.Args, f.castTo(value{f.newLocal(types.KindOf(param)), param}, params[i], 0))
		}
		if target.Result == ir.Void {
			return f.body(&ir.Eval{X: call})
		}
		return f.body(&ir.Return{Value: f.castTo(value{call, result}, promised.Result, 0)})
	})
	c.bridges[key] = bridge
	return bridge
}

// closure is the ir.Members of a lambda's class.
type closure struct {
	owner      *class
	result     types.Type
	implements *types.Class
	body       *ir.Method
}

func (c *closure) Method(string) *ir.Method { return nil }
func (c *closure) Methods() []*ir.Method    { return []*ir.Method{c.body} }

func (c *closure) Dispatch(called *ir.Method) *ir.Method {
	c.owner.unit.lock.Lock()
	defer c.owner.unit.lock.Unlock()
	source := sourceOf(called)
	if !c.implements.Extends(source.Owner) {
		return called // a default method of a further interface in a cast
	}
	object := c.implements.Super().Methods(source.Name)
	if i := slices.IndexFunc(object, func(m *types.Method) bool { return m.IsPublic() && c.implements.SameSignature(m, source) }); i >= 0 {
		return c.owner.unit.method(object[i])
	}
	runs := c.implements.Implementation(source)
	if runs.IsAbstract() {
		return c.owner.bridge(called, c.body, source.Params, c.result)
	}
	return c.owner.unit.entry(called, runs)
}
