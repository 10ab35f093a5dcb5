package debug

import (
	"fmt"
	"slices"
	"strings"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/look"
	"botarena/bots/java/internal/vm"
)

// VariableGroup is where a variable lives.
type VariableGroup string

// The groups, in the order shown. Result is what a call that has ended returned.
const (
	Result    VariableGroup = "result"
	Locals    VariableGroup = "locals"
	Fields    VariableGroup = "fields"
	Statics   VariableGroup = "statics"
	Constants VariableGroup = "constants"
)

// Variable is one row of a tree. Its parts, if it is open, follow it one Level deeper.
type Variable struct {
	Path  string        `json:"path"`
	Group VariableGroup `json:"group"`
	Level int           `json:"level"`
	Name  string        `json:"name"`
	Type  string        `json:"type"`
	Value string        `json:"value"`
	// Board is given for an open array of the board's size.
	Board *look.Board `json:"board,omitempty"`

	Opens   bool `json:"opens,omitempty"`
	Changed bool `json:"changed,omitempty"`
	// Traceable is whether ToChange can follow it.
	Traceable bool `json:"traceable,omitempty"`
}

type row struct {
	Variable
	expression string
	cell       *vm.Cell
	digest     uint64
}

// The bounds of what is shown. Longer arrays and collections open in ranges.
const (
	mostRows    = 2000
	partsAtOnce = 100
	digestWords = 1 << 16
)

// shown is a frame's variables at one moment.
type shown struct {
	machine *vm.Machine
	reader  *look.Reader
	frame   vm.Activation
	method  *ir.Method // nil at the end of a call
	home    *ir.Class
	ofBot   bool // the fields are those of the object that the game called

	roots []look.Value
	open  []string
	rows  []row
	paths map[string]int // into rows
}

func (s *Session) variables(frame int, open []string) *shown {
	return s.variablesOf(frameOf(s.machine, frame), open)
}

// variablesLike shows the frame that another moment showed, or nothing of it if it is not there.
func (s *Session) variablesLike(other *shown, open []string) *shown {
	for _, frame := range s.machine.Activations() {
		if frame.Depth == other.frame.Depth && frame.Method() == other.method {
			return s.variablesOf(frame, open)
		}
	}
	return s.variablesOf(vm.Activation{}, open)
}

func (s *Session) variablesOf(frame vm.Activation, open []string) *shown {
	m := s.machine
	v := &shown{machine: m, reader: look.NewReader(m, s.program.Linker), frame: frame, home: s.program.Home, open: open, paths: map[string]int{}}
	this := m.Receiver()
	if frame.Depth > 0 {
		v.method, this = frame.Method(), nil
		locals := LocalsOf(m, v.reader, frame)
		if frame.Depth == 1 && m.Withheld() != nil && len(locals) > 0 && locals[0].Kind == ir.Ref && locals[0].R == nil {
			locals[0].R, locals[0].Cell = m.Withheld(), nil
		}
		v.addAll(Locals, locals)
		if body, _ := v.method.Body(); body.Marks.This != nil {
			this = m.Read(m.VariableCell(frame, *body.Marks.This)).R
		}
	} else if result, fault := m.Outcome(); m.Ended() && fault == nil {
		if called := s.calls[s.current].method; called.Name == "" {
			this = result.R
		} else if called.Result != ir.Void {
			v.addAll(Result, []look.Value{{Value: result, Name: "returned", Kind: called.Result}})
		}
	}
	if v.ofBot = this == m.Receiver(); this != nil {
		v.addAll(Fields, slices.Concat(v.reader.OwnFields(this), v.surroundings(this)))
	}
	v.addAll(Statics, v.reader.Statics(s.program.Classes, v.home))
	v.addAll(Constants, s.constants(v.home))
	return v
}

// LocalsOf reads a frame's parameters, and the locals that have a value.
func LocalsOf(m *vm.Machine, reader *look.Reader, frame vm.Activation) []look.Value {
	var locals []look.Value
	for _, variable := range frame.Statement().Variables() {
		locals = append(locals, reader.At(variable.Name, m.VariableCell(frame, variable)))
	}
	return locals
}

