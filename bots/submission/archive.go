package submission

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"botarena/internal/archive"
)

// The limits of a submission.
const (
	// MaxBytes holds for the archive and for all that it unpacks to.
	MaxBytes   = 16 << 20
	MaxEntries = 1000
)

// What a school is advised where its submission cannot be read at all.
var (
	errTooLarge   = fmt.Errorf("it is over %d MB, packed or unpacked: pack only the ten .java files", MaxBytes>>20)
	errTooMany    = fmt.Errorf("it holds over %d files and folders: pack only the ten .java files", MaxEntries)
	errNotArchive = fmt.Errorf("%w: pack the ten .java files as one of those, or hand in their folder", archive.ErrNotArchive)
)

// Entry is one file of a folder or an archive. Only a .java file needs its Data.
type Entry struct {
	Path string `json:"path"`
	Data []byte `json:"data"`
	// Size stands in for Data that was not read.
	Size int64 `json:"size"`
}

func (e Entry) name() string { return path.Base(e.Path) }

func (e Entry) hasExtension(extension string) bool {
	return strings.EqualFold(path.Ext(e.name()), extension)
}

func newReader() *archive.Reader { return &archive.Reader{MaxBytes: MaxBytes, MaxEntries: MaxEntries} }

func unpack(data []byte) ([]Entry, error) { return advised(newReader().Unpack(data)) }

func readFolder(folder fs.FS) ([]Entry, error) { return advised(newReader().Folder(folder)) }

func readListed(entries []Entry) ([]Entry, error) {
	files := make([]archive.File, len(entries))
	for i, entry := range entries {
		files[i] = archive.File(entry)
	}
	return advised(newReader().Listed(files))
}

func advised(files []archive.File, err error) (entries []Entry, _ error) {
	for _, file := range files {
		entries = append(entries, Entry(file))
	}
	switch {
	case errors.Is(err, archive.ErrTooLarge):
		err = errTooLarge
	case errors.Is(err, archive.ErrTooMany):
		err = errTooMany
	case errors.Is(err, archive.ErrNotArchive):
		err = errNotArchive
	}
	return entries, err
}
