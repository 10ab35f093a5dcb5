// Package archive reads the files of a RAR, a ZIP or a folder, within limits. It
// passes over what tools keep for themselves, such as .git and __MACOSX.
package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"github.com/nwaples/rardecode/v2"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// MaxDictionary is twice WinRAR's default. A solid archive's dictionary is
// allocated whole, however little it holds.
const MaxDictionary = 64 << 20

// Why an archive cannot be read. The first three leave the advice to the caller.
var (
	ErrTooLarge   = errors.New("it is too large")
	ErrTooMany    = errors.New("it holds too many files")
	ErrNotArchive = errors.New("it is not a RAR or ZIP archive")
	ErrDictionary = fmt.Errorf("it was packed with a dictionary of over %d MB: pack it again with the default settings", MaxDictionary>>20)
	ErrPassword   = errors.New("the archive is protected by a password: pack it again without one")
	ErrVolumes    = errors.New("it is one part of a split archive: pack the files into a single one")
	ErrMethod     = errors.New("it uses a kind of compression that cannot be read here: pack it again with the default settings")
	ErrDamaged    = errors.New("the archive is damaged or incomplete: pack it and send it again")
)

// File is one file of a folder or an archive.
type File struct {
	// Path has forward slashes, and is in Unicode's composed form once it has been through a Reader.
	Path string `json:"path"`
	Data []byte `json:"data"`
	// Size stands in for Data that was not read.
	Size int64 `json:"size,omitempty"`
}

// Reader keeps one count against its limits, over all that it is given.
type Reader struct {
	// MaxBytes holds for each archive, and for all that is unpacked.
	MaxBytes   int64
	MaxEntries int
	// Wanted says whose Data is needed. The others are only listed. Nil wants all.
	Wanted func(path string) bool

	seen int
	size int64
}

// Is tells an archive by its content.
func Is(data []byte) bool { return isRAR(data) || bytes.HasPrefix(data, []byte("PK")) }

func isRAR(data []byte) bool { return bytes.HasPrefix(data, []byte("Rar!")) }

// Unpack reads a RAR or a ZIP.
func (r *Reader) Unpack(data []byte) (files []File, err error) {
	// The RAR decoder indexes its tables with what the archive says.
	defer func() {
		if recover() != nil {
			files, err = nil, ErrDamaged
		}
	}()
	switch {
	case int64(len(data)) > r.MaxBytes:
		err = ErrTooLarge
	case isRAR(data):
		files, err = r.rar(data)
	case Is(data):
		files, err = r.zip(data)
	case len(data) == 0:
		err = ErrDamaged
	default:
		err = ErrNotArchive
	}
	return files, inPlainWords(err)
}

// Listed holds a folder that has been read already, as a browser hands it over, to the limits.
func (r *Reader) Listed(listed []File) (files []File, err error) {
	for _, file := range listed {
		if file.Path = CleanPath(file.Path); isHidden(file.Path) {
			continue
		}
		var size int64
		if r.wants(file.Path) {
			size = max(file.Size, int64(len(file.Data)))
		}
		if err := r.count(size); err != nil {
			return files, err
		}
		r.size += size
		files = append(files, file)
	}
	return files, nil
}

// Folder reads a folder and all below it.
func (r *Reader) Folder(folder fs.FS) (files []File, err error) {
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case name != "." && isHidden(name) && entry.IsDir():
			return fs.SkipDir
		case err != nil || name == "." || isHidden(name):
			return err
		}
		info, err := fs.Stat(folder, name)
		switch {
		case err != nil && entry.Type()&fs.ModeSymlink == 0:
			return err
		case err != nil || !info.Mode().IsRegular():
			return r.count(0)
		}
		file, err := r.take(CleanPath(name), info.Size(), func() (io.ReadCloser, error) { return folder.Open(name) })
		files = append(files, file)
		return err
	})
	return files, err
}

// Charge adds what another reader has used to this one's count.
func (r *Reader) Charge(other *Reader) error {
	r.seen, r.size = r.seen+other.seen, r.size+other.size
	return r.count(0)
}

