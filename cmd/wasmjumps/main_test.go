package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func run(t *testing.T, env []string, name string, args ...string) string {
	t.Helper()
	command := exec.Command(name, args...)
	command.Env = env
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, output)
	}
	return string(output)
}

func build(t *testing.T, program string) (file string, module []byte) {
	t.Helper()
	file = filepath.Join(t.TempDir(), "plain.wasm")
	run(t, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go", "build", "-trimpath", "-buildvcs=false", "-o", file, program)
	module, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return file, module
}

// "./build.sh test" also puts the Java test programs through a rewritten interpreter.
func TestARewrittenProgramPrintsWhatThePlainOnePrints(t *testing.T) {
	plain, module := build(t, "./testdata/shapes")
	if mostCases(module) < 16 {
		t.Error("the program's switch gets no table")
	}
	rewritten := filepath.Join(t.TempDir(), "rewritten.wasm")
	if err := rewriteFile(plain, rewritten); err != nil {
		t.Fatal(err)
	}
	runner := filepath.Join(strings.TrimSpace(run(t, nil, "go", "env", "GOROOT")), "lib", "wasm", "wasm_exec_node.js")
	// Go in WebAssembly has room for only a small environment.
	env := []string{"PATH=" + os.Getenv("PATH")}
	if want, got := run(t, env, "node", runner, plain), run(t, env, "node", runner, rewritten); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTheJavaInterpreterGetsAJumpTable(t *testing.T) {
	_, module := build(t, "../bench/runmain")
	if cases := mostCases(module); cases < 85 {
		t.Errorf("the largest table has %d cases, too few to be the interpreter's", cases)
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	for name, module := range map[string]string{
		"empty":             "",
		"text":              "package main",
		"cut short":         moduleHeader + "\x0a\x09\x01",
		"not written by Go": moduleHeader + "\x0a\x07\x02\x02\x00\x0b\x02\x00\x0b",
	} {
		if _, err := rewriteModule([]byte(module)); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}

func mostCases(module []byte) (most int) {
	r := reader{bytes.TrimPrefix(module, []byte(moduleHeader))}
	for r.take(1)[0] != codeSection {
		r.sized()
	}
	r = reader{r.sized()}
	for range r.unsigned() {
		if f := decode(r.sized()); f != nil {
			f.addJumpTables()
			for _, s := range f.segments {
				if last := s.pieces[len(s.pieces)-1]; last.branch == jumpTable {
					cases := map[*segment]bool{}
					for _, target := range last.targets {
						cases[target] = true
					}
					most = max(most, len(cases))
				}
			}
		}
	}
	return most
}
