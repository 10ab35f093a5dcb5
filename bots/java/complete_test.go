package java

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

func suggestedAt(marked string) []Suggestion {
	before, after, _ := strings.Cut(marked, "|")
	return Complete(before+after, len(utf16.Encode([]rune(before))))
}

func TestCompletion(t *testing.T) {
	const bot = "import java.util.*;\nclass A extends Bot {\n enum Move { UP }\n int shots; // 😀\n int f(List<String> names, Rocket[][] g) {\n %s\n }\n}"
	for code, test := range map[string]struct{ has, lacks string }{
		"names.|":                               {"boolean add(String", "static"},
		"names.g|e(0);":                         {"String get(int", "shots"},
		"names.|\n return 1;":                   {"int size()", "of("},
		"if (names.get(0).|":                    {"char charAt(int", "valueOf("},
		"names.stream().map(n -> n.|)":          {"int length()", "size()"},
		"names.stream().map(n -> n.length()).|": {"Optional<Integer> findFirst()", "charAt("},
		"int near = 1; return n|":               {"int near", "leftAlive"},
		"|":                                     {"boolean viableShot()", "$"},
		"g[0][0].|":                             {"String getDis()", "length"},
		"g.|":                                   {"int length", "getDis"},
		"Math.|":                                {"double PI", "hashCode"},
		"this.|":                                {"int shots", "leftAlive"},
		"Move m = Move.|":                       {"Move UP", "ordinal"},
		"switch (Move.UP) { case | }":           {"Move UP", "shots"},
		"for (int i = 0; i < names.|; i++) {}":  {"int size()", "shots"},
		"Object o = new Arr|":                   {"java.util.ArrayList", "int shots"},
		"java.util.|":                           {"java.util.HashMap", "java.lang.String"},
		"unknown(1); int x = ; \"a\".|":         {"boolean isEmpty()", "shots"},
		"System.out.println(\"a\" + names.|);":  {"int size()", "shots"},
		"names.sort(Comparator.comparing(String::|": {"int length()", "shots"},
	} {
		var signatures []string
		for _, s := range suggestedAt(strings.Replace(bot, "%s", code, 1)) {
			signatures = append(signatures, s.Signature)
		}
		if all := strings.Join(signatures, "\n"); !strings.Contains(all, test.has) || strings.Contains(all, test.lacks) {
			t.Errorf("%s should offer %q and not %q, but offers %.200q", code, test.has, test.lacks, all)
		}
	}
}

func TestCompletionNamesTheImport(t *testing.T) {
	list := suggestedAt("class A { void f() { Big| } }")
	expect(t, "import", list[slices.IndexFunc(list, func(s Suggestion) bool { return s.Name == "BigDecimal" })].Import, "java.math.BigDecimal")
	expect(t, "in a comment", len(suggestedAt("class A { /* a| */ }")), 0)
}

func TestASuggestionSaysWhereItsImportGoes(t *testing.T) {
	const above = "// 😀\npackage p;\n\n"
	list := suggestedAt(above + "class A { Rand| }")
	random := list[slices.IndexFunc(list, func(s Suggestion) bool { return s.Import == "java.util.Random" })]
	expect(t, "offset", random.ImportAt, len(utf16.Encode([]rune(above))))
}
