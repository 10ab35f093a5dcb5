package check

import (
	"strings"

	"botarena/bots/java/internal/diag"
	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// checker is the state of one source file.
type checker struct {
	*types.Solver
	library     *Library
	libraryPath string // empty for a student's file
	file        *syntax.File
	report      syntax.Reporter

	pkg      string
	classes  map[string]*types.Class // the top-level ones
	topLevel []*class
	imports  *imports

	unknown     map[string]bool // names already reported as missing
	addImports  *diag.Fix
	later       []func() // checks that must wait until every class's parents are known
	last        []func() // and those that must wait until all the code is checked
	headersDone bool
	hasPatterns bool
	depth       int
	expansion   int
	inCode      []*class    // the classes that can capture variables
	at          syntax.Span // the statement or member being checked
	cursor      *sighting
}

// Result is a checked file.
type Result struct {
	Classes     []*typed.Class
	Diagnostics []diag.Diagnostic
}

// Check checks a student's file.
func Check(library *Library, source *syntax.Source, file *syntax.File) *Result {
	return newChecker(library, source, file).checkStudent()
}

func newChecker(library *Library, source *syntax.Source, file *syntax.File) *checker {
	return &checker{
		Solver:  &types.Solver{Lang: library.langClass},
		library: library,
		file:    file,
		report:  syntax.Reporter{Source: source},
		pkg:     syntax.Dotted(file.Package),
		classes: map[string]*types.Class{},
		unknown: map[string]bool{},
	}
}

func (c *checker) trusted() bool { return c.libraryPath != "" }

func (c *checker) errorf(at syntax.Span, format string, args ...any) *diag.Diagnostic {
	return c.report.Errorf(at, format, args...)
}

// bad reports a mistake and returns an expression to stand in its place.
func (c *checker) bad(at syntax.Span, format string, args ...any) typed.Expr {
	c.errorf(at, format, args...)
	return badAt(at)
}

func badAt(at syntax.Span) typed.Expr { return &typed.Bad{Node: node(at, types.Invalid)} }

func node(at syntax.Span, t types.Type) typed.Node { return typed.Node{Span: at, T: t} }

func (c *checker) checkStudent() *Result {
	if c.pkg == "java" || strings.HasPrefix(c.pkg, "java.") {
		c.errorf(c.file.Package[0].Span, "a bot cannot be in the package %s", c.pkg).Hint = "choose a name that does not start with java"
	}
	return c.checkAll()
}

func (c *checker) declareClasses() {
	root := &scope{checker: c}
	for _, decl := range c.file.Classes {
		if c.classes[decl.Name] != nil {
			c.errorf(decl.Span, "there is already a class named %s in this file", decl.Name)
			continue
		}
		class := root.declareClass(decl, false)
		c.classes[decl.Name] = class.Class
		c.topLevel = append(c.topLevel, class)
	}
}

// checkAll works in javac's order, so that the first message is about the same line as its first.
func (c *checker) checkAll() (result *Result) {
	result = &Result{}
	defer func() { result.Diagnostics = c.report.List }()
	defer c.catchTooComplex()
	if !c.trusted() {
		c.declareClasses()
	}
	c.imported()
	for _, class := range c.topLevel {
		class.each(func(k *types.Class) { k.Parents() })
	}
	c.checkStaticImports()
	for _, class := range c.topLevel {
		class.resolveSignatures()
	}
	c.finishHeaders()
	for _, class := range c.topLevel {
		result.Classes = append(result.Classes, class.check())
	}
	c.limitCaptures()
	return result
}

func (c *checker) catchTooComplex() {
	if r := recover(); r == (types.TooComplex{}) {
		c.errorf(c.at, "this code is too complicated to check").Hint = "split it into simpler steps, and write out their types"
	} else if r != nil {
		panic(r)
	}
}

func (c *checker) finishHeaders() {
	later := c.later
	c.headersDone, c.later = true, nil
	for _, check := range later {
		check()
	}
}

// reopenHeaders holds the checks of type arguments back while a local declaration is resolved.
func (c *checker) reopenHeaders() (finish func()) {
	if !c.headersDone {
		return func() {}
	}
	c.headersDone = false
	return c.finishHeaders
}

// maxDepth bounds the checker's recursion where the parser cannot: through constants that name other constants.
const maxDepth = 1600

func (c *checker) descend(weight int) {
	if c.depth += weight; c.depth > maxDepth {
		panic(types.TooComplex{})
	}
}

// maxExpansion bounds what lowering and linking add to a file where that is a product of two of its sizes.
const maxExpansion = 500_000

func (c *checker) expand(size int) {
	if c.expansion += size; c.expansion > maxExpansion {
		panic(types.TooComplex{})
	}
}

func (c *checker) stringType() types.Type { return c.Lang("String").Raw() }
