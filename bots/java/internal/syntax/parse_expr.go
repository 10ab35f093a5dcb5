package syntax

import "strings"

func precedence(op string) int {
	switch op {
	case "||":
		return 1
	case "&&":
		return 2
	case "|":
		return 3
	case "^":
		return 4
	case "&":
		return 5
	case "==", "!=":
		return 6
	case "<", ">", "<=", ">=", "instanceof":
		return 7
	case "<<", ">>", ">>>":
		return 8
	case "+", "-":
		return 9
	case "*", "/", "%":
		return 10
	}
	return 0
}

// operator returns the operator here and how many tokens make it, joining a ">" to its neighbours.
func (p *parser) operator() (op string, tokens int) {
	if p.kind != ">" {
		return p.kind, 1
	}
	end := p.End
	for tokens = 1; p.peek(tokens).Start == end && p.kindAt(tokens-1) == ">"; tokens++ {
		if next := p.kindAt(tokens); next != "=" && (next != ">" || tokens == 3) {
			break
		}
		end++
	}
	return p.textOf(Span{p.Start, end}), tokens
}

func (p *parser) take(tokens int) Span {
	at := p.Span
	for range tokens {
		at.End = p.advance().End
	}
	return at
}

func (p *parser) initializer() Expr {
	if p.kind == "{" {
		return p.arrayInit()
	}
	return p.expr()
}

func (p *parser) arrayInit() *ArrayInit {
	p.enter()
	defer p.leave()
	init := &ArrayInit{Span: p.advance()}
	if p.kind == "," && p.kindAt(1) == "}" {
		p.advance()
	}
	for p.kind != "}" {
		if init.Elems = append(init.Elems, p.initializer()); !p.accept(",") {
			break
		}
	}
	p.expect("}")
	return init
}

func (p *parser) expr() Expr {
	p.enter()
	defer p.leave()
	x := p.conditional(true)
	op, tokens := p.operator()
	if op, ok := strings.CutSuffix(op, "="); ok {
		return &Assign{Span: p.take(tokens), Op: op, Target: x, Value: p.expr()}
	}
	return x
}

func (p *parser) conditional(allowLambda bool) Expr {
	x := p.binary(1, allowLambda)
	if p.kind != "?" {
		return x
	}
	e := &Conditional{Span: p.advance(), Cond: x, Then: p.expr()}
	p.expect(":")
	p.climb(selectorWeight)
	e.Else = p.conditional(allowLambda)
	p.height -= selectorWeight
	return e
}

// binary reads operators of at least the given precedence. In a case label, "A ->" is not a lambda.
func (p *parser) binary(least int, allowLambda bool) Expr {
	if allowLambda && p.atLambda() {
		return p.lambda()
	}
	defer p.endChain(p.startChain())
	x := p.unary()
	for {
		op, tokens := p.operator()
		level := precedence(op)
		if level < least {
			return x
		}
		if at := p.take(tokens); op == "instanceof" {
			x = p.instanceOf(at, x)
		} else {
			x = &Binary{Span: at, Op: op, X: x, Y: p.binary(level+1, false)}
		}
		p.link(operatorWeight)
	}
}

func (p *parser) instanceOf(at Span, x Expr) Expr {
	mods := p.modifiers()
	test := &InstanceOf{Span: at, X: x, Type: p.typ()}
	if p.kind == identifier {
		test.Binding = &VarDecl{Ident: p.ident(), Modifiers: mods, Type: test.Type}
	}
	return test
}

func (p *parser) unary() Expr {
	switch op := p.kind; op {
	case "+", "-", "!", "~", "++", "--":
		p.enter()
		defer p.leave()
		at := p.advance()
		if op == "-" && p.kind == literal {
			p.lit.needsMinus = false
		}
		return &Unary{Span: at, Op: op, X: p.unary()}
	case "(":
		if p.atCast() {
			return p.cast()
		}
	}
	return p.postfix()
}

func (p *parser) atCast() bool {
	end := p.skipType(1)
	for end > 0 && p.kindAt(end) == "&" {
		end = p.skipType(end + 1)
	}
	if end == 0 || p.kindAt(end) != ")" {
		return false
	}
	switch next := p.kindAt(end + 1); next {
	case identifier, literal, "(", "!", "~", "this", "super", "new", "switch", "true", "false", "null":
		return true
	default:
		return isPrimitive(p.kindAt(1)) || isPrimitive(next)
	}
}

