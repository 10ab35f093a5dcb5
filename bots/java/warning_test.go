package java

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"
)

// warned lists codes and lines, with a ? after the doubtful.
func warned(p *Program) string {
	var list []string
	for _, w := range p.Warnings() {
		list = append(list, fmt.Sprint(w.Code, "@", w.Line, map[bool]string{true: "?"}[w.Doubtful]))
	}
	return strings.Join(list, " ")
}

func TestWarningsAboutAShot(t *testing.T) {
	for code, want := range map[string]string{
		"int curSlot = 0;":                                 "second-slot@2",
		"curSlot = 1; { int curSlot = 0; }":                "second-slot@2",
		"var curSlot = 0;":                                 "second-slot@2",
		"int curSlot = 0; this.curSlot = curSlot;":         "",
		`String s = "int curSlot;"; // way.add(1)`:         "",
		"way.add(1); // not way.push(1)":                   "backwards-path@2?",
		"way.add(1); Collections.reverse(way);":            "",
		"way.add(1); way.push(2);":                         "",
		"List<Integer> path = new Stack<>(); path.add(1);": "",
		`if (name().substring(1) == "x") way.clear();`:     "not-by-value@2",
		`if (g[0][0].getDis() == "v") way.clear();`:        "",
		`if (name().equals('v')) way.clear();`:             "not-by-value@2",
		"if (g == null); way.clear();":                     "stray-semicolon@2",
		"for (int i = 0; i < 3; i++); { way.push(0); }":    "stray-semicolon@2",
		"while (way.poll() != null); if (g == null) {}":    "",
		`name().toUpperCase();`:                            "dropped-result@2",
		`Runnable r = () -> name().split("(?=[A-Z])");`:    "bad-pattern@2",
		`name().replaceAll("(.)\\1" + "+", "");`:           "dropped-result@2 bad-pattern@2",
		`name().split("*");`:                               "bad-pattern@2",
		`name().split("\\*|" + name());`:                   "",
		`java.util.regex.Pattern.compile("(", 16);`:        "",
		"// caf\xe9\n// th\xe9":                            "not-utf8@2",
	} {
		expect(t, code, warned(botWith(fire+"{ LinkedList<Integer> way = new LinkedList<>(); "+code+"\nreturn way; }")), want)
	}
}

func TestWarningsAboutABotsMembers(t *testing.T) {
	for members, want := range map[string]string{
		"int curSlot;": "second-slot@2",
		"int n = 0; void f() { int n = 0; n++; }":               "hidden-field@2",
		"int n; void f() { int n = 1; this.n += n; }":           "",
		"int n; void f() { int n = 1; } int g() { return n; }":  "",
		"static class Note { int curSlot; }":                    "",
		"Object firerocket(Rocket[][] g) { return null; }":      "never-called@2",
		"Object fireRocket(Rocket[] g) { return null; }":        "never-called@2",
		"void fireRocket(int n) {}" + fire + "{ return null; }": "",
	} {
		expect(t, members, warned(botWith(members)), want)
	}
}

func TestWarningsAboutAMove(t *testing.T) {
	for condition, want := range map[string]string{
		"getOpponentHp() == last":                   "not-by-value@2",
		"last != first":                             "not-by-value@2",
		"last == null":                              "",
		"getOpponentMp().equals(0)":                 "not-by-value@2",
		"last.equals(first)":                        "not-by-value@2?",
		"0 == getOpponentMp().signum()":             "",
		"digimonStats.getHp().intValue() < 50":      "stale-stats@2?",
		"digimonStats.getMp().compareTo(last) > 0":  "stale-stats@2?",
		"(last = digimonStats.getHp()).scale() > 0": "",
	} {
		expect(t, condition, warned(digimonWith("java.math.BigDecimal first, last; boolean f() { return "+condition+"; }"+anyTurn)), want)
	}
}

func TestNoExampleIsWarnedOf(t *testing.T) {
	for _, path := range must(filepath.Glob("../examples/*/*.java")) {
		expect(t, path, warned(compileFile(path)), "")
	}
}

func TestAFixMendsItsMistake(t *testing.T) {
	for _, c := range []struct{ code, source, want string }{
		{"missing-import", "class A { List<Set<A>> a; List<A> b; }", "import java.util.List;\nimport java.util.Set;\nclass A { List<Set<A>> a; List<A> b; }"},
		{"missing-import", "package p;\r\n\r\nclass A { Map<A, A> a; }", "package p;\n\nimport java.util.Map;\nclass A { Map<A, A> a; }"},
		{"missing-import", "// import\nimport java.io.*; class A { Random r; }", "// import\nimport java.util.Random;\nimport java.io.*; class A { Random r; }"},
		{"pasted-character", "class A { // “kept”\n\tString s\u00a0= “a”, t = \"–\";\n\tint n = 2 – 1; }", "class A { // “kept”\n\tString s = \"a\", t = \"–\";\n\tint n = 2 - 1; }"},
		{"syntax", "class A { /* 😀 */ int n\n}", "class A { /* 😀 */ int n;\n}"},
		{"unknown-name", "class A { int count, n = cuont; }", "class A { int count, n = count; }"},
		{"unknown-name", "class A { double d = sqrt(2); }", "class A { double d = Math.sqrt(2); }"},
		{"unknown-name", `class A { int n = "".length; }`, `class A { int n = "".length(); }`},
		{"unknown-name", `class A { int n = "".size(); }`, `class A { int n = "".length(); }`},
	} {
		first := mistakesIn(t, []byte(c.source))[0]
		expect(t, c.source, first.Code, c.code)
		units := utf16.Encode([]rune(strings.ReplaceAll(c.source, "\r", "")))
		mended := string(utf16.Decode(units[:first.Fix.From])) + first.Fix.Insert + string(utf16.Decode(units[first.Fix.To:]))
		expect(t, first.Fix.Label, mended, c.want)
		expect(t, mended, firstMistake(t, []byte(mended)), "")
	}
}

func TestTheSamplerForWarmingCompiles(t *testing.T) {
	if err := Warm(); err != nil {
		t.Error(err)
	}
}
