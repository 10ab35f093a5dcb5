package syntax

import (
	"fmt"
	"strings"

	"botarena/bots/java/internal/diag"
)

// errorf reports a mistake after which the parser may be lost.
func (p *parser) errorf(at Span, format string, args ...any) *diag.Diagnostic {
	if p.kind == endOfFile && !p.muted && at.Start >= p.previous().End {
		p.report.Errorf(p.previous(), "the file ends too early: a closing } is missing").Hint = p.braceHint()
		p.muted = true
	}
	d := p.complain(at, format, args...)
	p.muted = true
	return d
}

// complain reports a mistake that leaves the parser on its track.
func (p *parser) complain(at Span, format string, args ...any) *diag.Diagnostic {
	if p.muted {
		return &diag.Diagnostic{}
	}
	return p.report.Errorf(at, format, args...)
}

// unmute trusts the parser again at what is surely the start of a member.
func (p *parser) unmute() {
	if !p.muted || p.report.Full() || !p.startsLine() || p.kindAt(-1) != "}" {
		return
	}
	switch p.kind {
	case "public", "private", "protected", "static", "@":
		p.muted = p.surplusBraces() != 0
	}
}

func (p *parser) afterPrevious() Span { return Span{p.previous().End, p.previous().End} }

func (p *parser) startsLine() bool {
	return p.index == 0 || strings.Contains(p.lexer.text[p.previous().End:p.Start], "\n")
}

func (p *parser) describe() string {
	if p.kind == endOfFile {
		return endOfFile
	}
	return fmt.Sprintf("%.30s", p.textOf(p.Span))
}

// foreignWords are what other languages have, and Java spells differently.
var foreignWords = map[string]string{
	"and": "&&", "or": "||", "not": "!", "elif": "else if", "elseif": "else if", "foreach": "for", "in": ":",
	"mod": "%", "If": "if", "Else": "else", "For": "for", "While": "while", "Switch": "switch", "Return": "return",
	"New": "new", "Public": "public", "Private": "private", "Static": "static", "Class": "class", "Import": "import",
	"extend": "extends", "implement": "implements", "instanceOf": "instanceof", "Package": "package",
}

// foreignHint looks for such a word on the line before the current token.
func (p *parser) foreignHint() string {
	line := p.report.Source.Line(p.previous().Start)
	for i := p.index; i >= max(0, p.index-30) && p.report.Source.Line(p.tokens[i].Start) >= line; i-- {
		word := p.textOf(p.tokens[i].Span)
		if java, ok := foreignWords[word]; ok && p.tokens[i+min(1, len(p.tokens)-1-i)].kind != "." {
			return fmt.Sprintf("Java has no %s; write %s", word, java)
		}
	}
	return ""
}

func (p *parser) missing(kind string) {
	if p.muted {
		return
	}
	if kind == ";" && p.kind != endOfFile && (p.startsLine() || p.kind == "}") && p.kind != "{" {
		if at := p.afterPrevious(); !p.report.Full() {
			p.complain(at, "a ; is missing at the end of this statement").Fix = p.report.Source.Fix("Add the ;", at, ";")
		}
		return
	}
	d := p.errorf(p.afterPrevious(), "expected %s before %s", kind, p.describe())
	switch d.Hint = p.foreignHint(); {
	case d.Hint != "":
	case kind == ";" && p.kind == ")":
		d.Hint = "there is one ) too many, or a ( is missing"
	case kind == ")" && (p.kind == identifier || p.kind == literal):
		d.Hint = "a comma or an operator such as + may be missing"
	case kind == ")":
		d.Hint = "every ( needs its )"
	}
}

// surplusBraces counts how many more { than } the file has.
func (p *parser) surplusBraces() int {
	for p.peek(len(p.lexer.text)); p.counted < len(p.tokens); p.counted++ {
		switch p.tokens[p.counted].kind {
		case "{":
			p.surplus++
		case "}":
			p.surplus--
		}
	}
	return p.surplus
}

// braceHint goes by indentation to say where a brace is missing or left over.
func (p *parser) braceHint() string {
	if p.muted {
		return ""
	}
	surplus := p.surplusBraces()
	if surplus == 0 {
		return ""
	}
	source := p.report.Source
	indent := func(line int) int {
		text := source.lineText(line)
		return len(text) - len(strings.TrimLeft(text, " \t"))
	}
	var open []int // the lines of the braces not yet closed
	for _, t := range p.tokens {
		line, last := source.Line(t.Start), len(open)-1
		switch {
		case t.kind == "{":
			open = append(open, line)
		case t.kind != "}":
		case surplus > 0 && last >= 0 && indent(line) < indent(open[last]):
			return fmt.Sprintf("the { on line %d seems to have no }", open[last])
		case surplus < 0 && (last < 0 || indent(line) > indent(open[last])):
			return fmt.Sprintf("the } on line %d seems to have no {", line)
		case last >= 0:
			open = open[:last]
		}
	}
	if len(open) == 0 {
		return ""
	}
	return fmt.Sprintf("the { on line %d seems to have no }", open[len(open)-1])
}

// misplaced reports code that belongs at another level, usually because of a brace.
func (p *parser) misplaced(at Span, message string) {
	if p.muted {
		return
	}
	hint := p.braceHint()
	if hint == "" {
		hint = p.foreignHint()
	}
	p.errorf(at, "%s", message).Hint = hint
}
