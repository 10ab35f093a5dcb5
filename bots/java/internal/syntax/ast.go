package syntax

import "strings"

// Ident is a name as written.
type Ident struct {
	Span
	Name string
}

// Dotted writes a qualified name.
func Dotted(path []Ident) string {
	names := make([]string, len(path))
	for i, part := range path {
		names[i] = part.Name
	}
	return strings.Join(names, ".")
}

// File is a compilation unit.
type File struct {
	Package []Ident
	Imports []Import
	Classes []*ClassDecl
}

// Import is one import declaration. Path leaves out the star.
type Import struct {
	Path         []Ident
	Static, Star bool
}

// Modifier is a set of modifier keywords.
type Modifier uint16

const (
	Public Modifier = 1 << iota
	Protected
	Private
	Static
	Final
	Abstract
	Native
	Default
	SynchronizedMethod
	Transient
	Volatile
	Strictfp
	Sealed
	NonSealed
)

var modifierWords = []string{
	"public", "protected", "private", "static", "final", "abstract", "native", "default",
	"synchronized", "transient", "volatile", "strictfp", "sealed", "non-sealed",
}

// Has reports whether any of the given modifiers is in the set.
func (m Modifier) Has(any Modifier) bool { return m&any != 0 }

// String names the first modifier of the set.
func (m Modifier) String() string {
	for i, word := range modifierWords {
		if m.Has(1 << i) {
			return word
		}
	}
	return ""
}

// Modifiers is what stands before a declaration.
type Modifiers struct {
	Flags       Modifier
	Annotations []*Type
	Doc         Span
}

// Type is a type as written: a keyword, a dotted name or a wildcard, and then brackets.
type Type struct {
	Span
	Keyword string // "int", "void", "?" and so on
	Parts   []TypePart
	Dims    int
	Bound   *Type // of a wildcard
	Super   bool  // the wildcard is "? super Bound"
}

// TypePart is one name of a dotted type, with its arguments.
type TypePart struct {
	Ident
	Args    []*Type
	Diamond bool
}

// IsVar reports whether the type is the word var, perhaps with brackets.
func (t *Type) IsVar() bool { return len(t.Parts) == 1 && t.Parts[0].Name == "var" }

// TypeParam is a declared type variable.
type TypeParam struct {
	Ident
	Bounds []*Type
}

// ClassKind is the keyword that declares a class.
type ClassKind string

const (
	Class     ClassKind = "class"
	Interface ClassKind = "interface"
	Enum      ClassKind = "enum"
	Record    ClassKind = "record"
)

// ClassDecl declares a class, interface, enum or record. An anonymous class has no name.
type ClassDecl struct {
	Ident
	Modifiers
	Kind       ClassKind
	TypeParams []TypeParam
	Extends    *Type
	Implements []*Type // also what an interface extends
	Permits    []*Type
	Components []*VarDecl
	Varargs    bool // the last component takes any number of values
	Members    []Member
}

// Member is a *VarDecl, *EnumConstant, *MethodDecl, *Initializer or *ClassDecl.
type Member interface{ Where() Span }

// VarDecl declares one field, local variable or parameter.
type VarDecl struct {
	Ident
	Modifiers
	Type *Type // nil for a lambda's untyped parameter
	Init Expr
}

// EnumConstant declares one constant of an enum.
type EnumConstant struct {
	Ident
	Modifiers
	Args []Expr
	Body *ClassDecl
}

// MethodDecl declares a method, or a constructor if Result is nil.
type MethodDecl struct {
	Ident
	Modifiers
	TypeParams []TypeParam
	Result     *Type
	Params     []*VarDecl
	Varargs    bool
	Compact    bool // a record's constructor without a parameter list
	Throws     []*Type
	Body       *Block
}

// Initializer is a block among a class's members.
type Initializer struct {
	*Block
	Static bool
}

// Expr is an expression.
type Expr interface{ Where() Span }