// surroundings is what an inner class's object keeps of the code around it.
func (v *shown) surroundings(this *vm.Object) (values []look.Value) {
	for _, field := range this.Class.Fields {
		name, captured := strings.CutPrefix(field.Name, "val$")
		if name == "this$0" {
			name, captured = this.Class.Outer.SimpleName+".this", true
		}
		if cell, _ := v.machine.FieldCell(this.Class, field, this); captured {
			values = append(values, v.reader.At(name, cell))
		}
	}
	return values
}

func (s *Session) constants(home *ir.Class) (values []look.Value) {
	for _, constant := range s.program.Constants {
		value := look.Value{Name: look.StaticName(constant.Class, constant.Name, home), Kind: constant.Value.Kind()}
		value.Value = s.program.Linker.ValueOf(constant.Value)
		values = append(values, value)
	}
	return values
}

func (v *shown) addAll(group VariableGroup, values []look.Value) {
	v.roots = append(v.roots, values...)
	for _, value := range values {
		v.add(row{Variable: Variable{Path: string(group), Group: group}}, value.Name, value.Name, value)
	}
}

// child makes the row under a parent, with a path that no other has.
func (v *shown) child(parent row, name, expression string) row {
	r := row{Variable: Variable{Path: parent.Path + "/" + name, Group: parent.Group, Level: parent.Level + 1, Name: name}, expression: expression}
	if _, taken := v.paths[r.Path]; taken {
		r.Path += fmt.Sprint("#", len(v.rows)-v.paths[r.Path])
	}
	v.paths[r.Path] = len(v.rows)
	return r
}

func (v *shown) add(parent row, name, expression string, value look.Value) {
	if len(v.rows) >= mostRows {
		return
	}
	r, shape := v.child(parent, name, expression), v.reader.ShapeOf(value)
	r.Type, r.Value = v.reader.Line(value)
	r.cell, r.Traceable = value.Cell, value.Cell != nil
	r.digest, _ = v.machine.Digest(value.Value, value.Kind, digestWords)
	for range v.reader.Parts(value, 0) {
		r.Opens = true
		break
	}
	open := r.Opens && slices.Contains(v.open, r.Path)
	if open {
		r.Board = v.reader.Board(value)
	}
	v.rows = append(v.rows, r)
	switch {
	case open && shape == look.Fields:
		for _, part := range v.fieldsOf(value) {
			v.add(r, part.Name, expression+"."+part.Name, part)
		}
	case open:
		v.addRange(r, value, 0, v.reader.Size(value))
	}
}

func (v *shown) fieldsOf(value look.Value) []look.Value {
	if value.R.Class.IsLibrary() {
		return slices.Collect(v.reader.Parts(value, 0))
	}
	return v.reader.OwnFields(value.R)
}

func (v *shown) addRange(parent row, value look.Value, from, to int) {
	if to-from <= partsAtOnce {
		for part := range v.reader.Parts(value, from) {
			v.add(parent, "["+part.Name+"]", parent.expression+"["+part.Name+"]", part)
			if from++; from == to {
				return
			}
		}
		return
	}
	width := partsAtOnce
	for width*partsAtOnce < to-from {
		width *= partsAtOnce
	}
	for ; from < to && len(v.rows) < mostRows; from += width {
		r := v.child(parent, fmt.Sprintf("[%d … %d]", from, min(from+width, to)-1), parent.expression)
		r.Opens = true
		if v.rows = append(v.rows, r); slices.Contains(v.open, r.Path) {
			v.addRange(r, value, from, min(from+width, to))
		}
	}
}

// markChanges compares only what is the same thing at both moments.
func (v *shown) markChanges(before *shown) {
	sameFrame := v.method == before.method
	sameObject := sameFrame || v.ofBot && before.ofBot
	for i := range v.rows {
		r := &v.rows[i]
		if r.Group == Result || r.Group == Locals && !sameFrame || r.Group == Fields && !sameObject {
			continue
		}
		earlier, known := before.paths[r.Path]
		r.Changed = !known || before.rows[earlier].digest != r.digest || before.rows[earlier].Value != r.Value
	}
}
