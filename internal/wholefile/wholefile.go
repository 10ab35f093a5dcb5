// Package wholefile writes a file whole or not at all, on Windows too.
package wholefile

import (
	"cmp"
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
)

// Write leaves the earlier file as it was unless all of the new one is on disk.
// A file that is there already keeps its permissions, and a link its target.
func Write(path string, data []byte, permissions fs.FileMode) error {
	if there, err := os.Stat(path); err == nil {
		if permissions = there.Mode().Perm(); !there.Mode().IsRegular() {
			return os.WriteFile(path, data, permissions) // such as /dev/stdout, which must not be replaced
		}
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".botarena-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, permissions)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	_, err = draft.Write(data)
	if err := cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
