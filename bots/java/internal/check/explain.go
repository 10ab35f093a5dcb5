package check

import (
	"fmt"
	"slices"
	"strings"

	"botarena/bots/java/internal/syntax"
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
	var forms []string
	for _, c := range candidates {
		forms = append(forms, describeMethod(c.method, c.owner))
	}
	const most = 6
	if len(forms) > most {
		forms = append(forms[:most], "others")
	}
	hint := "there is " + strings.Join(forms, "; ")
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

func isDecimal(t types.Type) bool { return types.Is(t, "java.math.BigDecimal") }

// conversionHint says how to get from one type to another.
func (s *scope) conversionHint(from, to types.Type) string {
	source, target := types.Unbox(from), types.Unbox(to)
	numeric := types.IsNumeric(source)
	switch {
	case from == types.Null:
		return "only objects can be null"
	case numeric && types.IsNumeric(target) && (types.IsReference(from) || types.IsReference(to)) && !s.Subtype(target, source):
		return fmt.Sprintf("convert it to a %s first, with a cast", target)
	case numeric && target == types.Float && source == types.Double:
		return "write f after a float's digits, as in 1.5f, or cast with (float)"
	case numeric && types.IsNumeric(target):
		return fmt.Sprintf("part of the value could be lost; if that is fine, cast it with (%s)", target)
	case numeric && target == types.Boolean:
		return "compare it, as in x != 0"
	case numeric && isDecimal(to):
		return "use BigDecimal.valueOf(...)"
	case isDecimal(from) && types.IsNumeric(target) && target != types.Char:
		return "use its " + target.String() + "Value()"
	case types.IsString(from) && target == types.Char:
		return "a char goes in single quotes; to take one from a String, use charAt(0)"
	case types.IsString(from) && types.IsPrimitive(target):
		return fmt.Sprintf("use %s.parse%s(...)", s.Box(target), strings.ToUpper(target.String()[:1])+target.String()[1:])
	case strings.HasPrefix(from.String(), "Optional") && types.ClassOf(from) != types.ClassOf(to):
		return "take its value with orElse(...) or orElseThrow()"
	case source == types.Boolean && target == types.Int:
		return "a boolean is not a number; a comparator can use Integer.compare(a, b), and anything else x ? 1 : 0"
	case types.IsString(to) && source == types.Char:
		return "a String goes in double quotes; to make one from a char, use String.valueOf(...)"
	case types.IsString(to) && !types.IsObject(from):
		return "use String.valueOf(...)"
	case isArray(from) && !isArray(to) && s.Loose(types.UpperBound(from).(*types.Array).Elem, to):
		return "pick one element with [ ]"
	case types.Is(from, "java.util.stream.Stream"):
		return "end the stream with toList() or collect(...)"
	case types.Any(to, mustBeComparable):
		return "the elements need an order: implement Comparable in their class, or pass a Comparator"
	case types.ClassOf(from) != types.ClassOf(to) && s.IsProper(to) && s.Subtype(s.Box(to), from):
		return fmt.Sprintf("if it is sure to be one, cast it with (%s)", to)
	}
	return ""
}

func mustBeComparable(t types.Type) bool {
	unknown, ok := t.(*types.Unknown)
	return ok && slices.ContainsFunc(unknown.UpperBounds(), func(bound types.Type) bool { return types.Is(bound, "java.lang.Comparable") })
}

var decimalMethods = map[string]string{"+": "add", "-": "subtract", "*": "multiply", "/": "divide", "%": "remainder"}

func (s *scope) operatorHint(op string, left, right types.Type) string {
	either := func(test func(types.Type) bool) bool { return test(left) || test(right) }
	is := func(t types.Type) func(types.Type) bool { return func(other types.Type) bool { return other == t } }
	ordering, equality := op[0] == '<' || op[0] == '>', op == "==" || op == "!="
	switch {
	case either(isDecimal) && (ordering || equality):
		return "compare BigDecimals with compareTo, as in a.compareTo(BigDecimal.valueOf(5)) " + op + " 0"
	case either(isDecimal) && decimalMethods[op] != "":
		return "a BigDecimal has a method for it: a." + decimalMethods[op] + "(b)"
	case either(types.IsString) && either(is(types.Char)):
		return "a char goes in single quotes and a String in double quotes; compare Strings with equals"
	case types.IsString(left) && types.IsString(right) && ordering:
		return "use a.compareTo(b) " + op + " 0"
	case left == types.Boolean && ordering:
		return "comparisons cannot be chained; write a < b && b < c"
	case op == "&&" || op == "||":
		return "each side must be a whole condition, as in x == 1 || x == 2"
	case op == "^":
		return "^ is not a power; use Math.pow"
	case either(is(types.Null)):
		return "only objects can be null"
	}
	return ""
}

var usualImplementations = map[string]string{
	"List": "ArrayList", "Collection": "ArrayList", "Map": "HashMap", "Set": "HashSet", "Queue": "ArrayDeque", "Deque": "ArrayDeque",
}

func implementationHint(class *types.Class) string {
	if usual, ok := usualImplementations[class.Name]; ok && class.Library {
		return "write new " + usual + "<>()"
	}
	return "create an object of a class that implements or extends it"
}

func (k *class) overrideHint(m *types.Method) string {
	var names []string
	for _, super := range k.Supers()[1:] {
		for _, other := range super.Class.Methods(m.Name) {
			if m.CanOverride(other) && !other.Flags.Has(syntax.Static) {
				return fmt.Sprintf("the method of %s is %s", super.Class, describeMethod(other, super))
			}
		}
		names = append(names, super.Class.MethodNames()...)
	}
	return didYouMean(m.Name, names)
}
