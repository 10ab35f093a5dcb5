package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func javaFile(t *testing.T, name, source string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestCheckCompilesEveryFile(t *testing.T) {
	good := javaFile(t, "Good.java", "class Good {}")
	bad, worse := javaFile(t, "Bad.java", "class Bad { int x = y; }"), javaFile(t, "Worse.java", "class Worse {")
	if got := botarena("java", "--check", good, bad, good, worse); got.status != 1 || !strings.Contains(got.err, "Bad.java:1:") || !strings.Contains(got.err, "Worse.java:1:") {
		t.Errorf("with two bad files: %+v", got)
	}
	if got := botarena("java", "--check", good, good, "notes.txt"); got.status != 0 || got.err != "notes.txt is not a .java file, and was not checked\n" {
		t.Errorf("with good files: %+v", got)
	}
}

func TestCheckPrintsWarningsAndSucceeds(t *testing.T) {
	slip := javaFile(t, "Slip.java", "class Slip {\n void f(String s) { s.trim(); }\n}")
	if got := botarena("java", "--check", slip); got.status != 0 || got.out != "" || !strings.HasPrefix(got.err, slip+":2:") || !strings.Contains(got.err, "warning") {
		t.Errorf("%+v", got)
	}
}

const counting = `class Count {
    public static void main(String[] args) {
        int unset;
        for (int i = 0; i < 2; i++) {

            char c = (char) ('a' + i);
            System.out.print(c);
        }
        System.out.println(1 / args.length);
    }
}`

func TestBreakpointsShowTheLocalsThatHaveAValue(t *testing.T) {
	file := javaFile(t, "Count.java", counting)
	for flags, want := range map[string]ran{
		"--break 7 x":       {0, "[line 7] args = [\"x\"], i = 0, c = a\na\n[line 7] args = [\"x\"], i = 1, c = b\nb1\n", ""},
		"--trace x":         {0, `{"printed":"ab1\n","stops":[]}` + "\n", ""},
		"--break 9 --trace": {1, `{"printed":"ab","stops":[{"line":9,"locals":{"args":"[]"}}]}` + "\n", "ArithmeticException"},
		"--break 5 x":       {0, "ab1\n", "line 5 starts no statement, so nothing stops there; the next that does is line 6"},
		"--break 7 --check": {2, "", "can't be used together"},
	} {
		got := botarena(append([]string{"java", file}, strings.Fields(flags)...)...)
		if got.status != want.status || got.out != want.out || !strings.Contains(got.err, want.err) {
			t.Errorf("%s: %+v, want %+v", flags, got, want)
		}
	}
}

func TestATraceEndsAtItsLimit(t *testing.T) {
	trace := stopsTrace{size: mostTraceBytes - 2}
	if _, err := trace.Write([]byte("ab")); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := trace.Write([]byte("c")); !errors.Is(err, errLongTrace) || !errors.Is(trace.stop(1, nil), errLongTrace) {
		t.Errorf("over the limit: %v", err)
	}
}
