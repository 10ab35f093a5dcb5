package java

import (
	"strings"
	"unicode/utf16"

	"botarena/bots/java/internal/check"
	"botarena/bots/java/internal/syntax"
)

// Suggestion is a name that a program can use.
type Suggestion struct {
	Name string `json:"name"`
	// Kind is variable, field, constant, method, constructor, class or package.
	Kind      string `json:"kind"`
	Signature string `json:"signature,omitempty"`
	Doc       string `json:"doc,omitempty"`
	// Import is the class to import first, if any, and ImportAt the offset at which its line belongs.
	Import   string `json:"import,omitempty"`
	ImportAt int    `json:"importAt,omitempty"`
}

func suggestions(names []check.Completion) []Suggestion {
	list, seen := make([]Suggestion, 0, len(names)), map[Suggestion]bool{}
	for _, c := range names {
		if s := (Suggestion{c.Name, string(c.Kind), c.Signature, c.Doc, c.Import, 0}); !seen[s] {
			list, seen[s] = append(list, s), true
		}
	}
	return list
}

// Complete lists the names that can stand at an offset in unfinished source, the nearest first. The
// offset counts UTF-16 units. The word that it touches is ignored: the editor matches that against the names.
func Complete(source string, offset int) []Suggestion {
	if len(source) > MaxSourceBytes {
		return suggestions(nil)
	}
	cut := len(source)
	for i, r := range source {
		if offset <= 0 {
			cut = i
			break
		}
		offset -= utf16.RuneLen(r)
	}
	marked := syntax.NewSource(strings.TrimRightFunc(source[:cut], syntax.IsNamePart) + syntax.Cursor + strings.TrimLeftFunc(source[cut:], syntax.IsNamePart))
	file, _ := syntax.Parse(marked)
	compiler.Lock()
	defer compiler.Unlock()
	list := suggestions(check.Complete(checkedLibrary, marked, file))
	importAt := marked.Offset(check.PlaceForImports(marked, file))
	for i := range list {
		if list[i].Import != "" {
			list[i].ImportAt = importAt
		}
	}
	return list
}
