package natives

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"strings"
	"unicode/utf8"
)

const (
	longestPattern      = 2000 // bytes
	deepestPattern      = 100  // keeps regexp's recursion within a Web Worker's stack
	bytesPerInstruction = 1000 // three programs, and the machines that run them
	bytesPerBound       = 12   // regexp may copy the ranges of every class for each instruction
	stepsToCompile      = 60   // for each char and instruction
	stepsForProperty    = 5000 // \p{L} is hundreds of ranges
	stepsToFoldRange    = 1_000_000
)

// javaEscapes are the escapes that Go lacks or reads otherwise, as the members of a character class.
var javaEscapes = map[string]string{
	`\s`: `\t-\r `, `\S`: `\x00-\x08\x0e-\x1f!-\x{10ffff}`, `\h`: `\t\p{Zs}`, `\v`: `\n-\r\x85\x{2028}\x{2029}`, `\e`: `\x1b`,
	`\p{Alpha}`: `[:alpha:]`, `\p{Digit}`: `[:digit:]`, `\p{Alnum}`: `[:alnum:]`, `\p{Upper}`: `[:upper:]`,
	`\p{Lower}`: `[:lower:]`, `\p{Punct}`: `[:punct:]`, `\p{Space}`: `[:space:]`, `\p{Blank}`: `[:blank:]`,
	`\p{Print}`: `[:print:]`, `\p{Graph}`: `[:graph:]`, `\p{Cntrl}`: `[:cntrl:]`, `\p{XDigit}`: `[:xdigit:]`,
	`\P{Alpha}`: `[:^alpha:]`, `\P{Digit}`: `[:^digit:]`, `\P{Alnum}`: `[:^alnum:]`, `\P{Print}`: `[:^print:]`,
	`\p{IsAlphabetic}`: `\pL`, `\p{IsLetter}`: `\pL`, `\p{IsDigit}`: `\p{Nd}`,
}

var (
	patternToken  = regexp.MustCompile(`(?s)\\Q.*?(?:\\E|$)|\\[pPx]\{[^}]*\}|\\u[[:xdigit:]]{4}|\\.|\[\^?\]?|&&|.`)
	dotMatchesAll = regexp.MustCompile(`\(\?[a-zA-Z]*s`)
	foldsCase     = regexp.MustCompile(`\(\?[a-zA-Z]*i`)
)

var errPatternTooLong = fmt.Errorf("a regular expression may be at most %d bytes long", longestPattern)

// compilePattern compiles a Java regular expression under modes such as "im".
func compilePattern(source, modes string, charge func(int)) (*pattern, error) {
	if len(source) > longestPattern {
		return nil, errPatternTooLong
	}
	if modes != "" {
		source = "(?" + modes + ")" + source
	}
	charge(stepsToCompile * len(source))
	translated, err := inGoSyntax(source, charge)
	if err != nil {
		return nil, err
	}
	tree, err := syntax.Parse(translated, syntax.Perl)
	if err != nil {
		return nil, explain(err)
	}
	p := &pattern{size: 4 + instructionsIn(tree)}
	copies := p.size * boundsIn(tree)
	p.bytes = bytesPerInstruction*p.size + bytesPerBound*copies
	charge(stepsToCompile*p.size + copies/8)
	var errs [3]error
	p.first, errs[0] = regexp.Compile(translated)
	p.later, errs[1] = regexp.Compile(`(?s:.)(` + translated + `)`)
	p.whole, errs[2] = regexp.Compile(`\A(?:` + translated + `)\z`)
	return p, errors.Join(errs[:]...)
}

// PatternProblem says why compiling a regular expression would throw. It passes over one that is dear to compile.
func PatternProblem(source string) error {
	if len(source) > longestPattern {
		return errPatternTooLong
	}
	steps := 0
	translated, err := inGoSyntax(source, func(more int) { steps += more })
	if err == nil && steps < stepsToFoldRange {
		_, err = syntax.Parse(translated, syntax.Perl)
	}
	return explain(err)
}

// inGoSyntax rewrites what Go spells differently, and refuses what Go would silently misread.
func inGoSyntax(source string, charge func(int)) (string, error) {
	var out strings.Builder
	inClass, depth, folding := false, 0, foldsCase.MatchString(source)
	previous, dotAll := "", dotMatchesAll.MatchString(source)
	for _, token := range patternToken.FindAllString(source, -1) {
		switch {
		case inClass && (token[0] == '[' || token == "&&"):
			return "", errors.New("a character class inside another, or &&, is not available to bots")
		case len(token) == 2 && token[0] == '\\' && strings.Contains("123456789k", token[1:]):
			return "", errors.New("a back reference is not available to bots")
		case token[0] == '[' || token == "]":
			inClass = token != "]"
		case token == "(" && !inClass:
			if depth++; depth > deepestPattern {
				return "", fmt.Errorf("groups may be nested at most %d deep", deepestPattern)
			}
		case token == ")" && !inClass:
			depth--
		case strings.HasPrefix(token, `\p`) || strings.HasPrefix(token, `\P`):
			charge(stepsForProperty)
		case folding && inClass && previous == "-" && (len(token) > 2 || token[0] >= utf8.RuneSelf):
			charge(stepsToFoldRange) // Go visits every char of the range.
		}
		if token == "." && !inClass && !dotAll {
			token = `[^\n\r\x85\x{2028}\x{2029}]`
		}
		out.WriteString(goToken(token, inClass))
		previous = token
	}
	return out.String(), nil
}

func goToken(token string, inClass bool) string {
	members, isClass := javaEscapes[token]
	switch {
	case isClass && inClass:
		return members
	case isClass:
		return "[" + members + "]"
	case token == `\R`:
		return `(?:\r\n|[` + javaEscapes[`\v`] + `])`
	case strings.HasPrefix(token, `\u`) && len(token) > 2:
		return `\x{` + token[2:] + `}`
	case strings.HasPrefix(token, `\Q`):
		return strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSuffix(token[2:], `\E`)), "-", `\-`)
	}
	return token
}

func instructionsIn(tree *syntax.Regexp) int {
	count := 1
	if tree.Op == syntax.OpLiteral {
		count = len(tree.Rune)
	}
	for _, part := range tree.Sub {
		count += instructionsIn(part)
	}
	if tree.Op == syntax.OpRepeat {
		count *= max(tree.Min, tree.Max, 1)
	}
	return count
}

// boundsIn counts the ends of the ranges in a pattern's character classes.
func boundsIn(tree *syntax.Regexp) (count int) {
	if tree.Op == syntax.OpCharClass {
		count = len(tree.Rune)
	}
	for _, part := range tree.Sub {
		count += boundsIn(part)
	}
	return count
}

func explain(err error) error {
	var problem *syntax.Error
	if !errors.As(err, &problem) {
		return err
	}
	switch problem.Code {
	case syntax.ErrMissingRepeatArgument:
		return fmt.Errorf(`dangling meta character '%s': write \\%[1]s to match the character itself`, problem.Expr)
	case syntax.ErrInvalidPerlOp, syntax.ErrInvalidNamedCapture, syntax.ErrInvalidRepeatOp:
		return errors.New("lookaround, atomic groups and possessive quantifiers are not available to bots")
	}
	return errors.New(string(problem.Code))
}
