package java

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/syntax"
	"botarena/engine/sharedtest"
)

// A file in testdata/mistakes is a list of cases. Each starts with "== FORM: name", and ends with
// "=> LINE: message (hint)" unless it compiles. Outside unavailable.txt, the lines are those of javac 17.
type mistakeCase struct{ name, source, want string }

var formsOfCase = map[string]string{
	"statements": "import java.util.*; class Main { public static void main(String[] args) { %s}}\n",
	"members":    "import java.util.*; import java.util.function.*; import java.util.stream.*; class Main { %s}\n",
	"file":       "%s",
}

func mistakeCases() (cases []mistakeCase) {
	for _, file := range must(filepath.Glob("testdata/mistakes/*.txt")) {
		text := "\n" + strings.ReplaceAll(string(must(os.ReadFile(file))), "\r\n", "\n")
		for _, written := range strings.Split(text, "\n== ")[1:] {
			head, rest, _ := strings.Cut(written, "\n")
			form, name, _ := strings.Cut(head, ": ")
			body, want, _ := strings.Cut(rest, "\n=> ")
			cases = append(cases, mistakeCase{name, fmt.Sprintf(formsOfCase[form], body+"\n"), strings.TrimSpace(want)})
		}
	}
	return cases
}

// mistakesIn compiles a file all the way to bytecode, which fails the test if that goes wrong after the checks.
func mistakesIn(t testing.TB, source []byte) []Diagnostic {
	t.Helper()
	p, err := Compile("Main.java", source)
	if failure, is := errors.AsType[*CompileError](err); is {
		if strings.Contains(failure.Error(), "fault in Bot Arena") {
			t.Fatal(failure)
		}
		return failure.Diagnostics
	}
	seen := map[*ir.Class]bool{}
	for queue := p.classes; len(queue) > 0; queue = queue[1:] {
		class := queue[0]
		if seen[class] || class.Members == nil || class.Flags.Has(ir.Library) {
			continue
		}
		seen[class] = true
		for _, method := range append(class.Methods(), class.Init) {
			if method == nil {
				continue
			}
			if err := p.linker.Prepare(method); err != nil {
				t.Fatalf("%v: %v", method, err)
			}
			classesIn(reflect.ValueOf(must(method.Body())), func(used *ir.Class) { queue = append(queue, used) })
		}
	}
	return nil
}

func firstMistake(t *testing.T, source []byte) string {
	t.Helper()
	mistakes := mistakesIn(t, source)
	if mistakes == nil {
		return ""
	}
	first := mistakes[0]
	return strings.TrimSuffix(fmt.Sprintf("%d: %s (%s)", first.Line, first.Message, first.Hint), " ()")
}

func TestMistakes(t *testing.T) {
	for _, c := range mistakeCases() {
		t.Run(c.name, func(t *testing.T) { expect(t, "first mistake", firstMistake(t, []byte(c.source)), c.want) })
	}
}

func TestSharedMistakesAreOnJavacsLines(t *testing.T) {
	folder := sharedtest.Path(t, "java/errors")
	for row := range strings.Lines(string(must(os.ReadFile(filepath.Join(folder, "lines.tsv"))))) {
		name, want, _ := strings.Cut(strings.TrimSpace(row), "\t")
		line, _, _ := strings.Cut(firstMistake(t, must(os.ReadFile(filepath.Join(folder, name+".java")))), ":")
		expect(t, name, line, want)
	}
}

func TestAMistakeIsShownWithACaret(t *testing.T) {
	_, err := Compile("A.java", []byte("class A {\n\tString s = \"😀\" + naem, name;\n}"))
	expect(t, "text", err.Error(), "A.java:2:20: there is no variable named naem here\n"+
		"\tString s = \"😀\" + naem, name;\n\t                 ^\nhint: did you mean name?")
}

func TestAFileReadsTheSameHoweverItIsSaved(t *testing.T) {
	const text = "class A {\n  // café\n  int é = \"é\";\n}\n"
	want := mistakesIn(t, []byte(text))
	expect(t, "line", want[0].Line, 3)
	for name, saved := range map[string][]byte{
		"CRLF":              []byte(strings.ReplaceAll(text, "\n", "\r\n")),
		"CR":                []byte(strings.ReplaceAll(text, "\n", "\r")),
		"byte-order mark":   []byte("\ufeff" + text),
		"UTF-16LE":          must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(text))),
		"UTF-16BE":          must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(text))),
		"Latin-1 comment":   bytes.Replace([]byte(text), []byte("é"), []byte{0xe9}, 1),
		"DOS's end of file": []byte(text + "\x1a"),
	} {
		expect(t, name, fmt.Sprint(mistakesIn(t, saved)), fmt.Sprint(want))
	}
	for _, start := range []string{"", "\ufeff"} {
		expect(t, "Latin-1 string", firstMistake(t, []byte(start+"class A { String s = \"\xe9\"; }")), "1: this character is not valid UTF-8 ("+syntax.ResaveHint+")")
	}
}

func FuzzCompile(f *testing.F) {
	for _, c := range mistakeCases() {
		f.Add([]byte(c.source), uint16(len(c.source)*4/5))
	}
	f.Fuzz(func(t *testing.T, source []byte, cursor uint16) { expectAnswers(t, source, int(cursor)) })
}

// expectAnswers holds for any bytes: they compile or get well-formed mistakes, and can be completed.
func expectAnswers(t testing.TB, source []byte, cursor int) {
	t.Helper()
	for _, d := range mistakesIn(t, source) {
		if d.Line < 1 || d.Column < 1 || d.EndLine < d.Line || d.Message == "" || d.Code == "" {
			t.Errorf("%+v", d)
		}
	}
	Complete(string(source), cursor)
}
