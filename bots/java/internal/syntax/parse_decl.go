package syntax

import "slices"

func (p *parser) file(file *File) {
	if p.accept("package") {
		file.Package = separated(p, ".", p.ident)
		p.expect(";")
	}
	p.until(func() {
		switch {
		case p.accept(";"):
		case p.kind == "import":
			if len(file.Classes) > 0 {
				p.complain(p.Span, "imports go at the top of the file, before any class")
			}
			file.Imports = append(file.Imports, p.importDecl())
		case p.kind == "package":
			p.errorf(p.Span, "the package line must come first in the file, and only once")
		default:
			if mods := p.modifiers(); p.atClass() {
				file.Classes = append(file.Classes, p.class(mods))
			} else {
				p.misplaced(p.Span, "this is outside any class: a field or a method goes between its class's { and }")
			}
		}
	})
}

func (p *parser) importDecl() Import {
	p.advance()
	decl := Import{Static: p.accept("static"), Path: []Ident{p.ident()}}
	if p.kind != "." {
		p.missing(".")
	}
	for !decl.Star && p.accept(".") {
		if decl.Star = p.accept("*"); !decl.Star {
			decl.Path = append(decl.Path, p.ident())
		}
	}
	p.expect(";")
	return decl
}

func (p *parser) modifiers() Modifiers {
	mods := Modifiers{Doc: p.doc}
	for {
		word := p.kind
		switch {
		case word == "@" && p.kindAt(1) != "interface":
			mods.Annotations = append(mods.Annotations, p.annotation())
			continue
		case p.atSealed():
			if word = "sealed"; p.atWord("non") {
				word = "non-sealed"
				p.advance()
				p.advance()
			}
		}
		i := slices.Index(modifierWords, word)
		if i < 0 {
			return mods
		}
		if mods.Flags.Has(1 << i) {
			p.complain(p.Span, "%s is written twice", word)
		}
		mods.Flags |= 1 << i
		p.advance()
	}
}

func (p *parser) atSealed() bool {
	if p.atWord("non") {
		return p.kindAt(1) == "-" && p.textOf(p.peek(2).Span) == "sealed"
	}
	return p.atWord("sealed") && keywords[p.kindAt(1)] && p.kindAt(1) != "instanceof"
}

// annotation keeps the name and drops the arguments, which have no effect.
func (p *parser) annotation() *Type {
	p.advance()
	name := &Type{Span: p.Span}
	for _, part := range separated(p, ".", p.ident) {
		name.Parts = append(name.Parts, TypePart{Ident: part})
	}
	if p.kind == "(" {
		p.skipBalanced("(", ")")
	}
	return name
}

func (p *parser) skipBalanced(open, closer string) {
	p.expect(open)
	for depth := 1; p.kind != endOfFile; p.advance() {
		if p.kind == open {
			depth++
		} else if p.kind == closer {
			if depth--; depth == 0 {
				break
			}
		}
	}
	p.expect(closer)
}

func (p *parser) atClass() bool {
	switch p.kind {
	case "class", "interface", "enum":
		return true
	case "@":
		return p.kindAt(1) == "interface"
	}
	return p.atWord("record") && p.kindAt(1) == identifier && (p.kindAt(2) == "(" || p.kindAt(2) == "<" || p.kindAt(2) == "{")
}

func (p *parser) class(mods Modifiers) *ClassDecl {
	isAnnotation := p.accept("@")
	decl := &ClassDecl{Modifiers: mods, Kind: ClassKind(p.textOf(p.advance()))}
	decl.Ident = p.ident()
	if isAnnotation {
		p.skipBalanced("{", "}")
		return decl
	}
	if decl.Kind != Enum {
		decl.TypeParams = p.typeParams()
	}
	if decl.Kind == Record {
		decl.Components, decl.Varargs = p.params()
	}
	if decl.Kind == Class && p.accept("extends") {
		if decl.Extends = p.typ(); p.kind == "," {
			p.errorf(p.Span, "a class can extend only one class").Hint = "interfaces go after implements"
		}
	}
	if decl.Kind == Interface && p.accept("extends") || decl.Kind != Interface && p.accept("implements") {
		decl.Implements = separated(p, ",", p.typ)
	}
	if p.atWord("permits") {
		p.advance()
		decl.Permits = separated(p, ",", p.typ)
	}
	p.classBody(decl)
	return decl
}

func (p *parser) classBody(decl *ClassDecl) {
	p.enter()
	defer p.leave()
	if p.kind != "{" {
		p.missing("{")
		p.until(func() {}, "{", ";", "}")
	}
	p.accept("{")
	if decl.Kind == Enum {
		p.enumConstants(decl)
	}
	p.until(func() { p.member(decl) }, "}")
	p.expect("}")
}

func (p *parser) anonymousBody() *ClassDecl {
	if p.kind != "{" {
		return nil
	}
	decl := &ClassDecl{Ident: Ident{Span: p.Span}, Kind: Class}
	p.classBody(decl)
	return decl
}

