package java

import (
	"slices"

	"botarena/bots/java/internal/look"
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

func fieldOf(dumped look.Field) Field {
	field := Field{Name: dumped.Name, Type: dumped.Type, Value: dumped.Value, Static: dumped.Static}
	for _, part := range dumped.Parts {
		field.Parts = append(field.Parts, fieldOf(part))
	}
	return field
}

const mostFields = 200

// fields lists the instance's fields and the static fields of its file.
func (p *player) fields(reader *look.Reader) []look.Value {
	all := slices.Concat(reader.OwnFields(p.self), reader.Statics(p.program.classes, p.program.player))
	return all[:min(len(all), mostFields)]
}

func dumpFields(p *player) []Field {
	reader, fields := look.NewReader(p.machine, p.program.linker), []Field{}
	for _, field := range p.fields(reader) {
		fields = append(fields, fieldOf(reader.Dump(field, p.self)))
	}
	return fields
}
