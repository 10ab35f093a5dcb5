package look

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/vm"
	"botarena/engine/match"
)

// Field is a value written out, as java.Field describes it.
type Field struct {
	Name, Type, Value string
	Static            bool
	Parts             []Field
}

// The bounds of a dump. What lies beyond them is shown as "…".
const (
	dumpDepth    = 5
	dumpElements = 100
	dumpValues   = 600
	dumpLine     = 120
	lineValues   = 48
)

// Dump writes out a value with its parts. It does not go into the owner, which may be nil.
func (r *Reader) Dump(v Value, owner *vm.Object) Field {
	return r.dumpWithin(dumpValues, v, owner)
}

func (r *Reader) dumpWithin(values int, v Value, owner *vm.Object) Field {
	r.path, r.left = []*vm.Object{owner}, values
	defer func() { r.path = nil }()
	return r.dump(v)
}

// Line is a value's type, and one short line for it.
func (r *Reader) Line(v Value) (typeName, text string) {
	field := r.dumpWithin(lineValues, v, nil)
	return field.Type, field.Value
}

// key is Line's text for a map's key, which may be wanted in the middle of a dump.
func (r *Reader) key(v Value) string {
	if len(r.path) > 0 {
		return r.dump(v).Value
	}
	_, text := r.Line(v)
	return text
}

// Plain is Line's text, but a char or a String stands without quotes, as String.valueOf has it.
func (r *Reader) Plain(v Value) string {
	switch {
	case v.Kind == ir.Char:
		return string(rune(v.N))
	case v.Kind == ir.Ref && v.R != nil && r.isA(v.R, vm.StringClass):
		return Excerpt(v.R, dumpLine)
	}
	_, text := r.Line(v)
	return text
}

// Excerpt is the start of a Java string, however long that is.
func Excerpt(s *vm.Object, limit int) string {
	if chars := s.Chars(); len(chars) > limit {
		return string(utf16.Decode(chars[:limit])) + "…"
	}
	return s.String()
}

func (r *Reader) dump(v Value) Field {
	r.left--
	field := Field{Name: v.Name, Type: v.Kind.String(), Static: v.Static}
	switch {
	case v.Kind == ir.Char:
		field.Value = strconv.QuoteRune(rune(v.N))
	case v.Kind != ir.Ref:
		field.Value = string(vm.AppendPrimitive(nil, v.Value, v.Kind))
	case v.R == nil:
		field.Type, field.Value = "", "null"
	default:
		field.Type = TypeName(v.R.Class)
		r.object(&field, v)
	}
	return field
}

// TypeName is a class's name as the student knows it.
func TypeName(class *vm.Class) string {
	switch {
	case class.Flags.Has(ir.Synthetic):
		return "lambda"
	case class.SimpleName == "":
		return TypeName(class.Parent)
	}
	return class.SimpleName
}

func (r *Reader) object(field *Field, v Value) {
	switch o := v.R; {
	case r.isA(o, vm.StringClass):
		field.Value = strconv.Quote(Excerpt(o, dumpLine))
	case r.isA(o, enumClass):
		field.Value = o.Ref(0).String()
	case slices.Contains(r.path, o):
		field.Value = "(the " + field.Type + " that holds this)"
	case r.ShapeOf(v) == Whole:
		field.Value = field.Type
		if text := r.call("java.lang.Object", "toString()", o).R; text != nil && !strings.HasPrefix(Excerpt(text, dumpLine), o.Class.Name+"@") {
			field.Value = Excerpt(text, dumpLine)
		}
	default:
		r.path = append(r.path, o)
		r.dumpParts(field, v)
		r.path = r.path[:len(r.path)-1]
	}
}

func (r *Reader) dumpParts(field *Field, v Value) {
	hasRoom := func() bool { return len(field.Parts) < dumpElements && len(r.path) <= dumpDepth && r.left > 0 }
	shape, size := r.ShapeOf(v), r.Size(v)
	complete := shape == Fields || size == 0 || hasRoom()
	if complete {
		for part := range r.Parts(v, 0) {
			if complete = hasRoom(); !complete {
				break
			}
			field.Parts = append(field.Parts, r.dump(part))
		}
	}
	field.Value = sumUp(field.Parts, shape != Elements, complete, size)
}

// sumUp writes as many parts as fit on a line, in braces if they are named.
func sumUp(parts []Field, named, complete bool, size int) string {
	var shown []string
	room, brackets := dumpLine, "[]"
	if named {
		brackets = "{}"
	}
	for _, part := range parts {
		text := part.Value
		if named {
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
