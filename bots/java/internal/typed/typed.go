// Package typed is the tree that the checker makes of a method's body, for flow
// analysis and lowering: every name is bound and every expression has a type.
// Boxing, widening and erasure's casts are still implicit.
package typed

import (
	"slices"

	"botarena/bots/java/internal/constant"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/types"
)

// Definition is the code of a class. Every types.Declaration is one.
type Definition interface {
	// Code returns the body of one of the class's methods, or nil if it has none.
	Code(m *types.Method) (*Code, error)

	// Initializers returns the field initialisers and initialiser blocks, in order.
	Initializers(static bool) ([]Stmt, error)
	HasStaticInitializers() bool

	// Captures lists the enclosing methods' variables that the class's instances keep.
	Captures() []*Var
	Line(at syntax.Span) int
}

// DefinitionOf returns a class's code.
func DefinitionOf(c *types.Class) Definition { return c.Declaration.(Definition) }

// Code is the body of a method or constructor.
type Code struct {
	Method *types.Method
	Params []*Var
	Chain  *Call // a constructor's call of this or super; nil only in Object
	Body   *Block

	Epilogue []Stmt // sets a record's fields, after the body of its constructor
}

// Var is a local variable or a parameter.
type Var struct {
	syntax.Span
	Name     string
	Type     types.Type
	Class    *types.Class // the class whose code declares it
	Final    bool
	HasInit  bool
	Constant *constant.Value
}

// Expr is an expression.
type Expr interface {
	Where() syntax.Span
	Type() types.Type
}

// Node is the place and type of an expression.
type Node struct {
	syntax.Span
	T types.Type
}

// Type returns the expression's type.
func (n *Node) Type() types.Type { return n.T }

// Invocation is what a call and a creation have in common.
type Invocation struct {
	Method *types.Method
	Args   []Expr // with variable arguments already in an ArrayInit
	Throws []types.Type
}

type (
	// Bad stands for an expression whose mistake has been reported.
	Bad struct{ Node }

	// Const is a compile-time constant, or null if Value is nil.
	Const struct {
		Node
		Value *constant.Value
	}

	// Local is a use of a variable.
	Local struct {
		Node
		Var *Var
	}

	// Field is a use of a field. The Object of a static one is nil, or is evaluated and dropped.
	Field struct {
		Node
		Object Expr
		Field  *types.Field
		Simple bool // written as name or this.name
	}

	// This is the instance of Class, which is the current class or one around it.
	This struct {
		Node
		Class *types.Class
	}

	// ClassLiteral is Of.class.
	ClassLiteral struct {
		Node
		Of types.Type
	}

	// Index is an array's element.
	Index struct {
		Node
		Array, Index Expr
	}

	// Length is an array's length.
	Length struct {
		Node
		Array Expr
	}

	// Call calls a method. In a Code's Chain, Receiver is the superclass's enclosing instance, if it has one.
	Call struct {
		Node
		Invocation
		Receiver Expr
		Super    bool
	}

	// New creates an instance of Method.Owner.
	New struct {
		Node
		Invocation
		Outer    Expr         // the enclosing instance, if the class has one
		Constant *types.Field // the enum constant that it creates, if any
		Body     *Class       // of an anonymous class
	}

	// NewArray creates an array of the given lengths.
	NewArray struct {
		Node
		Lengths []Expr
	}

	// ArrayInit creates an array of the given elements.
	ArrayInit struct {
		Node
		Elems []Expr
	}

	// Unary is +, -, ~ or !.
	Unary struct {
		Node
		Op string
		X  Expr
	}

	// Binary converts both operands to Operand, except the distance of a shift.
	Binary struct {
		Node
		Op      string
		Operand types.Type
		X, Y    Expr
	}

	// Concat joins strings.
	Concat struct {
		Node
		Parts []Expr
	}

	// Assign is a plain assignment.
	Assign struct {
		Node
		Target, Value Expr
	}

	// Update is a compound assignment, ++ or --, done in the type Operand.
	Update struct {
		Node
		Op            string
		Operand       types.Type
		Target, Value Expr
		Postfix       bool
	}

	// Conditional is Cond ? Then : Else.
	Conditional struct {
		Node
		Cond, Then, Else Expr
	}

	// Cast converts X to the node's type.
	Cast struct {
		Node
		X Expr
	}

	// InstanceOf has a nil Binding if it declares no variable.
	InstanceOf struct {
		Node
		X       Expr
		Of      types.Type
		Binding *Var
	}

	// Lambda is a lambda, or a method reference written out as one.
	Lambda struct {
		Node
		Method *types.Method // the one that it implements
		Params []*Var
		Result types.Type
		Throws []types.Type
		Body   *Block

		// InfersThrows is set if the call around it passes on whatever its body throws.
		InfersThrows bool

		Number    int // among those of its class
		Reference bool
		Bound     *Declare // a method reference's receiver, evaluated at once
	}

	// SwitchExpr is a switch whose cases end in a Yield.
	SwitchExpr struct {
		Node
		Switch *Switch
	}
)

