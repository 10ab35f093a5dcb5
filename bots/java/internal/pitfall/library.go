package pitfall

import (
	"slices"
	"unicode/utf16"

	"botarena/bots/java/internal/natives"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

const (
	decimalClass = "java.math.BigDecimal"
	stringClass  = "java.lang.String"
	patternClass = "java.util.regex.Pattern"
)

// operations lists the uses of some binary operators.
func (s *search) operations(operators ...string) (found []*typed.Binary) {
	for _, last := range all[*typed.Binary](s) {
		for _, e := range last.Chain() {
			if slices.Contains(operators, e.Op) {
				found = append(found, e)
			}
		}
	}
	return found
}

func (s *search) comparedByIdentity() {
	const code, useCompareTo = "not-by-value", "write a.compareTo(b) == 0"
	for _, e := range s.operations("==", "!=") {
		switch left, right := e.X.Type(), e.Y.Type(); {
		case types.Is(left, decimalClass) && types.Is(right, decimalClass):
			warn(s.sure, e.Span, code, e.Op+" does not compare BigDecimals by value", useCompareTo)
		case types.IsString(left) && types.IsString(right) && (isBuilt(e.X) || isBuilt(e.Y)):
			warn(s.sure, e.Span, code, e.Op+" does not compare Strings by their text", "write a.equals(b)")
		}
	}
	for _, call := range all[*typed.Call](s) {
		if callOf(call, stringClass) != nil && call.Method.Name == "equals" && types.Unbox(call.Args[0].Type()) == types.Char {
			warn(s.sure, call.Span, code, "a String never equals a char", "put the letter in double quotes")
		}
		if callOf(call, decimalClass) == nil || call.Method.Name != "equals" {
			continue
		}
		report, other := s.doubtful, call.Args[0]
		if isStat(call.Receiver) || isStat(other) || types.IsNumeric(types.Unbox(other.Type())) {
			report = s.sure
		}
		warn(report, call.Span, code, "equals() does not compare BigDecimals by value: 0 is not 0.00", useCompareTo)
	}
}

// isBuilt reports whether a string is made on the spot. One that is passed around may be a constant, for which == works.
func isBuilt(e typed.Expr) bool {
	_, joined := e.(*typed.Concat)
	call := callOf(e, stringClass)
	return joined || call != nil && call.Method.Name != "intern"
}

func isStat(e typed.Expr) bool { return callOf(e, digimonClass) != nil || callOf(e, statsClass) != nil }

// droppedResult finds a statement such as hp.subtract(damage), which changes nothing.
func (s *search) droppedResult() {
	for _, stmt := range all[*typed.Eval](s) {
		for _, class := range []string{decimalClass, "java.math.BigInteger", stringClass} {
			if call := callOf(stmt.X, class); call != nil && !call.Method.IsStatic() && types.Is(call.T, class) {
				name := call.Method.Name
				warn(s.sure, call.Span, "dropped-result", "a "+call.Method.Owner.Name+" never changes, and the result of "+name+"() is thrown away",
					"keep it, as in x = x."+name+"(...)")
			}
		}
	}
}

// takesPattern are the methods whose first argument is a regular expression.
var takesPattern = map[string][]string{
	stringClass:         {"matches", "replaceAll", "replaceFirst", "split"},
	patternClass:        {"compile", "matches"},
	"java.util.Scanner": {"useDelimiter", "hasNext", "next"},
}

// badPattern finds a constant regular expression that throws as soon as it is used.
func (s *search) badPattern() {
	const literalFlag, mostRead = 16, 200
	read := 0
	for _, call := range all[*typed.Call](s) {
		if m := call.Method; !m.Owner.Library || !slices.Contains(takesPattern[m.Owner.Binary], m.Name) || len(call.Args) == 0 {
			continue
		}
		pattern := typed.ConstantOf(call.Args[0])
		if call.Method.Name == "compile" && len(call.Args) == 2 {
			if flags := typed.ConstantOf(call.Args[1]); flags == nil || flags.Int&literalFlag != 0 {
				continue
			}
		}
		if read++; pattern == nil || read > mostRead {
			continue
		}
		if problem := natives.PatternProblem(string(utf16.Decode(pattern.Chars))); problem != nil {
			warn(s.sure, call.Args[0].Where(), "bad-pattern", "this pattern will throw a PatternSyntaxException: "+problem.Error(),
				"use a simpler pattern, or a loop with charAt and indexOf")
		}
	}
}
