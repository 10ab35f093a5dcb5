//go:build unix

package wholefile

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAWriteThatFailsLeavesTheEarlierFileAndNothingElse(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "duel.json")
	must(t, Write(path, []byte("earlier"), 0o644))

	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	err := Write(path, make([]byte, 2<<20), 0o644)
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	held, _ := os.ReadFile(path)
	if left, _ := os.ReadDir(folder); err == nil || string(held) != "earlier" || len(left) != 1 {
		t.Errorf("got %v, with %.20q among %v", err, held, left)
	}
}

func TestALinkAndPermissionsAreKept(t *testing.T) {
	folder := t.TempDir()
	target, link := filepath.Join(folder, "target"), filepath.Join(folder, "link")
	must(t, Write(target, []byte("old"), 0o600))
	must(t, os.Symlink(target, link))
	must(t, Write(link, []byte("new"), 0o644))
	held, _ := os.ReadFile(target)
	if info, _ := os.Stat(target); string(held) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("got %q with %v", held, info.Mode())
	}
}
