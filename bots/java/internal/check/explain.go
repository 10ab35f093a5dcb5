package check

import (
	"fmt"
	"slices"
	"strings"

	"botarena/bots/java/internal/types"
)

// a keeps messages short.
var a = types.WithArticle

func count(n int, noun string) string {
	switch n {
	case 0:
		return "no " + noun + "s"
	case 1:
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// describeMethod writes a method's header, as a member of the given type if not nil.
func describeMethod(m *types.Method, owner *types.Named) string {
	view := candidate{owner: owner}.view
	params := make([]string, len(m.Params))
	for i, param := range m.Params {
		name := view(param).String()
		if m.Varargs && i == len(params)-1 {
			name = strings.TrimSuffix(name, "[]") + "..."
		}
		params[i] = name + " " + m.ParamNames[i]
	}
	head := view(m.Result).String() + " " + m.Name
	if m.Name == types.Constructor {
		head = m.Owner.Name
	}
	return head + "(" + strings.Join(params, ", ") + ")"
}

// String gives the method's name and its parameters' types, as a member of its owner.
func (c candidate) String() string {
	seen := *c.method
	seen.Params = nil
	for _, param := range c.method.Params {
		seen.Params = append(seen.Params, c.view(param))
	}
	return seen.String()
}

// explainCall reports why no single candidate suits a call.
func (s *scope) explainCall(site *callSite, candidates, applicable []candidate) {
	unresolved := func(c candidate) bool { return slices.ContainsFunc(c.method.Params, types.IsInvalid) }
	if slices.ContainsFunc(candidates, unresolved) {
		return
	}
	if len(applicable) > 1 {
		s.errorf(site.Span, "this call could mean either %s or %s", applicable[0].method, applicable[1].method).Hint =
			"cast an argument, or write out a lambda's parameter types, to say which"
		return
	}
	candidates = slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool { return c.method.IsInternal() && !s.trusted() })
	if len(candidates) == 0 {
		s.errorf(site.Span, "this class has no constructor that a bot can use").Hint = "call its static methods on the class itself"
		return
	}
	if hidden, _ := s.choose(site, candidates); len(hidden) > 0 {
		s.inaccessible(site.Span, hidden[0].method.String(), &hidden[0].method.Member)
		return
	}
	if s.explainMissingForm(site, candidates) {
		return
	}
	near := slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool {
		return !c.takes(len(site.args), false) && !c.takes(len(site.args), true)
	})
	if len(near) == 1 {
		s.explainArgument(site, near[0])
		return
	}
	s.explainChoice(site, candidates, len(near) > 0)
}

func (s *scope) explainArgument(site *callSite, c candidate) {
	sig, failed := s.apply(&inference{}, site, c, phase{loose, c.method.Varargs})
	role := "for " + c.String()
	if len(site.args) > 1 {
		role = fmt.Sprintf("as argument %d of %s", failed+1, c)
	}
	arg := site.args[failed]
	site.args[failed] = badAt(arg.Where())
	s.explain(arg, sig.param(failed), role)
}

func (s *scope) explainChoice(site *callSite, candidates []candidate, rightCount bool) {
	first := candidates[0].method
	what := first.Name
	if what == types.Constructor {
		what = "the constructor of " + first.Owner.String()
	}
	hint := listForms(candidates)
	switch {
	case site.implicitSuper:
		s.errorf(site.Span, "%s has no constructor without arguments", first.Owner).Hint =
			"start a constructor of " + s.class.String() + " with super(...); " + hint
	case rightCount:
		s.errorf(site.Span, "%s cannot be called with (%s)", what, s.describeArgs(site)).Hint = hint
	default:
		s.errorf(site.Span, "%s cannot be called with %s", what, count(len(site.args), "argument")).Hint = hint
	}
}

func listForms(candidates []candidate) string {
	var forms []string
	for _, c := range candidates {
		forms = append(forms, describeMethod(c.method, c.owner))
	}
	const most = 6
	if len(forms) > most {
		forms = append(forms[:most], "others")
	}
	return "there is " + strings.Join(forms, "; ")
}

func (s *scope) describeArgs(site *callSite) string {
	names := make([]string, len(site.args))
	for i, arg := range site.args {
		if f, ok := arg.(*function); ok {
			names[i] = f.noun()
		} else {
			site.args[i] = s.settle(arg)
			names[i] = site.args[i].Type().String()
		}
	}
	return strings.Join(names, ", ")
}
