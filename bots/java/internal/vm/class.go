package vm

import (
	"slices"
	"strings"
	"sync"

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
	supertypes    []*ir.Class
	bindings      [bindingCount]published[binding]

	linker      *Linker
	refs, prims int32 // instance fields, inherited ones included
	fieldSlot   map[*ir.Field]int32

	staticsIndex int32 // into Machine.statics
	staticSlots  int32
	needsInit    bool // it or a superclass has a static initialiser

	initializer func() *code
	values      func() *Method
	mirror      func() *Object

	mu       sync.Mutex
	overflow map[*ir.Method]*code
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

// A binding remembers what a virtual call of a method runs on a class.
type binding struct {
	method *ir.Method
	code   *code
}

// A class keeps its bindings in a small table that is read without a lock. Each has two
// places to choose from, and goes to a map if both are taken.
const (
	bindingCount = 64
	bindingMask  = bindingCount - 1
)

// dispatch finds what a virtual call of the method runs on an instance of c.
func (c *Class) dispatch(method *ir.Method, hash int32) *code {
	places := [...]*published[binding]{&c.bindings[hash], &c.bindings[(hash+1)&bindingMask]}
	for _, place := range places {
		if b := place.Load(); b != nil && b.method == method {
			return b.code
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if known := c.overflow[method]; known != nil {
		return known
	}
	declaring := c.Class
	if c.Element != nil {
		declaring = c.linker.find("java.lang.Object")
	}
	target := c.linker.Method(declaring.Dispatch(method)).compiled()
	for _, place := range places {
		if b := place.Load(); b == nil || b.method == method {
			place.Store(&binding{method, target})
			return target
		}
	}
	if c.overflow == nil {
		c.overflow = map[*ir.Method]*code{}
	}
	c.overflow[method] = target
	return target
}

// Is reports whether an instance of c is also an instance of other.
func (c *Class) Is(other *Class) bool {
	for c.Element != nil && other.Element != nil {
		c, other = c.Element, other.Element
	}
	return slices.Contains(c.supertypes, other.Class)
}

// findSupertypes lists the class itself first. The compiler allows only a few hundred.
func (c *Class) findSupertypes() {
	c.supertypes = []*ir.Class{c.Class}
	if c.Element != nil {
		find := c.linker.find
		c.supertypes = append(c.supertypes, find("java.lang.Object"), find("java.lang.Cloneable"), find("java.io.Serializable"))
	} else if c.Parent != nil {
		c.supertypes = append(c.supertypes, c.Parent.supertypes...)
	}
	for queue := slices.Clone(c.Interfaces); len(queue) > 0; queue = queue[1:] {
		if !slices.Contains(c.supertypes, queue[0]) {
			c.supertypes, queue = append(c.supertypes, queue[0]), append(queue, queue[0].Interfaces...)
		}
	}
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