// CleanPath undoes the ways of Windows' own tools and of a Mac's. A ZIP's names are in
// code page 437 unless they are UTF-8.
func CleanPath(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a meaning in it
	}
	return norm.NFC.String(strings.ReplaceAll(name, `\`, "/"))
}

func isHidden(path string) bool {
	for part := range strings.SplitSeq(path, "/") {
		if part == "__MACOSX" || strings.HasPrefix(part, ".") && part != "." && part != ".." {
			return true
		}
	}
	return false
}

func (r *Reader) wants(path string) bool { return r.Wanted == nil || r.Wanted(path) }

func (r *Reader) count(declaredSize int64) error {
	if r.seen++; r.seen > r.MaxEntries {
		return ErrTooMany
	}
	if declaredSize > r.MaxBytes-r.size {
		return ErrTooLarge
	}
	return nil
}

// read trusts no declared size.
func (r *Reader) read(file io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(file, r.MaxBytes-r.size+1))
	if r.size += int64(len(data)); r.size > r.MaxBytes {
		return nil, ErrTooLarge
	}
	return data, err
}

func (r *Reader) take(path string, declaredSize int64, open func() (io.ReadCloser, error)) (File, error) {
	if !r.wants(path) {
		return File{Path: path, Size: declaredSize}, r.count(0)
	}
	if err := r.count(declaredSize); err != nil {
		return File{}, err
	}
	opened, err := open()
	if err != nil {
		return File{}, err
	}
	data, err := r.read(opened)
	return File{Path: path, Data: data}, errors.Join(err, opened.Close())
}

// rar reads even the files that are of no use, since in a solid archive each depends on those before it.
func (r *Reader) rar(data []byte) (files []File, err error) {
	reader, err := rardecode.NewReader(bytes.NewBuffer(data), rardecode.MaxDictionarySize(MaxDictionary))
	sums := blake2Sums(data)
	for entry := 0; err == nil; entry++ {
		var header *rardecode.FileHeader
		if header, err = reader.Next(); errors.Is(err, io.EOF) {
			return files, nil
		} else if err != nil {
			break
		}
		if header.UnKnownSize {
			header.UnPackedSize = 0
		}
		file := File{Path: CleanPath(header.Name)}
		hidden := isHidden(file.Path)
		if !hidden {
			err = r.count(header.UnPackedSize)
		}
		if err != nil || header.IsDir {
			continue
		}
		if file.Data, err = r.read(reader); !hidden {
			files = append(files, file)
		}
		if err == nil && header.LinkType == 0 && entry < len(sums) && sums[entry] != nil && !bytes.Equal(sums[entry], blake2sp(file.Data)) {
			err = ErrDamaged
		}
	}
	return files, err
}

const zipEncryptedFlag = 1

func (r *Reader) zip(data []byte) (files []File, err error) {
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	for _, entry := range reader.File {
		switch path := CleanPath(entry.Name); {
		case entry.Flags&zipEncryptedFlag != 0:
			err = ErrPassword
		case isHidden(path):
		case entry.FileInfo().IsDir() || strings.HasSuffix(path, "/"):
			err = r.count(0)
		default:
			var file File
			file, err = r.take(path, int64(min(entry.UncompressedSize64, uint64(r.MaxBytes)+1)), entry.Open)
			files = append(files, file)
		}
		if err != nil {
			return files, err
		}
	}
	return files, nil
}

// plainWords is what a person is told for each error of the libraries.
var plainWords = []struct{ cause, told error }{
	{ErrTooLarge, ErrTooLarge},
	{ErrTooMany, ErrTooMany},
	{ErrNotArchive, ErrNotArchive},
	{ErrPassword, ErrPassword},
	{rardecode.ErrArchiveEncrypted, ErrPassword},
	{rardecode.ErrArchivedFileEncrypted, ErrPassword},
	{rardecode.ErrDictionaryTooLarge, ErrDictionary},
	{rardecode.ErrMultiVolume, ErrVolumes},
	{rardecode.ErrFileNameRequired, ErrVolumes},
	{rardecode.ErrBadVolumeNumber, ErrVolumes},
	{rardecode.ErrUnsupportedDecoder, ErrMethod},
	{rardecode.ErrUnknownDecoder, ErrMethod},
	{zip.ErrAlgorithm, ErrMethod},
}

func inPlainWords(err error) error {
	if err == nil {
		return nil
	}
	for _, words := range plainWords {
		if errors.Is(err, words.cause) {
			return words.told
		}
	}
	return ErrDamaged
}
