package ir

// Expr is an expression; all its types are pointers. Operands are evaluated
// from left to right, and a later one may assign a Local that an earlier one
// has read, as in a + (a = 1). A node may appear in a tree more than once.
// Trees are at most about 1,500 deep.
type Expr interface{ Kind() Kind }

// Op is the operator of a Unary, Binary or Compare.
type Op uint8

const (
	Add Op = iota
	Sub
	Mul
	Div
	Rem
	And
	Or
	Xor
	Shl
	Shr
	Ushr
	Neg
	Not // of a Boolean; ~x arrives as x ^ -1
	Eq
	Ne
	Lt
	Le
	Gt
	Ge
)

type (
	// Const is a primitive constant, or null if K is Ref.
	Const struct {
		K     Kind
		Int   int64   // Boolean to Long
		Float float64 // Float and Double
	}

	// String is an interned string constant.
	String struct{ Chars []uint16 }

	// ClassLiteral is Foo.class.
	ClassLiteral struct{ Class *Class }

	// Local reads a slot.
	Local struct {
		K    Kind
		Slot int
	}

	// GetField reads a field. Object is nil for a static one.
	GetField struct {
		Object Expr
		Field  *Field
		Line   int
	}

	// Index reads an element of kind K.
	Index struct {
		K            Kind
		Array, Index Expr
		Line         int
	}

	// Length is an array's length.
	Length struct {
		Array Expr
		Line  int
	}

	// Assign evaluates the operands of Target (a Local, GetField or Index), then
	// Value; it stores that, with the null, bounds and array store checks, and yields it.
	Assign struct{ Target, Value Expr }

	// Unary is Neg on an Int, Long, Float or Double, or Not on a Boolean.
	Unary struct {
		Op Op
		K  Kind
		X  Expr
	}

	// Binary is arithmetic in K: Int, Long, Float or Double, or Boolean for And,
	// Or and Xor. A shift's Y is an Int, not yet masked.
	Binary struct {
		Op   Op
		K    Kind
		X, Y Expr
		Line int
	}

	// Compare compares two operands of kind Of: Boolean, Int, Long, Float, Double or Ref.
	Compare struct {
		Op   Op
		Of   Kind
		X, Y Expr
	}

	// Logical is && (And) or || (Or).
	Logical struct {
		Op   Op
		X, Y Expr
	}

	// Conditional is Cond ? Then : Else.
	Conditional struct {
		K                Kind
		Cond, Then, Else Expr
	}

	// Convert changes a number's kind: between any two of Int, Long, Float and
	// Double, or from Int to Byte, Char or Short. A Byte, Char or Short stands
	// wherever an Int may, with no Convert.
	Convert struct {
		From, To Kind
		X        Expr
	}

	// Cast yields X, or throws ClassCastException. Null passes.
	Cast struct {
		X     Expr
		Class *Class
		Line  int
	}

	// InstanceOf tests X's class. Null fails.
	InstanceOf struct {
		X     Expr
		Class *Class
	}

	// Call calls a method. Unless it is static, Args[0] is the receiver, which is
	// checked for null. A Virtual call goes through Members.Dispatch.
	Call struct {
		Method  *Method
		Args    []Expr
		Virtual bool
		Line    int
	}

	// New allocates an instance of Constructor.Class and calls the constructor.
	New struct {
		Constructor *Method
		Args        []Expr // without the receiver
		Line        int
	}

	// Closure allocates a lambda, with Values[i] in Class.Fields[i]. Such a class
	// extends Object and has no constructor and no Init.
	Closure struct {
		Class  *Class
		Values []Expr
		Line   int
	}

	// NewArray allocates an array of class Class, nested as deep as it has Lengths.
	NewArray struct {
		Class   *Class
		Lengths []Expr
		Line    int
	}

	// ArrayOf allocates an array of class Class that holds the given elements.
	ArrayOf struct {
		Class *Class
		Elems []Expr
		Line  int
	}

	// Concat joins its parts into a new string. A part of kind Ref is a String
	// or null; any other is printed as Kinds says.
	Concat struct {
		Parts []Expr
		Kinds []Kind
		Line  int
	}

	// Seq runs statements and then yields Value. No jump leaves them but a throw.
	Seq struct {
		Before []Stmt
		Value  Expr
	}
)

func (e *Const) Kind() Kind       { return e.K }
func (*String) Kind() Kind        { return Ref }
func (*ClassLiteral) Kind() Kind  { return Ref }
func (e *Local) Kind() Kind       { return e.K }
func (e *GetField) Kind() Kind    { return e.Field.Kind }
func (e *Index) Kind() Kind       { return e.K }
func (*Length) Kind() Kind        { return Int }
func (e *Assign) Kind() Kind      { return e.Target.Kind() }
func (e *Unary) Kind() Kind       { return e.K }
func (e *Binary) Kind() Kind      { return e.K }
func (*Compare) Kind() Kind       { return Boolean }
func (*Logical) Kind() Kind       { return Boolean }
func (e *Conditional) Kind() Kind { return e.K }
func (e *Convert) Kind() Kind     { return e.To }
func (*Cast) Kind() Kind          { return Ref }
func (*InstanceOf) Kind() Kind    { return Boolean }
func (e *Call) Kind() Kind        { return e.Method.Result }
func (*New) Kind() Kind           { return Ref }
func (*Closure) Kind() Kind       { return Ref }
func (*NewArray) Kind() Kind      { return Ref }
func (*ArrayOf) Kind() Kind       { return Ref }
func (*Concat) Kind() Kind        { return Ref }
func (e *Seq) Kind() Kind         { return e.Value.Kind() }

// Stmt is a statement; all its types are pointers. Only fields that say so may be nil.
type Stmt interface{ stmt() }

type (
	// Block runs statements in order.
	Block struct{ Stmts []Stmt }

	// Eval evaluates an expression and drops its value.
	Eval struct{ X Expr }

	// If branches. Else may be nil.
	If struct {
		Cond       Expr
		Then, Else Stmt
	}

	// Loop repeats Body and then Post while Cond holds; with BodyFirst it is a
	// do-while. Cond and Post may be nil. It is the only backward jump.
	Loop struct {
		Cond       Expr
		Body, Post Stmt
		BodyFirst  bool
		Line       int
	}

	// Labeled is a statement that a Break can leave. Java's break leaves one
	// around a loop or switch, and continue leaves one around a loop's body.
	Labeled struct{ Body Stmt }

	// Break jumps to the end of Target, running any Finally on the way.
	Break struct{ Target *Labeled }

	// Switch jumps on an Int to a case, which falls through to the next.
	Switch struct {
		Value Expr
		Cases []Case
	}

	// Return leaves the method. Value is nil in a Void one.
	Return struct{ Value Expr }

	// Throw throws X, or NullPointerException if that is null.
	Throw struct {
		X    Expr
		Line int
	}

	// Try is Java's. Finally may be nil.
	Try struct {
		Body    Stmt
		Catches []Catch
		Finally Stmt
	}
)

// Case is one entry point of a Switch.
type Case struct {
	Values  []int32
	Default bool
	Body    Stmt
}

// Catch handles an exception of any of its classes, which it finds in Slot.
type Catch struct {
	Classes []*Class
	Slot    int
	Body    Stmt
}

func (*Block) stmt()   {}
func (*Eval) stmt()    {}
func (*If) stmt()      {}
func (*Loop) stmt()    {}
func (*Labeled) stmt() {}
func (*Break) stmt()   {}
func (*Switch) stmt()  {}
func (*Return) stmt()  {}
func (*Throw) stmt()   {}
func (*Try) stmt()     {}
