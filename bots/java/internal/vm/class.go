package vm

import "sync/atomic"

// Class is a class, interface or array type, laid out for running.
type Class struct {
	Name string // as Class.getName gives it

	slots int32 // of an instance
	shape shape
}

// ClassName is a library class that is looked up once, when first needed.
type ClassName struct {
	name  string
	class atomic.Pointer[Class]
}

// Named names a library class ("java.math.BigDecimal") or an array type ("int[]", "java.lang.String[]").
// Keep the result in a package variable.
func Named(name string) *ClassName { return &ClassName{name: name} }

// Get returns the class.
func (n *ClassName) Get(m *Machine) *Class { return n.class.Load() }

// The classes that most natives need.
var (
	ObjectClass = Named("java.lang.Object")
	StringClass = Named("java.lang.String")
)