func (p *parser) enumConstants(decl *ClassDecl) {
	if p.kindAt(1) == "}" || p.kindAt(1) == ";" {
		p.accept(",")
	}
	for p.kind == identifier || p.kind == "@" {
		constant := &EnumConstant{Modifiers: p.modifiers(), Ident: p.ident()}
		if p.kind == "(" {
			constant.Args = p.args()
		}
		constant.Body = p.anonymousBody()
		decl.Members = append(decl.Members, constant)
		if !p.accept(",") {
			break
		}
	}
	if p.kind != "}" && !p.accept(";") {
		p.errorf(p.afterPrevious(), "an enum's constants have commas between them, and a ; after the last")
	}
}

func (p *parser) member(class *ClassDecl) {
	p.unmute()
	if p.accept(";") {
		return
	}
	mods := p.modifiers()
	switch {
	case p.kind == "{":
		class.Members = append(class.Members, &Initializer{Block: p.block(), Static: mods.Flags.Has(Static)})
	case p.atClass():
		class.Members = append(class.Members, p.class(mods))
	case p.kind == "import":
		p.errorf(p.Span, "imports go at the top of the file, before any class")
	case p.kind != identifier && p.kind != "<" && !isPrimitive(p.kind):
		p.misplaced(p.Span, "a statement must be inside a method; expected a field or a method here")
	default:
		class.Members = append(class.Members, p.fieldsOrMethod(class, mods)...)
	}
}

func (p *parser) fieldsOrMethod(class *ClassDecl, mods Modifiers) []Member {
	method := &MethodDecl{Modifiers: mods, TypeParams: p.typeParams()}
	method.Compact = class.Kind == Record && p.atWord(class.Name) && p.kindAt(1) == "{"
	if method.Compact || p.kind == identifier && p.kindAt(1) == "(" {
		if method.Ident = p.ident(); method.Name != class.Name {
			p.complain(method.Span, "the method %s needs a return type", method.Name).Hint =
				"write void if it returns nothing; a constructor has exactly its class's name"
		}
		return []Member{p.method(method)}
	}
	typ := p.typ()
	if p.kind != identifier && !keywords[p.kind] && len(typ.Parts) > 0 {
		p.misplaced(typ.Span, "a statement must be inside a method; a field needs a type and a name")
	}
	name := p.ident()
	if p.kind == "(" {
		method.Result, method.Ident = typ, name
		return []Member{p.method(method)}
	}
	if p.kind == "{" || typ.Keyword == "void" || method.TypeParams != nil {
		p.errorf(p.afterPrevious(), "a method needs ( ) after its name").Hint = p.foreignHint()
	}
	var fields []Member
	for _, field := range p.declarators(mods, typ, name) {
		fields = append(fields, field)
	}
	p.expect(";")
	return fields
}

func (p *parser) method(method *MethodDecl) *MethodDecl {
	if !method.Compact {
		method.Params, method.Varargs = p.params()
	}
	if method.Result != nil {
		method.Result = p.brackets(method.Result)
	}
	if p.accept("throws") {
		method.Throws = separated(p, ",", p.typ)
	}
	switch {
	case p.kind == "{" && p.outline:
		method.Body = &Block{Span: p.Span, Skipped: true}
		p.tokens = p.tokens[:p.index+1]
		p.lexer.skipBraces(int(p.Start))
		p.advance()
	case p.kind == "{":
		method.Body = p.block()
	case !p.accept(";"):
		p.errorf(p.afterPrevious(), "expected { to open the method's body before %s", p.describe())
	}
	return method
}

func (p *parser) params() (params []*VarDecl, varargs bool) {
	p.expect("(")
	if p.accept(")") {
		return nil, false
	}
	params = separated(p, ",", func() *VarDecl {
		if varargs {
			p.complain(p.Span, "a ... parameter must be the last one")
		}
		param := &VarDecl{Modifiers: p.modifiers(), Type: p.typ()}
		if varargs = p.accept("..."); varargs {
			param.Type.Dims++
		}
		if p.kind == "," || p.kind == ")" {
			p.errorf(p.afterPrevious(), "each parameter needs both a type and a name")
		}
		param.Ident = p.ident()
		param.Type = p.brackets(param.Type)
		return param
	})
	p.expect(")")
	return params, varargs
}

// declarators reads the rest of "int a = 1, b[]", given the type and the first name.
func (p *parser) declarators(mods Modifiers, typ *Type, name Ident) []*VarDecl {
	var vars []*VarDecl
	for {
		decl := &VarDecl{Ident: name, Modifiers: mods, Type: p.brackets(typ)}
		if p.accept("=") {
			decl.Init = p.initializer()
		}
		if vars = append(vars, decl); !p.accept(",") {
			return vars
		}
		if name = p.ident(); typ.IsVar() {
			p.complain(name.Span, "var declares one variable at a time")
		}
	}
}
