// Package ir is the contract between the compiler and the interpreter: Java
// with its generics erased and its sugar lowered. What is left is classes,
// fields, methods and small typed trees.
//
// Lambdas and method references are ordinary final classes. Enclosing
// instances and captured variables are ordinary fields. Boxing is a call of
// Integer.valueOf or intValue. Every conversion and checked cast is explicit.
//
// Everything here is immutable once handed out, and safe for concurrent use.
// A library class has one *Class for the life of the process and never points
// to a student's class.
package ir

import (
	"sync"
	"sync/atomic"
)

// Kind is the erased type of a value.
type Kind uint8

// Boolean to Int are all held as a 32-bit int: a boolean is 0 or 1.
const (
	Void Kind = iota
	Boolean
	Byte
	Char
	Short
	Int
	Long
	Float
	Double
	Ref
)

var kindNames = [...]string{"void", "boolean", "byte", "char", "short", "int", "long", "float", "double", "reference"}

func (k Kind) String() string { return kindNames[k] }

// Flags describe a class, a field or a method.
type Flags uint16

const (
	Public Flags = 1 << iota
	Static
	Final
	Abstract
	Native
	Interface
	Enum      // an enum itself, not the class of a constant with a body
	Library   // on classes: part of the library, not of a student's file
	Synthetic // made by the compiler: the class of a lambda, a capture's field, a bridge
	Hidden    // on methods: only forwards a call, so a stack trace leaves it out
)

// Has reports whether any of the given flags is set.
func (f Flags) Has(any Flags) bool { return f&any != 0 }

// Program is one compiled source file.
type Program struct {
	Package string
	Classes []*Class // top-level and member classes, in source order
}

// Class is a class, an interface, an array type or a primitive type.
type Class struct {
	Name       string // as Class.getName gives it: "java.util.Map$Entry", "[I", "int"
	SimpleName string // empty for an anonymous class
	Flags      Flags
	Line       int
	Outer      *Class   // the class that it is written in, if any
	Super      *Class   // nil for Object, arrays and primitives; Object for an interface
	Interfaces []*Class // the direct ones
	Elem       *Class   // set for an array type, whose methods are Object's
	Kind       Kind     // Ref, unless this is a primitive type

	// Fields are those declared here, static or not, in source order. Static
	// compile-time constants are left out, since every use of them is folded.
	Fields []*Field

	// Init is the static initialiser, or nil. It is due, after Super's, before
	// the first New, static Call or static field access of this class.
	Init *Method

	Members // nil for arrays and primitives

	array atomic.Pointer[Class]
}

// Members finds a class's methods on demand. Calls take a lock, so callers cache the answers.
type Members interface {
	// Method returns the method or constructor declared in this very class
	// with the given selector, or nil. An enum has "values()".
	Method(selector string) *Method

	// Methods lists the methods and constructors declared in this very class.
	Methods() []*Method

	// Dispatch returns what a virtual call of m runs on an instance of this
	// class, which must be concrete and a subtype of m.Class. Generic overrides
	// and default methods are resolved, and the result casts its arguments where
	// it must. The answer depends only on m.Selector, so that can key a table.
	Dispatch(m *Method) *Method
}

// Field is a static or instance field.
type Field struct {
	Class *Class
	Name  string
	Kind  Kind
	Flags Flags
}

// Method is a method, a constructor ("<init>") or a static initialiser ("<clinit>").
// A constructor is a Void instance method that calls its superclass's and runs the field initialisers.
type Method struct {
	Class *Class
	Name  string

	// Selector is the name and erased parameter types, such as "<init>()" or
	// "put(java.lang.Object,int,char[],java.util.Map$Entry)".
	Selector string
	Params   []Kind // without the receiver
	Result   Kind
	Flags    Flags
	Line     int

	// Lower builds the body. Use Body, which remembers it.
	Lower func() (*Body, error)

	once sync.Once
	body *Body
	err  error
}

// Body compiles the method on first use. It is nil for a native or abstract
// method. An error means a fault in the library or the compiler.
func (m *Method) Body() (*Body, error) {
	m.once.Do(func() {
		if m.Lower != nil {
			m.body, m.err = m.Lower()
		}
	})
	return m.body, m.err
}

func (m *Method) String() string { return m.Class.Name + "." + m.Selector }

// Body is a method's code. A Void method may run off its end.
type Body struct {
	// Slots gives the kind of each local: the receiver unless the method is
	// static, then the parameters, then the rest. A slot is written before it is read.
	Slots []Kind
	Code  Stmt
	Marks *Marks // nil unless the program is being debugged
}

var primitives = func() (classes [Ref]*Class) {
	for k := range Ref {
		classes[k] = &Class{Name: k.String(), SimpleName: k.String(), Kind: k, Flags: Public | Final | Library}
	}
	return classes
}()

// Primitive returns the class that stands for a kind other than Ref.
func Primitive(k Kind) *Class { return primitives[k] }

// Array returns the one class of arrays of c.
func (c *Class) Array() *Class {
	if known := c.array.Load(); known != nil {
		return known
	}
	name := "[L" + c.Name + ";"
	if c.Elem != nil {
		name = "[" + c.Name
	} else if c.Kind != Ref {
		name = "[" + string("VZBCSIJFD"[c.Kind])
	}
	flags := Public | Final | c.Flags&Library
	c.array.CompareAndSwap(nil, &Class{Name: name, SimpleName: c.SimpleName + "[]", Flags: flags, Elem: c, Kind: Ref})
	return c.array.Load()
}