type (
	// BadExpr stands where an expression could not be read.
	BadExpr struct{ Span }

	// Literal is a number, char, string, boolean or null.
	Literal struct {
		Span
		Type  string // "int", "long", "float", "double", "char", "boolean", "String" or "null"
		Int   int64
		Float float64
		Chars []uint16

		needsMinus bool // it is the magnitude of the least int or long
	}

	// Select is X.Name. A simple name is an *Ident.
	Select struct {
		Ident
		X Expr
	}

	// This is this, or super if Super is set, perhaps after a class's name.
	This struct {
		Span
		Qualifier *Type
		Super     bool
	}

	// TypeExpr is a type that cannot be mistaken for a value, before "::".
	TypeExpr struct{ *Type }

	// ClassLiteral is Type.class.
	ClassLiteral struct {
		Span
		Type *Type
	}

	// Paren is (X).
	Paren struct {
		Span
		X Expr
	}

	// Call is X.Name(Args), where X may be nil. The names "this" and "super" call a constructor.
	Call struct {
		Ident
		X        Expr
		TypeArgs []*Type
		Args     []Expr
	}

	// New is Outer.new Type(Args) Body, where Outer and Body may be nil.
	New struct {
		Span
		Outer Expr
		Type  *Type
		Args  []Expr
		Body  *ClassDecl
	}

	// NewArray makes an array of type Type, from either Lengths or Init.
	NewArray struct {
		Span
		Type    *Type
		Lengths []Expr
		Init    *ArrayInit
	}

	// ArrayInit is {a, b, c}.
	ArrayInit struct {
		Span
		Elems []Expr
	}

	// Index is X[Index].
	Index struct {
		Span
		X, Index Expr
	}

	// Unary is a prefix or postfix operation.
	Unary struct {
		Span
		Op      string
		X       Expr
		Postfix bool
	}

	// Binary is X Op Y.
	Binary struct {
		Span
		Op   string
		X, Y Expr
	}

	// Assign is Target Op= Value, with an empty Op for plain assignment.
	Assign struct {
		Span
		Op            string
		Target, Value Expr
	}

	// Conditional is Cond ? Then : Else.
	Conditional struct {
		Span
		Cond, Then, Else Expr
	}

	// Cast is (A & B) X.
	Cast struct {
		Span
		Types []*Type
		X     Expr
	}

	// InstanceOf is X instanceof Type, perhaps with a variable.
	InstanceOf struct {
		Span
		X       Expr
		Type    *Type
		Binding *VarDecl
	}

	// Lambda has either a Value or a Block.
	Lambda struct {
		Span
		Params []*VarDecl
		Value  Expr
		Block  *Block
	}

	// MethodRef is X::Name, where Name may be "new".
	MethodRef struct {
		Ident
		X        Expr
		TypeArgs []*Type
	}
)

// Stmt is a statement. A *ClassDecl is one too.
type Stmt interface{ Where() Span }

type (
	// Block is a list of statements in braces; the empty statement is an empty one.
	Block struct {
		Span
		Stmts   []Stmt
		Close   Span
		Skipped bool // Outline passed over it; ParseBlock reads it
	}

	// Locals declares local variables.
	Locals struct {
		Span
		Vars []*VarDecl
	}

	// ExprStmt evaluates an expression.
	ExprStmt struct {
		Span
		X Expr
	}

	// If has a nil Else if there is none.
	If struct {
		Span
		Cond       Expr
		Then, Else Stmt
	}

	// Loop is a while, do or three-part for statement. Cond may be nil.
	Loop struct {
		Span
		Init      []Stmt
		Cond      Expr
		Post      []Stmt
		Body      Stmt
		BodyFirst bool
	}

	// ForEach is for (Var : X) Body.
	ForEach struct {
		Span
		Var  *VarDecl
		X    Expr
		Body Stmt
	}

	// Switch is a switch statement or expression.
	Switch struct {
		Span
		X      Expr
		Cases  []*Case
		Arrows bool
		Close  Span
	}

	// Labeled is Name: Body.
	Labeled struct {
		Ident
		Body Stmt
	}

	// Jump is break or continue, with an empty Label if there is none.
	Jump struct {
		Span
		Continue bool
		Label    string
	}

	// Return has a nil X if there is no value.
	Return struct {
		Span
		X Expr
	}

	// Yield gives a switch expression its value. "case 1 -> x;" is read as one.
	Yield struct {
		Span
		X Expr
	}

	// Throw is throw X.
	Throw struct {
		Span
		X Expr
	}

	// Try has resources that are each a *VarDecl or an expression. Finally may be nil.
	Try struct {
		Span
		Resources []Expr
		Body      *Block
		Catches   []*Catch
		Finally   *Block
	}

	// Synchronized is synchronized (X) Body.
	Synchronized struct {
		Span
		X    Expr
		Body *Block
	}

	// Assert has a nil Message if there is none.
	Assert struct {
		Span
		Cond, Message Expr
	}
)

// Case is one label of a switch and the statements after it.
type Case struct {
	Span
	Values []Expr // none for default
	Body   []Stmt
}

// Catch is one catch clause. Var has no type of its own.
type Catch struct {
	Span
	Types []*Type
	Var   *VarDecl
	Body  *Block
}

// Unparen strips parentheses.
func Unparen(e Expr) Expr {
	for {
		paren, ok := e.(*Paren)
		if !ok {
			return e
		}
		e = paren.X
	}
}

// IsStatement reports whether an expression may stand as a statement.
func IsStatement(e Expr) bool {
	switch e := e.(type) {
	case *Assign, *Call, *New, *BadExpr:
		return true
	case *Unary:
		return e.Op == "++" || e.Op == "--"
	}
	return false
}
