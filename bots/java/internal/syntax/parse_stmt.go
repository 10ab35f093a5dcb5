package syntax

import "strings"

func (p *parser) block() *Block {
	block := &Block{Span: p.Span}
	if !p.accept("{") {
		p.missing("{")
		return block
	}
	block.Stmts = p.statements("}")
	block.Close = p.expect("}")
	return block
}

func (p *parser) statements(closers ...string) []Stmt {
	var stmts []Stmt
	p.until(func() { stmts = append(stmts, p.statement()) }, closers...)
	return stmts
}

// body reads the statement that an if or a loop governs. Its braces are not a further level of nesting.
func (p *parser) body() Stmt {
	if p.kind == "{" {
		return p.block()
	}
	stmt := p.statement()
	switch stmt.(type) {
	case *Locals, *ClassDecl:
		p.complain(stmt.Where(), "a declaration cannot be the whole body of an if or a loop").Hint = "put it in braces"
	}
	return stmt
}

func (p *parser) statement() Stmt {
	p.enter()
	defer p.leave()
	switch p.kind {
	case "{":
		return p.block()
	case ";":
		return &Block{Span: p.advance()}
	case "if":
		return p.ifStmt()
	case "while":
		return &Loop{Span: p.advance(), Cond: p.condition(), Body: p.body()}
	case "do":
		return p.doStmt()
	case "for":
		return p.forStmt()
	case "switch":
		return p.switchBlock(false)
	case "try":
		return p.tryStmt()
	case "synchronized":
		return &Synchronized{Span: p.advance(), X: p.condition(), Body: p.block()}
	case "else", "catch", "finally", "case", "default", "public", "private", "protected", "static", "import":
		return p.strayKeyword()
	}
	if p.kind == identifier && p.kindAt(1) == ":" {
		label := p.ident()
		p.advance()
		return &Labeled{Ident: label, Body: p.body()}
	}
	stmt := p.simpleStatement()
	if _, isClass := stmt.(*ClassDecl); !isClass {
		p.expect(";")
	}
	return stmt
}

func (p *parser) strayKeyword() Stmt {
	switch p.kind {
	case "else":
		p.errorf(p.Span, "this else has no if").Hint = "look for a ; right after the if's condition, or for missing braces around its statements"
	case "catch", "finally":
		p.misplaced(p.Span, "this "+p.kind+" has no try")
	case "case", "default":
		p.misplaced(p.Span, "this "+p.kind+" is not directly inside a switch")
	default:
		p.misplaced(p.Span, p.kind+" cannot be used inside a method")
	}
	return &Block{Span: p.advance()}
}

// simpleStatement reads a statement up to its semicolon, or a class.
func (p *parser) simpleStatement() Stmt {
	switch p.kind {
	case "return":
		stmt := &Return{Span: p.advance()}
		if p.kind != ";" {
			stmt.X = p.expr()
		}
		return stmt
	case "break", "continue":
		stmt := &Jump{Continue: p.kind == "continue"}
		if stmt.Span = p.advance(); p.kind == identifier {
			stmt.Label = p.ident().Name
		}
		return stmt
	case "throw":
		return &Throw{Span: p.advance(), X: p.expr()}
	case "assert":
		stmt := &Assert{Span: p.advance(), Cond: p.expr()}
		if p.accept(":") {
			stmt.Message = p.expr()
		}
		return stmt
	}
	if p.atYield() {
		return &Yield{Span: p.advance(), X: p.expr()}
	}
	if p.kind == "abstract" || p.kind == "strictfp" || p.atClass() || p.atLocals() {
		mods := p.modifiers()
		if p.atClass() {
			return p.class(mods)
		}
		return p.locals(mods)
	}
	return p.exprStmt()
}

func (p *parser) atYield() bool {
	if !p.atWord("yield") {
		return false
	}
	switch next := p.kindAt(1); next {
	case "++", "--":
		return p.kindAt(2) != ";"
	default:
		return next != "." && next != "[" && next[len(next)-1] != '='
	}
}

func (p *parser) atLocals() bool {
	if p.kind == "final" || p.kind == "@" {
		return true
	}
	end := p.skipType(0)
	if end == 0 {
		return false
	}
	next := p.kindAt(end)
	surelyType := isPrimitive(p.kind) || p.kindAt(end-1) == "]"
	return next == identifier || surelyType && next != "." && next != "::" ||
		keywords[next] && p.kindAt(end+1) == "="
}

func (p *parser) locals(mods Modifiers) *Locals {
	typ := p.typ()
	name := p.ident()
	if p.kind == "(" {
		p.misplaced(p.Span, "a method cannot be declared inside another method")
	}
	return &Locals{Span: name.Span, Vars: p.declarators(mods, typ, name)}
}

func (p *parser) exprStmt() Stmt {
	x := p.expr()
	if !IsStatement(x) && !p.muted {
		d := p.errorf(x.Where(), "this is not a statement: its value is not used")
		switch x := x.(type) {
		case *Binary:
			if d.Hint = "to keep the result, assign it to a variable"; x.Op == "==" {
				d.Hint = "== compares; to assign, write ="
			}
		case *Select:
			if d.Hint = "to call a method, write " + x.Name + "()"; x.Name == strings.ToUpper(x.Name) {
				d.Hint = "to answer with it, write return before it"
			}
		case *Paren:
			if p.kind == "{" {
				d.Hint = "a condition needs if before it; after else, write else if"
			}
		default:
			d.Hint = p.foreignHint()
		}
	}
	return &ExprStmt{Span: x.Where(), X: x}
}

