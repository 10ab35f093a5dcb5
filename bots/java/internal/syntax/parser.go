package syntax

import (
	"fmt"
	"slices"
	"strings"

	"botarena/bots/java/internal/diag"
	"botarena/bots/java/internal/stack"
)

// Cursor is a name that completion plants in the text to mark the editor's cursor.
const Cursor = "$cursor$"

// Later passes recurse over the tree, and a Web Worker's stack is small. So
// besides nesting, the tree's height is limited, weighted by what each kind of
// level costs those passes. That bounds chains such as a + b + c and a.b().c(),
// which nest in the tree although not on the page.
const (
	MaxNesting = 200

	maxHeight      = 1500
	nestingWeight  = 5
	selectorWeight = 3
	operatorWeight = 1
)

type parser struct {
	lexer   lexer
	report  Reporter
	tokens  []token // read so far
	index   int     // of the current token
	token           // the current one
	outline bool    // skip the bodies of methods

	nesting int
	height  int // of the current position, from the root
	tallest int // the greatest height within the chain being read

	surplus, counted int // of { over }, in so many tokens

	muted bool // a mistake has put the parser off its track, so further ones are not trusted
}

type tooDeep struct{}

func newParser(source *Source, offset int32) *parser {
	p := &parser{report: Reporter{Source: source}}
	p.lexer = lexer{text: source.Text, pos: int(offset), report: Reporter{Source: source}}
	p.token = *p.peek(0)
	return p
}

// Parse reads a whole file. With diagnostics, the tree holds what could be made out.
func Parse(source *Source) (*File, []diag.Diagnostic) {
	p := newParser(source, 0)
	p.tokens = slices.Grow(p.tokens, len(source.Text)/3)
	file := &File{}
	return file, p.run(func() { p.file(file) })
}

// Outline reads a trusted file, but leaves the bodies of its methods Skipped.
func Outline(source *Source) (*File, []diag.Diagnostic) {
	p := newParser(source, 0)
	p.outline = true
	file := &File{}
	return file, p.run(func() { p.file(file) })
}

// ParseBlock reads a block that Outline skipped.
func ParseBlock(source *Source, skipped *Block) (*Block, []diag.Diagnostic) {
	p := newParser(source, skipped.Start)
	block := skipped
	diagnostics := p.run(func() { block = p.block() })
	return block, diagnostics
}

func (p *parser) run(parse func()) (diagnostics []diag.Diagnostic) {
	defer func() {
		if r := recover(); r != nil && r != (tooDeep{}) {
			panic(r)
		}
		diagnostics = p.report.List
		// After a broken token, the parser's complaints are only its echo.
		if broken := p.lexer.report.List; len(broken) > 0 {
			unclosed := strings.Contains(broken[0].Message, "never closed")
			diagnostics = slices.DeleteFunc(diagnostics, func(d diag.Diagnostic) bool { return unclosed || d.Line >= broken[0].Line })
			diagnostics = append(diagnostics, broken...)
		}
	}()
	parse()
	return nil
}

func (p *parser) peek(ahead int) *token {
	for p.index+ahead >= len(p.tokens) {
		if n := len(p.tokens); n > 0 && p.tokens[n-1].kind == endOfFile {
			return &p.tokens[n-1]
		}
		p.tokens = append(p.tokens, p.lexer.next())
	}
	return &p.tokens[p.index+ahead]
}

func (p *parser) kindAt(ahead int) string { return p.peek(ahead).kind }

func (p *parser) textOf(s Span) string { return p.lexer.text[s.Start:s.End] }

func (p *parser) atWord(word string) bool { return p.kind == identifier && p.textOf(p.Span) == word }

func (p *parser) previous() Span { return p.tokens[max(p.index-1, 0)].Span }

// advance moves on, and returns the span of the token that it leaves.
func (p *parser) advance() Span {
	left := p.Span
	if p.kind != endOfFile {
		p.index++
		p.token = *p.peek(0)
	}
	return left
}

func (p *parser) accept(kind string) bool {
	if p.kind != kind {
		return false
	}
	p.advance()
	return true
}

// expect takes a token, or reports it missing and carries on as if it were there.
func (p *parser) expect(kind string) Span {
	if p.kind == kind {
		return p.advance()
	}
	p.missing(kind)
	return p.previous()
}

func (p *parser) ident() Ident {
	if p.kind == identifier {
		at := p.advance()
		return Ident{Name: spelling(p.textOf(at)), Span: at}
	}
	if keywords[p.kind] && !p.startsLine() {
		p.errorf(p.Span, "%s is a reserved word, so it cannot be a name", p.kind)
	} else {
		p.errorf(p.afterPrevious(), "a name is missing before %s", p.describe())
	}
	return Ident{Span: p.previous()}
}

// separated reads items with a separator between them.
func separated[T any](p *parser, separator string, item func() T) []T {
	items := []T{item()}
	for p.accept(separator) {
		items = append(items, item())
	}
	return items
}

// until reads items up to one of the closing tokens, and never stalls.
func (p *parser) until(item func(), closers ...string) {
	for p.kind != endOfFile && !slices.Contains(closers, p.kind) {
		before := p.index
		if item(); p.index == before {
			p.advance()
		}
	}
}

func (p *parser) enter() {
	if p.nesting++; p.nesting > MaxNesting {
		p.giveUp(fmt.Sprintf("the code is nested more than %d levels deep", MaxNesting))
	}
	p.climb(nestingWeight)
}

func (p *parser) leave() {
	p.nesting--
	p.height -= nestingWeight
}

func (p *parser) climb(weight int) {
	stack.Use(6)
	p.height += weight
	p.reach(p.height)
}

func (p *parser) reach(height int) {
	if p.tallest = max(p.tallest, height); height > maxHeight {
		p.giveUp("this chain of operations is too long")
	}
}

// startChain begins an expression in which each link pushes all before it one level down.
func (p *parser) startChain() (outer int) {
	outer, p.tallest = p.tallest, p.height
	return outer
}

func (p *parser) link(weight int) { p.reach(p.tallest + weight) }

func (p *parser) endChain(outer int) { p.tallest = max(p.tallest, outer) }

func (p *parser) giveUp(message string) {
	p.errorf(p.Span, "%s", message).Hint = "split it into smaller statements or methods"
	panic(tooDeep{})
}
