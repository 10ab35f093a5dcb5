package java_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"botarena/bots/java"
	"botarena/engine/sharedtest"
)

// Beside each program is what JDK 17 prints for it: javac Name.java && java Name > Name.out.
func TestProgramsPrintWhatTheJDKPrints(t *testing.T) {
	runPrograms(t, filepath.Join("testdata", "programs"))
}

func TestSharedProgramsPrintWhatTheJDKPrints(t *testing.T) {
	runPrograms(t, sharedtest.Path(t, "java/programs"))
}

func runPrograms(t *testing.T, folder string) {
	files, err := filepath.Glob(filepath.Join(folder, "*.java"))
	if err != nil || len(files) == 0 {
		t.Fatalf("no programs in %s: %v", folder, err)
	}
	for _, file := range files {
		stem := strings.TrimSuffix(file, ".java")
		t.Run(filepath.Base(stem), func(t *testing.T) {
			want, got := contentsOf(t, stem+".out"), printedBy(t, contentsOf(t, file))
			if diff := cmp.Diff(strings.Split(want, "\n"), strings.Split(got, "\n")); diff != "" {
				t.Errorf("(-JDK +got)\n%s", diff)
			}
		})
	}
}

func contentsOf(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func printedBy(t *testing.T, source string) string {
	t.Helper()
	program, err := java.Compile("Program.java", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	var stdout, stderr strings.Builder
	if err := program.RunMain(&stdout, &stderr, 1); err != nil {
		t.Errorf("%v\n%s", err, stderr.String())
	}
	return stdout.String()
}
