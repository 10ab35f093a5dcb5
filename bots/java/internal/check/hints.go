package check

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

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
	case isArray(from) && !isArray(to) && s.Loose(types.UpperBound(from).(*types.Array).Elem, to):
		return "pick one element with [ ]"
	case types.IsString(to) && !types.IsObject(from):
		return "use String.valueOf(...)"
	case types.Is(from, "java.util.stream.Stream"):
		return "end the stream with toList() or collect(...)"
	case types.Any(to, mustBeComparable):
		return "the elements need an order: implement Comparable in their class, or pass a Comparator"
	case types.ClassOf(from) != types.ClassOf(to) && s.IsProper(to) && s.Subtype(s.Box(to), from):
		return fmt.Sprintf("if it is sure to be one, cast it with (%s)", to)
	}
	return ""
}

// quotedHint is for a word in quotes that stands where a number or an enum constant should.
func quotedHint(x typed.Expr, to types.Type) string {
	value := typed.ConstantOf(x)
	if value == nil || !types.IsString(x.Type()) {
		return ""
	}
	word := string(utf16.Decode(value.Chars))
	if target := types.Unbox(to); types.IsNumeric(target) && target != types.Char && !strings.ContainsAny(word, "0123456789") {
		return "write a number, with no quotes"
	}
	if class := types.ClassOf(to); class != nil && class.Kind == syntax.Enum {
		for _, field := range class.Fields() {
			if field.EnumConstant && strings.EqualFold(field.Name, word) {
				return fmt.Sprintf("write %s.%s, with no quotes", class.Name, field.Name)
			}
		}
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
	return didYouMean(m.Name, names).hint
}