func (p *parser) condition() Expr {
	if p.kind != "(" {
		p.errorf(p.afterPrevious(), "a condition goes in parentheses: expected ( before %s", p.describe())
	}
	p.accept("(")
	x := p.expr()
	p.expect(")")
	return x
}

// ifStmt reads a chain of else-ifs in a loop, since it is not nesting to its author.
func (p *parser) ifStmt() Stmt {
	defer func(height int) { p.height = height }(p.height)
	first := &If{Span: p.advance(), Cond: p.condition(), Then: p.body()}
	for last := first; p.accept("else"); {
		if p.kind != "if" {
			last.Else = p.body()
			break
		}
		p.climb(operatorWeight)
		next := &If{Span: p.advance(), Cond: p.condition(), Then: p.body()}
		last.Else, last = next, next
	}
	return first
}

func (p *parser) doStmt() Stmt {
	loop := &Loop{Span: p.advance(), BodyFirst: true, Body: p.body()}
	p.expect("while")
	loop.Cond = p.condition()
	p.expect(";")
	return loop
}

func (p *parser) forStmt() Stmt {
	loop := &Loop{Span: p.advance()}
	p.expect("(")
	switch {
	case p.atLocals():
		locals := p.locals(p.modifiers())
		if first := locals.Vars[0]; len(locals.Vars) == 1 && first.Init == nil && p.accept(":") {
			each := &ForEach{Span: loop.Span, Var: first, X: p.expr()}
			p.expect(")")
			each.Body = p.body()
			return each
		}
		loop.Init = []Stmt{locals}
	case p.kind == identifier && p.kindAt(1) == ":":
		p.errorf(p.Span, "the loop's variable needs a type").Hint = "write for (var " + p.describe() + " : ...)"
	case p.kind != ";":
		loop.Init = separated(p, ",", p.exprStmt)
	}
	if p.kind != ";" && p.foreignHint() == "" {
		p.errorf(p.afterPrevious(), "expected ; before %s", p.describe()).Hint = "a for has a ; between its three parts, as in for (int i = 0; i < n; i++)"
	}
	if p.expect(";"); p.kind != ";" {
		loop.Cond = p.expr()
	}
	if p.expect(";"); p.kind != ")" {
		loop.Post = separated(p, ",", p.exprStmt)
	}
	p.expect(")")
	loop.Body = p.body()
	return loop
}

func (p *parser) switchBlock(isExpr bool) *Switch {
	s := &Switch{Span: p.advance(), X: p.condition()}
	p.expect("{")
	p.until(func() {
		if p.kind != "case" && p.kind != "default" {
			p.misplaced(p.Span, "expected case or default")
			return
		}
		c := p.caseLabel()
		arrow := p.accept("->")
		if len(s.Cases) > 0 && arrow != s.Arrows {
			p.complain(c.Span, "a switch uses either : or -> for all of its cases")
		}
		if s.Cases, s.Arrows = append(s.Cases, c), arrow; arrow {
			c.Body = []Stmt{p.arrowBody(isExpr)}
			return
		}
		p.expect(":")
		c.Body = p.statements("case", "default", "}")
	}, "}")
	s.Close = p.expect("}")
	return s
}

func (p *parser) caseLabel() *Case {
	c := &Case{Span: p.Span}
	if p.accept("default") {
		return c
	}
	p.advance()
	if end := p.skipType(0); end > 0 && p.kindAt(end) == identifier {
		p.errorf(p.Span, "a type pattern in a case is not part of Java 17").Hint = "use if and instanceof"
	}
	c.Values = separated(p, ",", func() Expr { return p.conditional(false) })
	return c
}

func (p *parser) arrowBody(isExpr bool) Stmt {
	if p.kind == "{" || p.kind == "throw" {
		return p.statement()
	}
	if !isExpr {
		stmt := p.statement()
		if _, ok := stmt.(*ExprStmt); !ok {
			p.complain(stmt.Where(), "after -> comes an expression, a throw or a block").Hint = "put the statement in braces"
		}
		return stmt
	}
	x := p.expr()
	p.expect(";")
	return &Yield{Span: x.Where(), X: x}
}

func (p *parser) tryStmt() Stmt {
	try := &Try{Span: p.advance()}
	if p.accept("(") {
		for more := true; more; more = p.accept(";") && p.kind != ")" {
			try.Resources = append(try.Resources, p.resource())
		}
		p.expect(")")
	}
	try.Body = p.block()
	for p.kind == "catch" {
		catch := &Catch{Span: p.advance()}
		p.expect("(")
		catch.Var = &VarDecl{Modifiers: p.modifiers()}
		catch.Types = separated(p, "|", p.typ)
		catch.Var.Ident = p.ident()
		p.expect(")")
		catch.Body = p.block()
		try.Catches = append(try.Catches, catch)
	}
	if p.accept("finally") {
		try.Finally = p.block()
	} else if try.Catches == nil && try.Resources == nil {
		p.misplaced(try.Span, "this try needs a catch or a finally")
	}
	return try
}

func (p *parser) resource() Expr {
	if !p.atLocals() {
		return p.expr()
	}
	decl := &VarDecl{Modifiers: p.modifiers(), Type: p.typ(), Ident: p.ident()}
	p.expect("=")
	decl.Init = p.expr()
	return decl
}