func (p *parser) cast() Expr {
	p.enter()
	defer p.leave()
	cast := &Cast{Span: p.advance(), Types: separated(p, "&", p.typ)}
	if cast.End = p.expect(")").End; p.atLambda() {
		cast.X = p.lambda()
	} else {
		cast.X = p.unary()
	}
	return cast
}

func (p *parser) atLambda() bool {
	if p.kind != "(" {
		return p.kind == identifier && p.kindAt(1) == "->"
	}
	switch p.kindAt(1) {
	case ")":
		return p.kindAt(2) == "->"
	case "final", "@":
		return true
	}
	ahead := 1
	for p.kindAt(ahead) == identifier && p.kindAt(ahead+1) == "," {
		ahead += 2
	}
	if p.kindAt(ahead) == identifier && p.kindAt(ahead+1) == ")" {
		return p.kindAt(ahead+2) == "->"
	}
	end := p.skipType(1)
	return end > 0 && (p.kindAt(end) == "..." || p.kindAt(end) == identifier && strings.Contains(",)[", p.kindAt(end+1)))
}

func (p *parser) lambda() Expr {
	lambda := &Lambda{}
	untyped := func() *VarDecl { return &VarDecl{Ident: p.ident()} }
	switch {
	case p.kind == identifier:
		lambda.Params = []*VarDecl{untyped()}
	case p.kindAt(1) == identifier && (p.kindAt(2) == "," || p.kindAt(2) == ")"):
		p.advance()
		lambda.Params = separated(p, ",", untyped)
		p.expect(")")
	default:
		lambda.Params, _ = p.params()
	}
	if lambda.Span = p.expect("->"); p.kind == "{" {
		lambda.Block = p.block()
	} else {
		lambda.Value = p.expr()
	}
	return lambda
}

func (p *parser) postfix() Expr {
	defer p.endChain(p.startChain())
	x := p.primary()
	for {
		switch op := p.kind; op {
		case ".":
			p.advance()
			x = p.selector(x)
		case "[":
			x = &Index{Span: p.advance(), X: x, Index: p.expr()}
			p.expect("]")
		case "++", "--":
			x = &Unary{Span: p.advance(), Op: op, X: x, Postfix: true}
		case "::":
			x = p.methodRef(x)
		default:
			return x
		}
		p.link(selectorWeight)
	}
}

func (p *parser) selector(x Expr) Expr {
	switch kind := p.kind; {
	case kind == "new":
		return p.creation(x)
	case kind == "class":
		return &ClassLiteral{Span: p.advance(), Type: p.asType(x)}
	case kind == "super" && p.kindAt(1) == "(":
		return &Call{Ident: Ident{p.advance(), kind}, X: x, Args: p.args()}
	case kind == "this", kind == "super":
		return p.this(p.asType(x))
	}
	typeArgs := p.typeArgs()
	name := p.ident()
	if p.kind == "(" || typeArgs != nil {
		return &Call{Ident: name, X: x, TypeArgs: typeArgs, Args: p.args()}
	}
	return &Select{Ident: name, X: x}
}

func (p *parser) this(qualifier *Type) Expr {
	e := &This{Super: p.kind == "super", Qualifier: qualifier}
	if e.Span = p.advance(); e.Super && p.kind != "." && p.kind != "::" {
		p.missing(".")
	}
	return e
}

func (p *parser) methodRef(x Expr) Expr {
	p.advance()
	ref := &MethodRef{X: x, TypeArgs: p.typeArgs()}
	if p.kind == "new" {
		ref.Ident = Ident{p.advance(), "new"}
	} else {
		ref.Ident = p.ident()
	}
	if p.kind == "(" {
		p.errorf(p.Span, "a method reference has no ( ) after the name")
	}
	return ref
}

func (p *parser) args() []Expr {
	p.expect("(")
	if p.accept(")") {
		return nil
	}
	args := separated(p, ",", p.expr)
	p.expect(")")
	return args
}

