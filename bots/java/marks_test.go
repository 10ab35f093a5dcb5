package java_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/shopspring/decimal"

	"botarena/bots/java"
)

func marksIn(t *testing.T, members string) (*java.Program, []java.Mark, error) {
	t.Helper()
	program, err := java.Compile("A.java", []byte("class A {\n"+members+"\n}"))
	if err != nil {
		t.Fatal(err)
	}
	marks, err := program.Marks()
	return program, marks, err
}

func TestMarksAreReadAsPeopleWriteThem(t *testing.T) {
	for members, want := range map[string]string{
		"static final int N = 50; // tune: 0..100":             "N@2=50 0..100",
		"int N=-5;//Tune -10 .. -1\r":                          "N@2=-5 -10..-1",
		"double N = .5; // tune: 0...1.":                       "N@2=0.5 0..1",
		"float N = 1e-1f; /* tune: 0.05f..0.5f */":             "N@2=0.1 0.05..0.5",
		"long N = 1_000L; // how far, tune:\u00a0(0 to 2_000)": "N@2=1000 0..2000",
		"int N = 0x10; /* hex */ // tune: 0..32 or so":         "N@2=16 0..32",
		"// tune: 1..2\nint größe = 1; // how big":             "größe@3=1 1..2",
		"void f() { int n = 3; // tune: 1..9\n}":               "n@2=3 1..9",
		"int N = 1; // tune: -2147483647..2147483647":          "N@2=1 -2147483647..2147483647",
		"// int N = 50; // tune: 0..100":                       "",
		"int N = 50; // tune this later":                       "",
		"int N = 50; // fortune: 0..100":                       "",
		`String s = "int N = 50; // tune: 0..100";`:            "",
		"int N = 1, M = 2; // tune: 0..9":                      "A.java:2:1: a tune comment belongs after one int or double",
		"int N = 2 * 3; // tune: 0..9":                         "belongs after one int or double",
		"int N = 1;\n// tune: 0..9":                            "belongs after one int or double",
		"int N = 1; // tune: 0-9":                              "not two numbers with two dots",
		"double N = 1; // tune: 0..1e9":                        "not two numbers with two dots",
		"int N = 1; // tune: 9..9":                             "must go up",
		"int N = 1; // tune: 0..1.5":                           "must be whole numbers",
		"int N = 1; // tune: 0..2147483648":                    "must stay within",
		"// tune: 0..5\nint N = 1; // tune: 0..9":              "N is marked twice",
	} {
		_, marks, err := marksIn(t, members)
		got := ""
		for _, m := range marks {
			got += fmt.Sprintf("%s@%d=%s %s..%s", m.Name, m.Line, m.Value, m.Low, m.High)
		}
		if err == nil && got != want || err != nil && (want == "" || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q: %q, %v; want %q", members, got, err, want)
		}
	}
}

func TestOnlySoManyConstantsAreTuned(t *testing.T) {
	members := ""
	for i := 1; i <= java.MaxMarks+1; i++ {
		members += fmt.Sprintf("int n%d = 1; // tune: 0..9\n", i)
		if _, _, err := marksIn(t, members); (err != nil) != (i > java.MaxMarks) {
			t.Errorf("%d marks: %v", i, err)
		}
	}
}

func TestValuesAreWrittenInTheirOwnTypes(t *testing.T) {
	const form = "int a=%s; // tune: -9..9\nfloat b = %s; // tune: 0..9\ndouble c = %s; // tune: 0..9\nint d = 0x10; // tune: 0..99"
	program, marks, _ := marksIn(t, fmt.Sprintf(form, "1", "1f", "1.25"))
	got := program.WithValues(marks, []decimal.Decimal{decimal.New(-3, 0), decimal.New(25, -1), decimal.New(200, -2), decimal.New(16, 0)})
	if want := fmt.Sprintf(form, "-3", "2.5f", "2.0"); !strings.Contains(got, want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func FuzzMarks(f *testing.F) {
	f.Add("int n = 5; // tune: 0..100")
	f.Add("/* tune: -.5 to 1_0 */\ndouble x = 1e-3;")
	f.Fuzz(func(t *testing.T, members string) {
		text := "class A {\n" + members + "\n}"
		java.WithAPIImported(java.Rocket, members)
		program, err := java.Compile("A.java", []byte(text))
		if err != nil {
			return
		}
		marks, _ := program.Marks()
		var lows []decimal.Decimal
		for _, mark := range marks {
			lows = append(lows, mark.Low)
		}
		if program, err = java.Compile("A.java", []byte(program.WithValues(marks, lows))); err != nil {
			return // as a constant can make code unreachable
		}
		again, _ := program.Marks()
		for i := range marks {
			if len(again) != len(marks) || !again[i].Value.Equal(lows[i]) {
				t.Fatalf("wrote %v, and read %+v", lows, again)
			}
		}
	})
}
