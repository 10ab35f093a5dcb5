package ir

// Marks tie a body to its source, for the debugger. They stand beside the tree and not in it,
// so that a marked body compiles to the same instructions, and takes the same steps, as a plain one.
type Marks struct {
	Before map[Stmt]*Mark
	Test   map[*Loop]*Mark
	End    *Mark     // the closing brace of a Void method, or nil
	This   *Variable // nil in static code
}

// Mark is the start of a statement.
type Mark struct {
	Line int
	// Stop is set on the first statement of a line, and on what begins a further round of a loop.
	Stop bool
	// Variables lists those that are in scope and certain to have a value, outermost first.
	Variables func() []Variable
}

// Variable is a parameter or a local variable.
type Variable struct {
	Name string
	Kind Kind
	Slot int
	// Captured is set for one that a lambda keeps in a field of the object in Slot.
	Captured *Field
}

// Constant is a static field that every use has folded away.
type Constant struct {
	Class *Class
	Name  string
	Value Expr // a *Const or a *String
}
