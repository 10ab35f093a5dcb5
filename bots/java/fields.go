package java

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/vm"
	"botarena/engine/match"
)

// Field is a field, an element or a map's entry, with its value.
type Field struct {
	Name string `json:"name"`
	// Type is a primitive type or the value's own class, and is empty for null.
	Type string `json:"type"`
	// Value is one short line, which for something with Parts sums them up.
	Value  string  `json:"value"`
	Static bool    `json:"static,omitempty"`
	Parts  []Field `json:"parts,omitempty"`
}

// The bounds of a dump. What lies beyond them is shown as "…".
const (
	dumpDepth    = 5
	dumpElements = 100
	dumpValues   = 600 // under one field
	dumpFieldMax = 200
	dumpLine     = 120
	dumpSteps    = 2_000_000
)

// dumper reads objects. Where it has to call a method, such as a list's iterator, only the library's may run.
type dumper struct {
	machine *vm.Machine
	path    []*vm.Object // from the field to the object in hand
	left    int
}

func dumpFields(p *player) []Field {
	d := &dumper{machine: p.machine, path: []*vm.Object{p.self}}
	d.machine.Allow(dumpSteps, dumpSteps)
	fields := []Field{}
	add := func(class *vm.Class, field *ir.Field, owner *vm.Object, name string) {
		if v, found := d.machine.Field(class, field, owner); found && len(fields) < dumpFieldMax {
			d.left = dumpValues
			dumped := d.value(name, field.Kind, v)
			dumped.Static = owner == nil
			fields = append(fields, dumped)
		}
	}
	for class, field := range instanceFields(p.self.Class) {
		if !class.IsLibrary() || field.Name == "curSlot" || field.Name == "digimonStats" {
			add(class, field, p.self, field.Name)
		}
	}
	for _, class := range p.program.classes {
		prefix := class.SimpleName + "."
		if class == p.program.player {
			prefix = ""
		}
		for _, field := range class.Fields {
			if field.Flags.Has(ir.Static) && !field.Flags.Has(ir.Synthetic) && !class.Flags.Has(ir.Enum) {
				add(p.program.linker.Class(class), field, nil, prefix+field.Name)
			}
		}
	}
	return fields
}

func instanceFields(class *vm.Class) func(yield func(*vm.Class, *ir.Field) bool) {
	return func(yield func(*vm.Class, *ir.Field) bool) {
		for ; class != nil; class = class.Parent {
			for _, field := range class.Fields {
				if !field.Flags.Has(ir.Static|ir.Synthetic) && !yield(class, field) {
					return
				}
			}
		}
	}
}

func (d *dumper) value(name string, kind ir.Kind, v vm.Value) Field {
	d.left--
	field := Field{Name: name, Type: kind.String()}
	switch {
	case kind == ir.Char:
		field.Value = strconv.QuoteRune(rune(v.N))
	case kind != ir.Ref:
		field.Value = string(vm.AppendPrimitive(nil, v, kind))
	case v.R == nil:
		field.Type, field.Value = "", "null"
	default:
		field.Type = typeName(v.R.Class)
		d.object(&field, v.R)
	}
	return field
}

func typeName(class *vm.Class) string {
	switch {
	case class.Flags.Has(ir.Synthetic):
		return "lambda"
	case class.SimpleName == "":
		return typeName(class.Parent)
	}
	return class.SimpleName
}

func isA(o *vm.Object, class string) bool { return o.Class.Is(library().Named(class)) }

func (d *dumper) object(field *Field, o *vm.Object) {
	switch {
	case isA(o, "java.lang.String"):
		field.Value = strconv.Quote(excerpt(o, dumpLine))
	case isA(o, "java.lang.Enum"):
		field.Value = o.Ref(0).String()
	case slices.Contains(d.path, o):
		field.Value = "(the " + field.Type + " that holds this)"
	case o.Class.IsLibrary() && !hasParts(o):
		field.Value = field.Type
		if text := d.call("java.lang.Object", "toString()", o).R; text != nil && !strings.HasPrefix(excerpt(text, dumpLine), o.Class.Name+"@") {
			field.Value = excerpt(text, dumpLine)
		}
	default:
		d.path = append(d.path, o)
		d.parts(field, o)
		d.path = d.path[:len(d.path)-1]
	}
}

var withParts = []string{"java.util.Collection", "java.util.Map", "java.util.Optional", "mechanics.Rocket", statsClass}

func hasParts(o *vm.Object) bool {
	return o.Class.Element != nil || slices.ContainsFunc(withParts, func(class string) bool { return isA(o, class) })
}

// call runs a library method, and gives null if it fails or leads to the student's code.
func (d *dumper) call(class, selector string, o *vm.Object) vm.Value {
	if o == nil {
		return vm.Void
	}
	result, fault := d.machine.CallLibrary(libraryMethod(class, selector), vm.Ref(o))
	if fault != nil {
		return vm.Void
	}
	return result
}

func (d *dumper) parts(field *Field, o *vm.Object) {
	complete := true
	add := func(name string, kind ir.Kind, v vm.Value) bool {
		if complete = len(field.Parts) < dumpElements && len(d.path) <= dumpDepth && d.left > 0; complete {
			field.Parts = append(field.Parts, d.value(name, kind, v))
		}
		return complete
	}
	brackets, size := "[]", 0
	switch {
	case o.Class.Element != nil:
		size = o.Len()
		for i := 0; i < size && add(strconv.Itoa(i), o.Class.Element.Kind, o.At(i)); {
			i++
		}
	case isA(o, "java.util.Collection"):
		size = d.each(o, func(element vm.Value) bool { return add(strconv.Itoa(len(field.Parts)), ir.Ref, element) })
	case isA(o, "java.util.Map"):
		const entry = "java.util.Map$Entry"
		brackets, size = "{}", d.each(d.call("java.util.Map", "entrySet()", o).R, func(e vm.Value) bool {
			return add(d.value("", ir.Ref, d.call(entry, "getKey()", e.R)).Value, ir.Ref, d.call(entry, "getValue()", e.R))
		})
	default:
		brackets = "{}"
		for class, member := range instanceFields(o.Class) {
			if v, _ := d.machine.Field(class, member, o); !add(member.Name, member.Kind, v) {
				break
			}
		}
	}
	field.Value = sumUp(field.Parts, brackets, complete, size)
}

// each visits a collection's elements until told to stop, and returns its size.
func (d *dumper) each(collection *vm.Object, visit func(vm.Value) bool) int {
	const iterator = "java.util.Iterator"
	cursor := d.call("java.lang.Iterable", "iterator()", collection).R
	for more := true; more && d.call(iterator, "hasNext()", cursor).Bool(); {
		more = visit(d.call(iterator, "next()", cursor))
	}
	return d.call("java.util.Collection", "size()", collection).Int()
}

// sumUp writes as many parts as fit on a line, named if they go in braces.
func sumUp(parts []Field, brackets string, complete bool, size int) string {
	var shown []string
	room := dumpLine
	for _, part := range parts {
		text := part.Value
		if brackets == "{}" {
			text = part.Name + "=" + text
		}
		if room -= len(text) + len(", "); room < 0 {
			complete = false
			break
		}
		shown = append(shown, text)
	}
	if !complete {
		shown = append(shown, "…")
	}
	line := brackets[:1] + strings.Join(shown, ", ") + brackets[1:]
	if !complete && size > 0 {
		line += fmt.Sprintf(" (%s)", match.Count(size, "item"))
	}
	return line
}
