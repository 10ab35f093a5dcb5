package java

import (
	"fmt"
	"strings"
	"testing"
)

// numbered repeats text, with # as the count and ## as the count less one.
func numbered(text string, times int) string {
	var all strings.Builder
	for i := 1; i <= times; i++ {
		all.WriteString(strings.ReplaceAll(strings.ReplaceAll(text, "##", fmt.Sprint(i-1)), "#", fmt.Sprint(i)))
	}
	return all.String()
}

func nest(open, middle, closer string, depth int) string {
	return numbered(open, depth) + middle + strings.Repeat(closer, depth)
}

func inClass(members string) string { return fmt.Sprintf(formsOfCase["members"], members) }
func inMethod(code string) string   { return inClass("int n; boolean b; void f() { " + code + " }") }

type shape struct{ source, refusal string }

// extremeShapes are the files that cost the passes most stack or time for their size.
func extremeShapes() map[string]shape {
	const deep, long, complicated = "nested more than 200", "too long", "too complicated"
	const overloads = "<T> T id(T x) { return x; } <T> List<T> id(T x, T y) { return null; } " +
		"int g(Function<String, Integer> f) { return 0; } int g(Runnable r) { return 0; } int g(Supplier<Integer> s) { return 0; } "
	return map[string]shape{
		"blocks":                   {inMethod(nest("{", "", "}", 195)), ""},
		"blocks beyond":            {inMethod(nest("{", "", "}", 100_000)), deep},
		"parentheses beyond":       {inMethod("n = " + nest("(", "1", ")", 100_000) + ";"), deep},
		"negations beyond":         {inMethod("b = " + strings.Repeat("!", 100_000) + "b;"), deep},
		"loops":                    {inMethod("final int x; " + nest("while (b) { int v#; v# = 1; ", "break;", "}", 195)), ""},
		"tries":                    {inMethod(nest("try { ", "return;", "} finally { n++; }", 195)), ""},
		"switches":                 {inMethod("n = " + nest("switch (n) { default -> ", "1", "; }", 195) + ";"), ""},
		"calls":                    {inMethod("n = " + nest("Math.abs(", "n", ")", 180) + ";"), ""},
		"generic calls":            {inClass(overloads + "int n = " + nest("id(", "1", ")", 180) + ";"), ""},
		"lists of lists":           {inClass("Object o = " + nest("List.of(", "1", ")", 100) + ";"), ""},
		"overloaded lambdas":       {inClass(overloads + "int n = " + nest("g(s# -> g(() -> ", "1", "))", 40) + ";"), ""},
		"lambdas":                  {inMethod("int v = 1; " + nest("Runnable r# = () -> { ", "n = v;", "};", 95)), ""},
		"streams in streams":       {inMethod(nest("Stream.of(1).flatMap(v# -> ", "Stream.of(v1)", ")", 80) + ";"), ""},
		"anonymous classes":        {inMethod("int v = 1; " + nest("new Object() { void f() { ", "n = v;", "} };", 60)), ""},
		"classes":                  {nest("class C# { ", "", "}", 195), ""},
		"type arguments":           {inClass(nest("List<", "String", ">", 195) + " list = new ArrayList<>();"), ""},
		"sum":                      {inMethod("n = n" + strings.Repeat(" + n", 1400) + ";"), ""},
		"sum beyond":               {inMethod("n = n" + strings.Repeat("+n", 100_000) + ";"), long},
		"conjunction":              {inMethod("if (b" + strings.Repeat(" && n > 0", 1400) + ") n++;"), ""},
		"constant":                 {inClass("static final int N = 1" + strings.Repeat(" + 1", 1400) + ";"), ""},
		"conditionals":             {inMethod("n = " + numbered("n == # ? # : ", 450) + "0;"), ""},
		"else-ifs":                 {inMethod(numbered("if (n == #) n++; else ", 1400) + "n--;"), ""},
		"else-ifs beyond":          {inMethod(strings.Repeat("if (b) n++; else ", 10_000) + "n--;"), long},
		"chain":                    {inMethod("Stream.of(1)" + strings.Repeat(".map(v -> v + 1)", 470) + ";"), ""},
		"chain beyond":             {inMethod("new StringBuilder()" + strings.Repeat(".append(1)", 20_000) + ";"), long},
		"constants in a chain":     {inClass(numbered("static final int C## = Main.C# + 1;", 5000) + "static final int C5000 = 0;"), complicated},
		"doubling constants":       {inClass(`static final String S0 = "ab";` + numbered("static final String S# = S## + S##;", 100)), "at most 65535"},
		"doubling types":           {inMethod("var v0 = 1;" + numbered("var v# = Map.of(v##, v##);", 100)), complicated},
		"ancestors":                {"class C0 {}" + numbered("class C# extends C## {}", 8000), complicated},
		"descendants":              {numbered("class C## extends C# {}", 8000) + "class C8000 {}", complicated},
		"diamonds":                 {"interface A0 {} interface B0 {}" + numbered("interface A# extends A##, B## { default void f() {} } interface B# extends A##, B## {}", 90), ""},
		"endless subtyping":        {"interface N<Z> {} class C<X> implements N<N<? super C<C<X>>>> { N<? super C<X>> f(C<X> c) { return c; } }", complicated},
		"many classes":             {numbered("class C# { C# c; }", 10_000), ""},
		"many methods":             {inClass("void f0() {}" + numbered("void f#() { f##(); }", 9000)), ""},
		"many overloads":           {inClass(numbered("class C# {} void f(C# c) {}", 250) + "void g(C1 c) {" + strings.Repeat("f(c);", 4000) + "}"), ""},
		"many final fields":        {inClass(numbered("final int f#;", 8000) + "Main() {" + numbered("f# = 1;", 8000) + "}"), ""},
		"many variables":           {inMethod("int v0 = 0;" + numbered("int v# = v0;", 3900) + strings.Repeat("if (b) n = v0;", 10_000)), ""},
		"many constants":           {"enum E {" + numbered("C#,", 12_000) + "; void f() { switch (this) {" + numbered("case C#:", 12_000) + "} } }", ""},
		"many breaks":              {inMethod("out: " + nest("while (b) {", strings.Repeat("if (b) break out;", 14_000), "}", 150)), ""},
		"captures times creations": {inMethod(numbered("int v# = n;", 800) + "class L {{" + numbered("n = v#;", 800) + "}}" + strings.Repeat("new L();", 20_000)), complicated},
		"captures times lambdas":   {inMethod(numbered("int v# = n;", 3000) + strings.Repeat(nest("List.of().forEach(r# -> {", numbered("n = v#;", 3000), "});", 60), 6)), complicated},
		"subclasses times methods": {"class A {" + numbered("void f#() {}", 1500) + "}" + numbered("class B# extends A {}", 2000), complicated},
		"uses times outer classes": {inClass("int n;" + nest("class C# {", "{"+strings.Repeat("n++;", 50_000)+"}", "}", 190)), complicated},
		"many catches":             {inClass(numbered("class E# extends Error {}", 4000) + "{ try {} " + numbered("catch (E# e) {}", 4000) + "}"), ""},
		"many type parameters":     {"class A<" + numbered("T#,", 30_000) + "T> {}", "at most 255"},
		"many arguments":           {inClass("Object o = Arrays.asList(" + strings.Repeat("List.of(1),", 1000) + "null);"), ""},
		"many elements":            {inClass("int[] a = {" + strings.Repeat("1,", 120_000) + "};"), ""},
		"many comparisons":         {inClass("boolean a; boolean[] b = {" + strings.Repeat("a<a,", 60_000) + "};"), "cannot be used between"},
		"many names":               {inClass("Object o = Arrays.asList((" + strings.Repeat("a,", 100_000) + "a));"), "expected )"},
		"many mistakes":            {inMethod(numbered("x#++;", 25_000)), "no variable named x1"},
		"many stray bytes":         {strings.Repeat("\xff#", 100_000), "not valid UTF-8"},
		"many stray braces":        {"class A { int ; {" + strings.Repeat("{}\nstatic ", 20_000), "a name is missing"},
		"many stray members":       {"class A { int ; " + strings.Repeat("{}\nstatic ", 20_000), "a name is missing"},
		"underscores":              {inClass("int n = 1" + strings.Repeat("_", 200_000) + "1;"), ""},
	}
}

