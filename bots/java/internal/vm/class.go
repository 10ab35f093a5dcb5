package vm

import (
	"strings"
	"sync"
	"unsafe"

	"botarena/bots/java/internal/ir"
)

// Class is a class, interface or array type, laid out for running.
type Class struct {
	*ir.Class
	Parent  *Class // the superclass
	Element *Class // of an array

	slots         int32 // of an instance
	shape         shape
	holdsAnything bool // an Object[], whose stores need no check
	bindings      [bindingCount]published[binding]

	linker      *Linker
	hash        int32
	refs, prims int32 // instance fields, inherited ones included
	fieldSlot   map[*ir.Field]int32

	staticsIndex int32 // into Machine.statics
	staticSlots  int32
	needsInit    bool // it or a superclass has a static initialiser

	initializer func() *code
	values      func() *Method
	mirror      func() *Object

	mu       sync.Mutex
	overflow map[unsafe.Pointer]*binding
}

// layOut numbers the fields.
func (c *Class) layOut() {
	if c.Parent != nil {
		c.refs, c.prims, c.needsInit = c.Parent.refs, c.Parent.prims, c.Parent.needsInit
	}
	c.needsInit = c.needsInit || c.Init != nil
	c.fieldSlot = make(map[*ir.Field]int32, len(c.Fields))
	for _, field := range c.Fields {
		count := &c.prims
		if field.Flags.Has(ir.Static) {
			count = &c.staticSlots
		} else if field.Kind == ir.Ref {
			count = &c.refs
		}
		c.fieldSlot[field] = *count
		*count++
	}
	c.slots = max(c.refs, c.prims)
	if c.Element != nil {
		c.shape = arrayShape[c.Element.Kind]
		c.holdsAnything = c.Element.Name == "java.lang.Object"
	}
}

var arrayShape = [...]shape{
	ir.Boolean: shapeBytes, ir.Byte: shapeBytes, ir.Char: shapeChars, ir.Short: shapeInts, ir.Int: shapeInts,
	ir.Long: shapeLongs, ir.Float: shapeLongs, ir.Double: shapeLongs, ir.Ref: shapeRefs,
}

// IsLibrary tells the library's classes from the student's.
func (c *Class) IsLibrary() bool { return c.Flags.Has(ir.Library) }

// Mirror is the java.lang.Class object, whose Payload is c.
func (c *Class) Mirror() *Object { return c.mirror() }

// Slot is the number by which Ref or Prim reaches an instance field declared in this class.
func (c *Class) Slot(name string) int {
	for _, field := range c.Fields {
		if field.Name == name {
			return int(c.fieldSlot[field])
		}
	}
	panic("vm: " + c.Name + " has no field " + name)
}

// A binding remembers the answer to a question about a class: what a virtual call runs on it,
// or whether it is a subtype of another.
type binding struct {
	question unsafe.Pointer // an *ir.Method or a *Class
	code     *code
	subtype  bool
}

// A class keeps its first answers in a small table that is read without a lock.
const (
	bindingCount = 32
	bindingMask  = bindingCount - 1
)

func (c *Class) recall(question unsafe.Pointer, hash int32) *binding {
	for i := range int32(bindingCount) {
		if b := c.bindings[(hash+i)&bindingMask].Load(); b == nil || b.question == question {
			return b
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.overflow[question]
}

func (c *Class) remember(b *binding, hash int32) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for i := range int32(bindingCount) {
		if place := &c.bindings[(hash+i)&bindingMask]; place.Load() == nil {
			place.Store(b)
			return
		}
	}
	if c.overflow == nil {
		c.overflow = map[unsafe.Pointer]*binding{}
	}
	c.overflow[b.question] = b
}

// dispatch finds what a virtual call of the method runs on an instance of c.
func (c *Class) dispatch(method *ir.Method, hash int32) *code {
	if b := c.recall(unsafe.Pointer(method), hash); b != nil {
		return b.code
	}
	declaring := c.Class
	if c.Element != nil {
		declaring = c.linker.find("java.lang.Object")
	}
	b := &binding{question: unsafe.Pointer(method), code: c.linker.Method(declaring.Dispatch(method)).compiled()}
	c.remember(b, hash)
	return b.code
}

// Is reports whether an instance of c is also an instance of other.
func (c *Class) Is(other *Class) bool {
	if c == other {
		return true
	}
	if b := c.recall(unsafe.Pointer(other), other.hash); b != nil {
		return b.subtype
	}
	if c.IsLibrary() && !other.IsLibrary() {
		return false // and not remembered, or the library would keep the program alive
	}
	b := &binding{question: unsafe.Pointer(other), subtype: c.IsSubtypeOf(other.Class)}
	c.remember(b, other.hash)
	return b.subtype
}

func bindingHash(name string) int32 {
	var hash int32
	for i := range len(name) {
		hash = 31*hash + int32(name[i])
	}
	return (hash ^ hash>>7 ^ hash>>15) & bindingMask
}

// ClassName is a library class that is looked up once, when first needed.
type ClassName struct {
	name  string
	class published[Class]
}

// Named names a library class ("java.math.BigDecimal") or an array type ("int[]", "java.lang.String[]").
// Keep the result in a package variable.
func Named(name string) *ClassName { return &ClassName{name: name} }

// Get returns the class.
func (n *ClassName) Get(m *Machine) *Class {
	class := n.class.Load()
	if class == nil {
		class = m.library.Named(n.name)
		n.class.Store(class)
	}
	return class
}

// The classes that most natives need.
var (
	ObjectClass = Named("java.lang.Object")
	StringClass = Named("java.lang.String")
)

// Named finds a library class or array type by the name that the function Named takes.
func (l *Linker) Named(name string) *Class {
	if element, isArray := strings.CutSuffix(name, "[]"); isArray {
		return l.Class(l.Named(element).Array())
	}
	for kind := range ir.Ref {
		if kind.String() == name {
			return l.Class(ir.Primitive(kind))
		}
	}
	class := l.find(name)
	if class == nil {
		panic("vm: the library has no class " + name)
	}
	return l.Class(class)
}
