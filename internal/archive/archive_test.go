package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

// The formats and their limits are tested with real submissions, in bots/submission.

func zipOf(t *testing.T, names ...string) []byte {
	t.Helper()
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for _, name := range names {
		file, err := writer.Create(name)
		if err == nil {
			_, err = file.Write([]byte("x"))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

func TestANameIsTheSameHoweverItWasPacked(t *testing.T) {
	want := []File{{Path: "src/Peñamon.java", Data: []byte("x")}}
	for _, name := range []string{"src/Peñamon.java", "src/Pen\u0303amon.java", "src\\Pe\xa4amon.java"} {
		got, err := (&Reader{MaxBytes: 1000, MaxEntries: 1}).Unpack(zipOf(t, name))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%q: %v\n%s", name, err, diff)
		}
	}
}

func TestWhatToolsKeepIsNotCounted(t *testing.T) {
	names := []string{"A.java", "._A.java", "__MACOSX/A.java"}
	for i := range 20 {
		names = append(names, fmt.Sprintf(".git/objects/%d", i))
	}
	folder, listed := fstest.MapFS{"gone": {Mode: fs.ModeSymlink, Data: []byte("nowhere")}}, []File{}
	for _, name := range names {
		folder[name] = &fstest.MapFile{Data: []byte("x")}
		listed = append(listed, File{Path: name, Data: []byte("x")})
	}
	for way, read := range map[string]func(*Reader) ([]File, error){
		"ZIP":    func(r *Reader) ([]File, error) { return r.Unpack(zipOf(t, names...)) },
		"folder": func(r *Reader) ([]File, error) { return r.Folder(folder) },
		"listed": func(r *Reader) ([]File, error) { return r.Listed(listed) },
	} {
		got, err := read(&Reader{MaxBytes: 1 << 20, MaxEntries: 2})
		if diff := cmp.Diff(listed[:1], got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", way, err, diff)
		}
	}
}

func TestOnlyWantedFilesCountTowardsTheSize(t *testing.T) {
	reader := &Reader{MaxBytes: 5, MaxEntries: 10, Wanted: func(path string) bool { return strings.HasSuffix(path, ".java") }}
	folder := fstest.MapFS{"A.java": {Data: []byte("abc")}, "film.mp4": {Data: make([]byte, 100)}}
	got, err := reader.Folder(folder)
	if diff := cmp.Diff([]File{{Path: "A.java", Data: []byte("abc")}, {Path: "film.mp4", Size: 100}}, got); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
	if _, err := reader.Folder(folder); !errors.Is(err, ErrTooLarge) {
		t.Errorf("the count should go on from the first folder: %v", err)
	}
}
