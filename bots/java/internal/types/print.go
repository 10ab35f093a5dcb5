package types

import "strings"

func (t *Basic) String() string        { return t.Name }
func (t *Named) String() string        { return Join([]Type{t}) }
func (t *Array) String() string        { return Join([]Type{t}) }
func (t *Variable) String() string     { return Join([]Type{t}) }
func (t *Wildcard) String() string     { return Join([]Type{t}) }
func (t *Intersection) String() string { return Join([]Type{t}) }
func (t *Unknown) String() string      { return Join([]Type{t}) }

// Join writes types as a message shows them, with commas between.
func Join(list []Type) string {
	var p printer
	p.list(list, ", ")
	return p.String()
}

type printer struct {
	strings.Builder
	depth int
}

func (p *printer) list(list []Type, separator string) {
	for i, t := range list {
		if i > 0 {
			p.WriteString(separator)
		}
		p.print(t)
	}
}

func (p *printer) print(t Type) {
	const maxDepth, maxLength = 12, 400
	if p.depth > maxDepth || p.Len() > maxLength {
		p.WriteString("…")
		return
	}
	p.depth++
	defer func() { p.depth-- }()
	switch t := Shallow(t).(type) {
	case *Basic:
		p.WriteString(t.Name)
	case *Named:
		if p.WriteString(t.Class.String()); t.Args != nil && t.Class.OwnParams > 0 {
			p.WriteByte('<')
			p.list(t.Args[:t.Class.OwnParams], ", ")
			p.WriteByte('>')
		}
	case *Array:
		p.print(t.Elem)
		p.WriteString("[]")
	case *Variable:
		if p.WriteString(t.Name); t.Captured != nil {
			p.print(t.Captured)
		}
	case *Wildcard:
		p.wildcard(t)
	case *Intersection:
		p.list(t.Parts, " & ")
	case *Unknown:
		p.WriteString(t.Param.Name)
	}
}

func (p *printer) wildcard(t *Wildcard) {
	switch {
	case t.Super:
		p.WriteString("? super ")
	case IsObject(t.Bound):
		p.WriteString("?")
		return
	default:
		p.WriteString("? extends ")
	}
	p.print(t.Bound)
}

// WithArticle names a type with its article: "an int", "a String".
func WithArticle(t Type) string {
	name := t.String()
	switch {
	case t == Null, strings.HasPrefix(name, "an anonymous"):
		return name
	case strings.IndexAny(name, "aeiouAEIO") == 0:
		return "an " + name
	}
	return "a " + name
}
