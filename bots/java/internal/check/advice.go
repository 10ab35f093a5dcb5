package check

import (
	"strings"

	"github.com/agnivade/levenshtein"

	"botarena/bots/java/internal/diag"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/types"
)

// advice is what to do about a name that means nothing.
type advice struct {
	hint     string
	spelling string // what to write in its place, if that is all
}

func meant(name string) advice { return advice{"did you mean " + name + "?", name} }

func didYouMean(name string, known []string) advice {
	const longest = 64
	best, least := "", 1+min(2, len(name)/3)
	for _, other := range known {
		if other == name || other == types.Constructor || len(name) > longest || max(len(name), len(other))-min(len(name), len(other)) >= least {
			continue
		}
		if distance := typos(strings.ToLower(name), strings.ToLower(other)); distance < least {
			best, least = other, distance
		}
	}
	if best == "" {
		return advice{}
	}
	return meant(best)
}

// typos is the edit distance, but with two neighbours in the wrong order as one slip.
func typos(a, b string) int {
	for i := 1; i < len(a) && len(a) == len(b); i++ {
		if a != b && a[:i-1]+a[i:i+1]+a[i-1:i]+a[i+1:] == b {
			return 1
		}
	}
	return levenshtein.ComputeDistance(a, b)
}

// unknownf reports a name that means nothing.
func (c *checker) unknownf(name syntax.Ident, remedy advice, format string, args ...any) *diag.Diagnostic {
	d := c.errorf(name.Span, format, args...)
	if d.Code, d.Hint = diag.UnknownName, remedy.hint; remedy.spelling != "" {
		d.Fix = c.report.Source.Fix("Write "+remedy.spelling, name.Span, remedy.spelling)
	}
	return d
}

// offerImport gives a mistake the fix that adds every import found missing in the file.
func (c *checker) offerImport(d *diag.Diagnostic, class string) {
	if c.addImports == nil {
		at := PlaceForImports(c.report.Source, c.file)
		c.addImports = c.report.Source.Fix("Add the import", syntax.Span{Start: at, End: at}, "")
	} else {
		c.addImports.Label = "Add the imports"
	}
	c.addImports.Insert += "import " + class + ";\n"
	c.addImports.Sure = true
	d.Code, d.Hint, d.Fix = diag.MissingImport, "add import "+class+"; at the top of the file", c.addImports
}

// PlaceForImports is above the first one, or else below the package's name.
func PlaceForImports(source *syntax.Source, file *syntax.File) int32 {
	text := source.Text
	if len(file.Imports) > 0 && len(file.Imports[0].Path) > 0 {
		return int32(max(0, strings.LastIndex(text[:file.Imports[0].Path[0].Start], "import")))
	}
	if len(file.Package) == 0 {
		return 0
	}
	_, rest, _ := strings.Cut(text[file.Package[0].Start:], ";")
	return int32(len(text) - len(strings.TrimLeft(rest, "\n")))
}
