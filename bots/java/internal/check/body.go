package check

import (
	"slices"

	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// check checks the whole class: its shape, and the code of every member.
func (k *class) check() *typed.Class {
	stack.Use(2)
	s := k.body
	checked := &typed.Class{Span: k.At, Class: k.Class}
	k.validate()
	for _, name := range k.methodNames {
		for _, m := range k.Methods(name) {
			if k.methodOf[m].decl == nil {
				checked.Methods = append(checked.Methods, k.codeOf(k.methodOf[m]))
			}
		}
	}
	for _, member := range k.decl.Members {
		s.at = member.Where()
		k.validateMember(member)
		switch member := member.(type) {
		case *syntax.MethodDecl:
			if m := k.declared(member); m != nil && member.Body != nil {
				checked.Methods = append(checked.Methods, k.codeOf(m))
			}
		case *syntax.ClassDecl:
			if nested := k.memberByName[member.Name]; nested != nil && nested.At == member.Span {
				checked.Members = append(checked.Members, declarationOf(nested).check())
			}
		default:
			k.initializer(member)
		}
	}
	checked.Static, checked.Instance = k.initializersOf(true), k.initializersOf(false)
	k.checkConstructorCycles()
	return checked
}

// onDemand runs a check that a library class has put off, and returns its faults.
func (k *class) onDemand(check func()) error {
	c := k.body.checker
	before := len(c.report.List)
	check()
	return c.faults(c.report.List[before:])
}

func (k *class) Code(m *types.Method) (code *typed.Code, err error) {
	if declared := k.methodOf[m]; declared.decl == nil || declared.decl.Body != nil {
		err = k.onDemand(func() { code = k.codeOf(declared) })
	}
	return code, err
}

func (k *class) Initializers(isStatic bool) (stmts []typed.Stmt, err error) {
	err = k.onDemand(func() { stmts = k.initializersOf(isStatic) })
	return stmts, err
}

func (k *class) HasStaticInitializers() bool {
	return slices.ContainsFunc(k.decl.Members, func(member syntax.Member) bool { return k.initializes(member, true) })
}

// initializes reports whether a member has code to run when the class, or an instance, is initialised.
func (k *class) initializes(member syntax.Member, isStatic bool) bool {
	if block, ok := member.(*syntax.Initializer); ok {
		return block.Static == isStatic
	}
	f := k.fieldOf[member]
	return f != nil && f.HasInit && f.IsStatic() == isStatic && f.StaticConstant() == nil
}

func (k *class) initializersOf(isStatic bool) []typed.Stmt {
	var stmts []typed.Stmt
	for _, member := range k.decl.Members {
		if k.initializes(member, isStatic) {
			stmts = append(stmts, k.initializer(member))
		}
	}
	return stmts
}

func (k *class) initializer(member syntax.Member) typed.Stmt {
	if k.initializers[member] == nil {
		if block, ok := member.(*syntax.Initializer); ok {
			put(&k.initializers, member, typed.Stmt(k.initializerScope(block.Static, block.Start).block(block.Block)))
		} else if f := k.fieldOf[member]; f != nil && f.HasInit {
			put(&k.initializers, member, k.store(f.Field, f.initial()))
		}
	}
	return k.initializers[member]
}

func (k *class) codeOf(m *method) *typed.Code {
	if m.code != nil {
		return m.code
	}
	compact := m.decl != nil && m.decl.Compact
	s := m.scope.in(&code{method: m.Method, constructor: m.Name == types.Constructor, compact: compact})
	m.code = &typed.Code{Method: m.Method, Body: &typed.Block{Span: m.At, Close: m.At}}
	for i, t := range m.Params {
		param := &typed.Var{Span: m.At, Name: m.ParamNames[i], Type: t, Class: k.Class}
		if m.decl != nil && !compact {
			param = s.newVar(m.decl.Params[i], t)
		}
		if m.code.Params = append(m.code.Params, param); m.decl != nil {
			s = s.declare(param)
		}
	}
	body := syntax.Block{Span: m.At, Close: m.At}
	if m.decl != nil {
		body = *s.parsed(m.decl.Body)
	}
	if m.build != nil {
		m.build(s, m.code)
	}
	if m.Name == types.Constructor && m.code.Chain == nil {
		m.code.Chain, body.Stmts = s.chain(m, &body)
	}
	if m.decl != nil {
		m.code.Body = s.block(&body)
	}
	if compact {
		k.storeComponents(m.code)
	}
	return m.code
}

func (s *scope) parsed(block *syntax.Block) *syntax.Block {
	if !block.Skipped {
		return block
	}
	block, diagnostics := syntax.ParseBlock(s.report.Source, block)
	s.report.List = append(s.report.List, diagnostics...)
	return block
}

func isChainCall(e syntax.Expr) (*syntax.Call, bool) {
	call, ok := e.(*syntax.Call)
	return call, ok && (call.Name == "this" || call.Name == "super")
}

// chain checks a constructor's call of another, written or not, and returns the statements after it.
func (s *scope) chain(m *method, body *syntax.Block) (*typed.Call, []syntax.Stmt) {
	call, rest, written := &syntax.Call{Ident: syntax.Ident{Span: body.Span, Name: "super"}}, body.Stmts, false
	for i, stmt := range body.Stmts {
		if stmt, ok := stmt.(*syntax.ExprStmt); ok && !written {
			if explicit, ok := isChainCall(stmt.X); ok && i > 0 {
				return nil, rest // The mistake is the call's place, which is reported there.
			} else if ok {
				call, rest, written = explicit, rest[1:], true
			}
		}
	}
	k := s.class
	switch {
	case k.Super() == nil, s.isOrphan(k.Class):
		return nil, rest
	case call.Name == "this":
		return s.behind(beforeSuper).callConstructor(call, k.This(), written), rest
	case written && k.Kind != syntax.Class:
		s.errorf(call.Span, "the constructor of an enum or a record cannot call super")
	case k.Kind == syntax.Record && !k.isCanonical(m.Method):
		s.errorf(m.At, "another constructor of a record must start by calling this(...)")
	case k.Kind == syntax.Enum:
		base := typed.Invocation{Method: k.Super().Methods(types.Constructor)[0]}
		return &typed.Call{Node: node(call.Span, types.Void), Invocation: base, Super: true}, rest
	}
	return s.behind(beforeSuper).callConstructor(call, k.Parents()[0], written), rest
}

func (k *class) isCanonical(m *types.Method) bool {
	return slices.EqualFunc(m.Params, k.components(), func(t types.Type, f *types.Field) bool { return types.SameErasure(t, f.Type) })
}

func (s *scope) callConstructor(call *syntax.Call, of *types.Named, written bool) *typed.Call {
	chain := &typed.Call{Node: node(call.Span, types.Void), Super: call.Name == "super"}
	if call.X != nil {
		chain.Receiver = s.explicitOuter(s.value(call.X), of.Class)
	} else if chain.Super {
		chain.Receiver = s.outerInstance(call.Span, of.Class)
	}
	site := s.callSite(call.Ident, call.TypeArgs, call.Args)
	site.implicitSuper = !written
	s.settle(s.invoke(site, constructorsOf(of, false), func(inv typed.Invocation, _ types.Type) typed.Expr {
		chain.Invocation = inv
		return chain
	}))
	return chain
}

func (k *class) checkConstructorCycles() {
	constructors := k.Methods(types.Constructor)
	for _, start := range constructors {
		m := k.methodOf[start]
		for range constructors {
			if m.code == nil || m.code.Chain == nil || m.code.Chain.Super || m.code.Chain.Method == nil {
				break
			}
			if m = k.methodOf[m.code.Chain.Method]; m.Method == start {
				k.body.errorf(start.At, "this constructor calls itself through this(...)")
				return
			}
		}
	}
}
