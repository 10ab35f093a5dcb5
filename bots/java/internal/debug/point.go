package debug

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"botarena/bots/java/internal/look"
)

// A name, ".field", or an index that is a name or a number, with perhaps a number added or taken away.
var pointStep = regexp.MustCompile(`^(?:\.?([\pL_$][\pL\pN_$]*)|\[\s*([\pL\pN_$]+)\s*([-+]\s*\d+)?\s*\])`)

// point gives the value of an expression up to its last name, and of each index after that, as far as they can be found.
func (v *shown) point(expression string) (found []Variable) {
	expression = strings.TrimPrefix(expression, "this.")
	var value look.Value
	for rest := expression; rest != ""; {
		step := pointStep.FindStringSubmatch(rest)
		if step == nil {
			break
		}
		name, ok := step[1], false
		switch {
		case rest == expression:
			if value, ok = v.root(name); !ok { // perhaps a class, before its static field
				if next := pointStep.FindStringSubmatch(rest[len(step[0]):]); next != nil {
					step[0] += next[0]
					value, ok = v.root(step[0])
				}
			}
		case name != "":
			value, ok = v.member(value, name)
		default:
			value, ok = v.element(value, step[2], step[3])
		}
		if rest = rest[len(step[0]):]; name != "" {
			found = nil
		}
		if !ok {
			break
		}
		variable := Variable{Name: expression[:len(expression)-len(rest)]}
		variable.Type, variable.Value = v.reader.Line(value)
		found = append(found, variable)
	}
	return found
}

func (v *shown) root(name string) (look.Value, bool) {
	names := []string{name, strings.TrimPrefix(name, v.home.SimpleName+".")}
	if v.method != nil {
		names = append(names, v.method.Class.SimpleName+"."+name)
	}
	i := slices.IndexFunc(v.roots, func(root look.Value) bool { return slices.Contains(names, root.Name) })
	if i < 0 {
		return look.Value{}, false
	}
	return v.roots[i], true
}

func (v *shown) member(of look.Value, name string) (look.Value, bool) {
	if name == "length" && of.R != nil && of.R.Class.Element != nil {
		return look.Int(of.R.Len()), true
	}
	if v.reader.ShapeOf(of) == look.Fields {
		for part := range v.reader.Parts(of, 0) {
			if part.Name == name {
				return part, true
			}
		}
	}
	return look.Value{}, false
}

func (v *shown) element(of look.Value, index, offset string) (look.Value, bool) {
	at, err := strconv.Atoi(index)
	if err != nil {
		variable, ok := v.root(index)
		if !ok {
			return look.Value{}, false
		}
		at = variable.Int()
	}
	shift, _ := strconv.Atoi(strings.Join(strings.Fields(offset), ""))
	if at += shift; at >= 0 && of.R != nil && of.R.Class.Element != nil {
		for part := range v.reader.Parts(of, at) {
			return part, true
		}
	}
	return look.Value{}, false
}
