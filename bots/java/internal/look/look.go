// Package look reads a program's values as a student thinks of them: a list as its elements, and a
// map as its entries. Where that takes a call, such as a list's iterator, only the library's code may run.
package look

import (
	"iter"
	"slices"
	"strconv"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/vm"
)

// Value is a variable, a field, an element or a map's entry.
type Value struct {
	vm.Value
	Name string
	Kind ir.Kind
	// Cell is where it is kept. A collection's elements have none.
	Cell   *vm.Cell
	Static bool
}

// Reader looks at the objects of a machine that is not running.
type Reader struct {
	machine, aside *vm.Machine
	linker         *vm.Linker
	methods        map[[2]string]*vm.Method

	path []*vm.Object // from the value being dumped to the object in hand
	left int
}

// readingSteps is what a Reader may spend in the library.
const readingSteps = 4_000_000

// NewReader reads a machine of the given program.
func NewReader(m *vm.Machine, program *vm.Linker) *Reader {
	r := &Reader{machine: m, aside: m.Aside(), linker: program, methods: map[[2]string]*vm.Method{}}
	r.aside.Allow(readingSteps, readingSteps)
	return r
}

var (
	collectionClass = vm.Named("java.util.Collection")
	mapClass        = vm.Named("java.util.Map")
	entryClass      = vm.Named("java.util.KeyValue")
	enumClass       = vm.Named("java.lang.Enum")
	numberClass     = vm.Named("java.lang.Number")
	rocketClass     = vm.Named("mechanics.Rocket")

	withParts = []*vm.ClassName{
		collectionClass, mapClass, rocketClass,
		vm.Named("java.util.Optional"), vm.Named("ph.softartifact.digiwars.data.model.DigimonStats"),
	}
)

func (r *Reader) isA(o *vm.Object, class *vm.ClassName) bool { return o.Class.Is(class.Get(r.aside)) }

// At reads a cell.
func (r *Reader) At(name string, cell vm.Cell) Value {
	return Value{Value: r.machine.Read(cell), Name: name, Kind: cell.Kind, Cell: &cell}
}

// call runs a library method, and gives null if it fails or leads to the student's code.
func (r *Reader) call(class, selector string, o *vm.Object) vm.Value {
	if o == nil {
		return vm.Void
	}
	key := [2]string{class, selector}
	if r.methods[key] == nil {
		r.methods[key] = r.linker.Method(r.linker.Named(class).Method(selector))
	}
	result, fault := r.aside.CallLibrary(r.methods[key], vm.Ref(o))
	if fault != nil {
		return vm.Void
	}
	return result
}

// Shape is what a value's parts are.
type Shape uint8

// The shapes.
const (
	Whole Shape = iota // it has no parts
	Elements
	Entries
	Fields
)

// ShapeOf tells how a value opens.
func (r *Reader) ShapeOf(v Value) Shape {
	switch o := v.R; {
	case v.Kind != ir.Ref || o == nil:
		return Whole
	case o.Class.Element != nil || r.isA(o, collectionClass):
		return Elements
	case r.isA(o, mapClass):
		return Entries
	case r.isA(o, enumClass):
		return Whole
	case !o.Class.IsLibrary() || slices.ContainsFunc(withParts, func(class *vm.ClassName) bool { return r.isA(o, class) }):
		return Fields
	}
	return Whole
}

// Size counts elements or entries, and is 0 for anything else.
func (r *Reader) Size(v Value) int {
	switch shape := r.ShapeOf(v); {
	case shape == Entries:
		return r.call("java.util.Map", "size()", v.R).Int()
	case shape != Elements:
		return 0
	case v.R.Class.Element != nil:
		return v.R.Len()
	}
	return r.call("java.util.Collection", "size()", v.R).Int()
}

// Parts gives a value's fields, or its elements or entries from the given one on.
func (r *Reader) Parts(v Value, from int) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		switch o, shape := v.R, r.ShapeOf(v); {
		case shape == Fields:
			r.fields(o, func(*vm.Class, *ir.Field) bool { return true }, yield)
		case shape == Entries:
			r.each(r.call("java.util.Map", "entrySet()", o).R, from, func(_ int, entry *vm.Object) bool { return yield(r.entry(entry)) })
		case shape == Whole:
		case o.Class.Element == nil:
			r.each(o, from, func(i int, element *vm.Object) bool {
				return yield(Value{Value: vm.Ref(element), Name: strconv.Itoa(i), Kind: ir.Ref})
			})
		default:
			for i := from; i < o.Len() && yield(r.At(strconv.Itoa(i), vm.Cell{Owner: o, Index: i, Kind: o.Class.Element.Kind})); {
				i++
			}
		}
	}
}

func (r *Reader) each(collection *vm.Object, from int, visit func(int, *vm.Object) bool) {
	const iterator = "java.util.Iterator"
	cursor := r.call("java.lang.Iterable", "iterator()", collection).R
	for i := 0; r.call(iterator, "hasNext()", cursor).Bool(); i++ {
		if element := r.call(iterator, "next()", cursor).R; i >= from && !visit(i, element) {
			return
		}
	}
}

func (r *Reader) entry(entry *vm.Object) Value {
	const class = "java.util.Map$Entry"
	name := r.key(Value{Value: r.call(class, "getKey()", entry), Kind: ir.Ref})
	if entry != nil && r.isA(entry, entryClass) {
		return r.At(name, vm.Cell{Owner: entry, Index: entryClass.Get(r.aside).Slot("value"), Kind: ir.Ref})
	}
	return Value{Value: r.call(class, "getValue()", entry), Name: name, Kind: ir.Ref}
}

func (r *Reader) fields(o *vm.Object, wanted func(*vm.Class, *ir.Field) bool, yield func(Value) bool) {
	for class := o.Class; class != nil; class = class.Parent {
		for _, field := range class.Fields {
			if field.Flags.Has(ir.Static|ir.Synthetic) || !wanted(class, field) {
				continue
			}
			if cell, _ := r.machine.FieldCell(class, field, o); !yield(r.At(field.Name, cell)) {
				return
			}
		}
	}
}

// OwnFields lists the fields that the student gave an object, and those of the game's that a bot uses.
func (r *Reader) OwnFields(o *vm.Object) (fields []Value) {
	r.fields(o, func(class *vm.Class, field *ir.Field) bool {
		return !class.IsLibrary() || field.Name == "curSlot" || field.Name == "digimonStats"
	}, func(v Value) bool {
		fields = append(fields, v)
		return true
	})
	return fields
}

// Statics lists the static fields of those classes that are initialised. All but the home class's are named with their class.
func (r *Reader) Statics(classes []*ir.Class, home *ir.Class) (fields []Value) {
	for _, class := range classes {
		for _, field := range class.Fields {
			if !field.Flags.Has(ir.Static) || field.Flags.Has(ir.Synthetic) || class.Flags.Has(ir.Enum) {
				continue
			}
			v := Value{Name: StaticName(class, field.Name, home), Kind: field.Kind}
			cell, found := r.machine.FieldCell(r.linker.Class(class), field, nil)
			if found {
				v = r.At(v.Name, cell)
			}
			// With nothing to initialise them, they get their cells only when first used.
			if v.Static = true; found || class.Init == nil {
				fields = append(fields, v)
			}
		}
	}
	return fields
}

// StaticName is how a static field is written in the home class.
func StaticName(class *ir.Class, name string, home *ir.Class) string {
	if class == home || class.SimpleName == "" {
		return name
	}
	return class.SimpleName + "." + name
}

// Int is a number that is kept nowhere.
func Int(n int) Value { return Value{Value: vm.Int(n), Kind: ir.Int} }