// Stmt is a statement.
type Stmt interface{ Where() syntax.Span }

type (
	// Block is a list of statements.
	Block struct {
		syntax.Span
		Stmts []Stmt
		Close syntax.Span
	}

	// Declare declares a variable. Init may be nil.
	Declare struct {
		syntax.Span
		Var  *Var
		Init Expr
	}

	// Class declares a class, with all its code.
	Class struct {
		syntax.Span
		Class            *types.Class
		Static, Instance []Stmt // the initialisers
		Methods          []*Code
		Members          []*Class
	}

	// Eval evaluates an expression.
	Eval struct {
		syntax.Span
		X Expr
	}

	// If has a nil Else if there is none.
	If struct {
		syntax.Span
		Cond       Expr
		Then, Else Stmt
	}

	// Loop is a while, do or for statement. Cond may be nil.
	Loop struct {
		syntax.Span
		Init      []Stmt
		Cond      Expr
		Post      []Stmt
		Body      Stmt
		BodyFirst bool
	}

	// ForEach loops over an array or an Iterable of Elem.
	ForEach struct {
		syntax.Span
		Var  *Var
		X    Expr
		Elem types.Type
		Body Stmt
	}

	// Switch selects on a number, a string or an enum.
	Switch struct {
		syntax.Span
		X      Expr
		Cases  []*Case
		Arrows bool
		Close  syntax.Span
	}

	// Labeled is a statement that a break can name.
	Labeled struct {
		syntax.Span
		Body Stmt
	}

	// Jump is break or continue. Its Target is a *Loop, *ForEach, *Switch or *Labeled.
	Jump struct {
		syntax.Span
		Target   Stmt
		Continue bool
	}

	// Yield leaves a switch expression with a value.
	Yield struct {
		syntax.Span
		Target *Switch
		X      Expr
	}

	// Return has a nil X if there is no value.
	Return struct {
		syntax.Span
		X Expr
	}

	// Throw throws X.
	Throw struct {
		syntax.Span
		X Expr
	}

	// Try has a nil Finally if there is none.
	Try struct {
		syntax.Span
		Resources []*Resource
		Body      *Block
		Catches   []*Catch
		Finally   *Block
	}

	// Assert is checked but never run, as in a JVM started without -ea. Message may be nil.
	Assert struct {
		syntax.Span
		Cond, Message Expr
	}
)

// Case is one label of a switch. An enum constant is given as its ordinal.
type Case struct {
	syntax.Span
	Values []*constant.Value // none for default
	Body   []Stmt
}

// Resource is a variable that a try statement closes.
type Resource struct {
	Declare
	Close Expr
}

// Catch is one catch clause.
type Catch struct {
	syntax.Span
	Types []types.Type
	Var   *Var
	Body  *Block
}

// ConstantOf returns an expression's value if it is a compile-time constant.
func ConstantOf(e Expr) *constant.Value {
	if c, ok := e.(*Const); ok {
		return c.Value
	}
	return nil
}

// HasDefault reports whether one of the cases is default.
func (s *Switch) HasDefault() bool {
	for _, c := range s.Cases {
		if c.Values == nil {
			return true
		}
	}
	return false
}

// Chain returns the operations of a + b + c in the order in which they are done, so that a pass need not recurse.
func (e *Binary) Chain() []*Binary {
	var chain []*Binary
	for ok := true; ok; e, ok = e.X.(*Binary) {
		chain = append(chain, e)
	}
	slices.Reverse(chain)
	return chain
}