func TestExtremeShapesCompileOrAreRefused(t *testing.T) {
	for name, shape := range extremeShapes() {
		t.Run(name, func(t *testing.T) {
			if got := firstMistake(t, []byte(shape.source)); !strings.Contains(got, shape.refusal) || shape.refusal == "" && got != "" {
				t.Errorf("got %q, want %q", got, shape.refusal)
			}
		})
	}
}

func BenchmarkCompile(b *testing.B) {
	const tenLines = `
	int score#(Rocket[][] grid, List<Integer> path) {
		Map<String, Integer> seen = new HashMap<>();
		for (int y = 0; y < grid.length; y++) {
			for (Rocket r : grid[y]) if (r != null) seen.merge(r.getDis(), y, Integer::sum);
		}
		Optional<String> most = seen.entrySet().stream().filter(e -> e.getValue() > #)
			.max(Comparator.comparingInt(e -> e.getValue())).map(Map.Entry::getKey);
		System.out.println("most " + most.orElse("none") + " of " + path.size());
		return path.stream().map(d -> d % 8).collect(Collectors.toSet()).size() + Math.abs(curSlot - 1);
	}`
	for _, lines := range []int{300, 3000} {
		source := []byte(inClass("") + "class Big extends Bot {" + numbered(tenLines, lines/10) + "}")
		b.Run(fmt.Sprint(lines, " lines"), func(b *testing.B) {
			for b.Loop() {
				must(Compile("Big.java", source))
			}
		})
	}
}
