package syntax

import "botarena/bots/java/internal/stack"

// maxDimensions is the JVM's limit.
const maxDimensions = 255

const maxTypeParams = 255

func isPrimitive(kind string) bool {
	switch kind {
	case "int", "boolean", "double", "char", "long", "float", "byte", "short", "void":
		return true
	}
	return false
}

func (p *parser) typ() *Type { return p.brackets(p.elementType()) }

func (p *parser) elementType() *Type {
	for p.kind == "@" {
		p.annotation()
	}
	t := &Type{Span: p.Span}
	switch {
	case isPrimitive(p.kind):
		t.Keyword = p.kind
		p.advance()
	case p.kind == identifier:
		t.Parts = []TypePart{p.typePart()}
		for p.kind == "." && p.kindAt(1) == identifier {
			p.advance()
			t.Parts = append(t.Parts, p.typePart())
		}
		t.End = t.Parts[len(t.Parts)-1].End
	default:
		p.errorf(p.Span, "expected a type before %s", p.describe())
	}
	return t
}

func (p *parser) typePart() TypePart {
	part := TypePart{Ident: p.ident()}
	if part.Diamond = p.kind == "<" && p.kindAt(1) == ">"; part.Diamond {
		p.advance()
		p.advance()
	} else {
		part.Args = p.typeArgs()
	}
	return part
}

// brackets adds any "[]" that follow to a copy of the type.
func (p *parser) brackets(t *Type) *Type {
	if p.kind != "[" {
		return t
	}
	array := *t
	for p.accept("[") {
		if p.kind != "]" {
			p.errorf(p.Span, "an array's type has empty brackets").Hint = "the size goes after new, as in int[] a = new int[5]"
		}
		p.expect("]")
		p.addDimension(&array)
	}
	return &array
}

func (p *parser) addDimension(t *Type) {
	if t.Dims++; t.Dims > maxDimensions {
		p.giveUp("this array has too many dimensions")
	}
}

func (p *parser) typeArgs() []*Type {
	if !p.accept("<") {
		return nil
	}
	p.enter()
	defer p.leave()
	args := separated(p, ",", func() *Type {
		if p.kind != "?" {
			return p.typ()
		}
		wildcard := &Type{Span: p.advance(), Keyword: "?"}
		if wildcard.Super = p.accept("super"); wildcard.Super || p.accept("extends") {
			wildcard.Bound = p.typ()
		}
		return wildcard
	})
	p.expect(">")
	return args
}

func (p *parser) typeParams() []TypeParam {
	if !p.accept("<") {
		return nil
	}
	params := separated(p, ",", func() TypeParam {
		param := TypeParam{Ident: p.ident()}
		if p.accept("extends") {
			param.Bounds = separated(p, "&", p.typ)
		}
		return param
	})
	if len(params) > maxTypeParams {
		p.complain(params[maxTypeParams].Span, "there can be at most %d type parameters", maxTypeParams)
		params = params[:maxTypeParams]
	}
	p.expect(">")
	return params
}

// skipType looks ahead for a type, and returns the distance to the token after it, or 0.
func (p *parser) skipType(ahead int) int {
	if isPrimitive(p.kindAt(ahead)) {
		ahead++
	} else if ahead = p.skipClassType(ahead); ahead == 0 {
		return 0
	}
	for p.kindAt(ahead) == "[" && p.kindAt(ahead+1) == "]" {
		ahead += 2
	}
	return ahead
}

func (p *parser) skipClassType(ahead int) int {
	for ; ; ahead++ {
		if t := p.peek(ahead); t.kind != identifier || p.textOf(t.Span) == Cursor {
			return 0
		}
		if ahead++; p.kindAt(ahead) == "<" {
			if ahead = p.skipTypeArgs(ahead); ahead == 0 {
				return 0
			}
		}
		if p.kindAt(ahead) != "." || p.kindAt(ahead+1) != identifier {
			return ahead
		}
	}
}

func (p *parser) skipTypeArgs(ahead int) int {
	for depth := 0; depth <= MaxNesting; ahead++ {
		switch kind := p.kindAt(ahead); kind {
		case "<":
			depth++
		case ">":
			if depth--; depth == 0 {
				return ahead + 1
			}
		case identifier, ",", ".", "?", "extends", "super", "[", "]":
		default:
			if !isPrimitive(kind) {
				return 0
			}
		}
	}
	return ahead // The parser proper refuses such depth.
}

// asType reads a dotted name, already parsed as an expression, as a type.
func (p *parser) asType(e Expr) *Type {
	t := AsType(e)
	if t == nil {
		p.errorf(e.Where(), "expected the name of a class")
		return &Type{Span: e.Where()}
	}
	return t
}

// AsType reads a dotted name as a type. It is nil for any other expression.
func AsType(e Expr) *Type {
	stack.Use(1)
	switch e := e.(type) {
	case *Ident:
		return &Type{Span: e.Span, Parts: []TypePart{{Ident: *e}}}
	case *Select:
		if t := AsType(e.X); t != nil {
			t.Parts, t.End = append(t.Parts, TypePart{Ident: e.Ident}), e.End
			return t
		}
	}
	return nil
}
