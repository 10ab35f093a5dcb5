package java_test

import (
	"path/filepath"
	"testing"
)

// These programs lean on what lowering rewrites. Beside each is what JDK 17 prints for it.
func TestLoweringKeepsTheJDKsMeaning(t *testing.T) {
	runPrograms(t, filepath.Join("testdata", "language"))
}
