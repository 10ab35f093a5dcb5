package java

import (
	"slices"

	"botarena/bots/java/internal/look"
)

// Field is a field, an element or a map's entry, with its value.
type Field = look.Field

const mostFields = 200

// fields lists the instance's fields and the static fields of its file.
func (p *player) fields(reader *look.Reader) []look.Value {
	all := slices.Concat(reader.OwnFields(p.self), reader.Statics(p.program.classes, p.program.player))
	return all[:min(len(all), mostFields)]
}

func dumpFields(p *player) []Field {
	reader, fields := look.NewReader(p.machine, p.program.linker), []Field{}
	for _, field := range p.fields(reader) {
		fields = append(fields, reader.Dump(field, p.self))
	}
	return fields
}