func (p *parser) primary() Expr {
	switch kind := p.kind; kind {
	case literal:
		lit := p.lit
		if p.advance(); lit.needsMinus && !p.muted {
			outOfRange(&p.report, lit.Span, lit.Type)
		}
		return lit
	case "true":
		return &Literal{Span: p.advance(), Type: "boolean", Int: 1}
	case "false":
		return &Literal{Span: p.advance(), Type: "boolean"}
	case "null":
		return &Literal{Span: p.advance(), Type: kind}
	case "(":
		paren := &Paren{Span: p.advance(), X: p.expr()}
		p.expect(")")
		return paren
	case "this", "super":
		if p.kindAt(1) == "(" {
			return &Call{Ident: Ident{p.advance(), kind}, Args: p.args()}
		}
		return p.this(nil)
	case "new":
		return p.creation(nil)
	case "switch":
		return p.switchBlock(true)
	case identifier:
		return p.name()
	}
	if isPrimitive(p.kind) {
		return p.typeInExpr()
	}
	return p.noValue()
}

func (p *parser) noValue() Expr {
	d := p.errorf(p.Span, "expected a value before %s", p.describe())
	switch before := p.kindAt(-min(1, p.index)); {
	case p.kind == "{":
		d.Hint = "outside a declaration, an array needs new, as in new int[] {1, 2}"
	case p.kind == "[":
		d.Hint = "an array's elements go in braces, as in {1, 2}"
	case before == "=" && (p.kind == "<" || p.kind == ">"):
		d.Hint = "the comparisons are <= and >=, and a lambda's arrow is ->"
	case before == "*" && p.kind == "*":
		d.Hint = "for a power, use Math.pow"
	case precedence(before) > 0 && precedence(p.kind) > 0:
		d.Hint = "each side of an operator needs a whole value, as in x > 1 && x < 5"
	}
	return &BadExpr{p.Span}
}

func (p *parser) name() Expr {
	if next := p.kindAt(1); next == "<" || next == "[" || next == "." {
		end := p.skipType(0)
		if last := p.kindAt(max(0, end-1)); last == "]" || last == ">" && p.kindAt(end) == "::" {
			return p.typeInExpr()
		}
	}
	name := p.ident()
	if p.kind == "(" {
		return &Call{Ident: name, Args: p.args()}
	}
	return &name
}

// typeInExpr reads the type that starts int.class or int[]::new.
func (p *parser) typeInExpr() Expr {
	t := p.typ()
	if p.kind == "::" {
		return &TypeExpr{t}
	}
	if p.kind == "." && p.kindAt(1) == "class" {
		return &ClassLiteral{Span: p.take(2), Type: t}
	}
	d := p.errorf(t.Span, "expected a value here, but this is a type")
	switch p.kind {
	case identifier:
		d.Hint = "leave the type out: it is written only where a variable is declared"
	case "(":
		d.Hint = "a cast has the type in parentheses, as in (int) x"
	}
	return &BadExpr{t.Span}
}

func (p *parser) creation(outer Expr) Expr {
	at := p.advance()
	t := p.elementType()
	if p.kind == "[" || t.Keyword != "" {
		return p.newArray(at, t)
	}
	e := &New{Span: at, Outer: outer, Type: t}
	if p.kind != "(" {
		p.errorf(p.afterPrevious(), "new needs ( ) after the class's name")
		return e
	}
	e.Args = p.args()
	e.Body = p.anonymousBody()
	return e
}

func (p *parser) newArray(at Span, t *Type) Expr {
	e := &NewArray{Span: at, Type: t}
	if p.kind != "[" {
		p.missing("[")
		return &BadExpr{at}
	}
	for p.kind == "[" && p.kindAt(1) != "]" {
		p.advance()
		e.Lengths = append(e.Lengths, p.expr())
		p.expect("]")
		p.addDimension(t)
	}
	if e.Type = p.brackets(t); p.kind == "{" {
		if e.Lengths != nil {
			p.complain(p.Span, "an array is given either a size or its elements, not both").Hint = "leave the brackets empty"
		}
		e.Init = p.arrayInit()
	} else if e.Lengths == nil {
		p.complain(p.previous(), "a new array needs a size, or its elements in braces")
	}
	return e
}
