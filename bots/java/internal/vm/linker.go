package vm

import (
	"slices"
	"strings"
	"sync"

	"botarena/bots/java/internal/ir"
)

// Linker turns the compiler's classes and methods into runnable ones as they are needed.
// The library has one, and each program has its own, which extends that.
type Linker struct {
	library *Linker // itself, for the library
	find    func(name string) *ir.Class
	natives Natives
	file    string

	mu          sync.Mutex
	classes     map[*ir.Class]*Class
	methods     map[*ir.Method]*Method
	nextStatics int32 // the library's classes take the even places, a program's the odd
	constants
	ballast []byte
}

// Go collects garbage whenever its heap has doubled, which is far too often where programs keep
// little and litter much. Ballast makes the heap larger; never being touched, it takes no real memory.
const ballastBytes = 16 << 20

// NewLibrary makes the library's linker. A process has only one.
func NewLibrary(find func(name string) *ir.Class, tables ...Natives) *Linker {
	l := &Linker{find: find, natives: Natives{}, classes: map[*ir.Class]*Class{}, methods: map[*ir.Method]*Method{}}
	l.library, l.ballast = l, make([]byte, ballastBytes)
	for _, table := range tables {
		for key, native := range table {
			l.natives[key] = native
		}
	}
	return l
}

// Extend makes the linker of the program in one source file.
func (l *Linker) Extend(file string) *Linker {
	return &Linker{
		library: l, find: l.find, file: file, nextStatics: 1,
		classes: map[*ir.Class]*Class{}, methods: map[*ir.Method]*Method{},
	}
}

func (l *Linker) ownerOf(class *ir.Class) *Linker {
	if class.Flags.Has(ir.Library) {
		return l.library
	}
	return l
}

func (l *Linker) linked(class *ir.Class) *Class {
	l = l.ownerOf(class)
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.classes[class]
}

// Class links a class.
func (l *Linker) Class(class *ir.Class) *Class {
	var parent *Class
	var unlinked []*ir.Class
	for ; class != nil; class = class.Super {
		if parent = l.linked(class); parent != nil {
			break
		}
		unlinked = append(unlinked, class)
	}
	for _, class := range slices.Backward(unlinked) {
		parent = l.ownerOf(class).link(class, parent)
	}
	return parent
}

func (l *Linker) link(class *ir.Class, parent *Class) *Class {
	c := &Class{Class: class, Parent: parent, linker: l}
	if class.Elem != nil {
		c.Element = l.Class(class.Elem)
	}
	c.layOut()
	c.findSupertypes()
	c.initializer = sync.OnceValue(func() *code { return compileInitializer(c) })
	c.values = sync.OnceValue(func() *Method { return l.Caller(class.Method("values()")) })
	c.mirror = sync.OnceValue(func() *Object {
		header := Object{Class: l.Named("java.lang.Class"), bits: uint32(shapeOpaque) | sharedBit}
		return &(&opaque{Object: header, payload: c}).Object
	})

	l.mu.Lock()
	defer l.mu.Unlock()
	if first := l.classes[class]; first != nil {
		return first
	}
	if c.needsInit || c.staticSlots > 0 {
		c.staticsIndex = l.nextStatics
		l.nextStatics += 2
	}
	l.classes[class] = c
	return c
}

// Method is a method whose bytecode is made when it is first called.
type Method struct {
	code   published[code]
	source *ir.Method
	linker *Linker
	native Native
	hash   int32
}

// Method links a method.
func (l *Linker) Method(source *ir.Method) *Method {
	l = l.ownerOf(source.Class)
	l.mu.Lock()
	defer l.mu.Unlock()
	method := l.methods[source]
	if method == nil {
		method = &Method{source: source, linker: l, native: l.nativeFor(source), hash: bindingHash(source.Selector)}
		l.methods[source] = method
	}
	return method
}

// Caller makes a function that does from outside what a call in Java would: it initialises the
// class of a static method, or for a constructor makes the object and returns it.
func (l *Linker) Caller(target *ir.Method) *Method {
	args := make([]ir.Expr, len(target.Params))
	for i, kind := range target.Params {
		args[i] = &ir.Local{K: kind, Slot: i}
	}
	var call ir.Expr = &ir.Call{Method: target, Args: args}
	if target.Name == "<init>" {
		call = &ir.New{Constructor: target, Args: args}
	}
	return &Method{linker: l, source: &ir.Method{
		Class: l.find("java.lang.Object"), Params: target.Params, Result: call.Kind(), Flags: ir.Static | ir.Hidden,
		Lower: func() (*ir.Body, error) { return &ir.Body{Slots: target.Params, Code: &ir.Return{Value: call}}, nil },
	}}
}

func (method *Method) compiled() *code {
	compiled := method.code.Load()
	if compiled == nil {
		compiled = compile(method)
		method.code.Store(compiled)
	}
	return compiled
}

// NativeKeys lists the keys under which a Natives table may hold a method, the exact one first.
func NativeKeys(method *ir.Method) [2]string {
	_, params, _ := strings.Cut(strings.TrimSuffix(method.Selector, ")"), "(")
	names := strings.Split(params, ",")
	for i, name := range names {
		names[i] = name[strings.LastIndexAny(name, ".$")+1:]
	}
	key := method.Class.Name + "." + method.Name
	return [2]string{key + "(" + strings.Join(names, ",") + ")", key}
}

// nativeFor finds a method's Go body. Under its exact key, that replaces a body in Java.
func (l *Linker) nativeFor(method *ir.Method) Native {
	if len(l.natives) == 0 {
		return nil
	}
	keys := NativeKeys(method)
	if native := l.natives[keys[0]]; native != nil || !method.Flags.Has(ir.Native) {
		return native
	}
	return l.natives[keys[1]]
}

// Prepare compiles a method now, and reports a fault in the library or the compiler.
func (l *Linker) Prepare(method *ir.Method) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = internalError(cause)
		}
	}()
	if !method.Flags.Has(ir.Abstract) && intrinsicFor(method) == nil {
		l.Method(method).compiled()
	}
	return nil
}
