package submission

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/nwaples/rardecode/v2"
)

// The limits of a submission.
const (
	// MaxBytes holds for the archive and for all that it unpacks to.
	MaxBytes   = 16 << 20
	MaxEntries = 1000
	// maxDictionary is twice WinRAR's default. A solid archive's dictionary is
	// allocated whole, however little it holds.
	maxDictionary = 64 << 20
)

// Why a submission cannot be read at all.
var (
	errTooLarge   = fmt.Errorf("it is over %d MB, packed or unpacked: pack only the ten .java files", MaxBytes>>20)
	errTooMany    = fmt.Errorf("it holds over %d files and folders: pack only the ten .java files", MaxEntries)
	errDictionary = fmt.Errorf("it was packed with a dictionary of over %d MB: pack it again with the default settings", maxDictionary>>20)
	errPassword   = errors.New("the archive is protected by a password: pack it again without one")
	errVolumes    = errors.New("it is one part of a split archive: pack the ten files into a single one")
	errMethod     = errors.New("it uses a kind of compression that cannot be read here: pack it again with the default settings")
	errDamaged    = errors.New("the archive is damaged or incomplete: pack it and send it again")
	errNotArchive = errors.New("it is not a RAR or ZIP archive: pack the ten .java files as one of those, or hand in their folder")
)

// Entry is one file of a folder or an archive. Only a .java file needs its Data.
type Entry struct {
	Path string `json:"path"`
	Data []byte `json:"data"`
	// Size stands in for Data that was not read.
	Size int64 `json:"size"`
}

// name drops the folders, which Windows' own tools may divide with backslashes.
func (e Entry) name() string { return path.Base(strings.ReplaceAll(e.Path, `\`, "/")) }

// hasExtension is false for the ._ twin that a Mac adds to each file.
func (e Entry) hasExtension(extension string) bool {
	name := e.name()
	return strings.EqualFold(path.Ext(name), extension) && !strings.HasPrefix(name, "._")
}

// unpacker keeps the count against the limits.
type unpacker struct {
	entries []Entry
	seen    int
	size    int64
}

func (u *unpacker) count(declaredSize int64) error {
	if u.seen++; u.seen > MaxEntries {
		return errTooMany
	}
	if declaredSize > MaxBytes-u.size {
		return errTooLarge
	}
	return nil
}

// read takes even the files that are of no use, since in a solid archive each
// depends on those before it. It trusts no declared size.
func (u *unpacker) read(name string, file io.Reader) error {
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes-u.size+1))
	if u.size += int64(len(data)); u.size > MaxBytes {
		return errTooLarge
	}
	u.entries = append(u.entries, Entry{Path: name, Data: data})
	return err
}

func (u *unpacker) open(name string, open func() (io.ReadCloser, error)) error {
	file, err := open()
	if err != nil {
		return err
	}
	return errors.Join(u.read(name, file), file.Close())
}

// unpack tells the format by content.
func unpack(archive []byte) (entries []Entry, err error) {
	// The RAR decoder indexes its tables with what the archive says.
	defer func() {
		if recover() != nil {
			entries, err = nil, errDamaged
		}
	}()
	var u unpacker
	switch {
	case len(archive) > MaxBytes:
		err = errTooLarge
	case bytes.HasPrefix(archive, []byte("Rar!")):
		err = u.rar(archive)
	case bytes.HasPrefix(archive, []byte("PK")):
		err = u.zip(archive)
	case len(archive) == 0:
		err = errDamaged
	default:
		err = errNotArchive
	}
	return u.entries, inPlainWords(err)
}

func (u *unpacker) rar(archive []byte) error {
	reader, err := rardecode.NewReader(bytes.NewBuffer(archive), rardecode.MaxDictionarySize(maxDictionary))
	for err == nil {
		var header *rardecode.FileHeader
		if header, err = reader.Next(); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			break
		}
		if header.UnKnownSize {
			header.UnPackedSize = 0
		}
		if err = u.count(header.UnPackedSize); err == nil && !header.IsDir {
			err = u.read(header.Name, reader)
		}
	}
	return err
}

const zipEncryptedFlag = 1

func (u *unpacker) zip(archive []byte) error {
	reader, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return err
	}
	for _, file := range reader.File {
		if file.Flags&zipEncryptedFlag != 0 {
			return errPassword
		}
		err := u.count(int64(min(file.UncompressedSize64, MaxBytes+1)))
		if err == nil && !file.FileInfo().IsDir() {
			err = u.open(file.Name, file.Open)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (u *unpacker) folder(folder fs.FS) error {
	return fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		info, err := fs.Stat(folder, name)
		if err != nil {
			return err
		}
		if !info.Mode().IsRegular() {
			return u.count(0)
		}
		if err := u.count(info.Size()); err != nil {
			return err
		}
		return u.open(name, func() (io.ReadCloser, error) { return folder.Open(name) })
	})
}

// plainWords is what a school is told for each error of the libraries.
var plainWords = []struct{ cause, told error }{
	{errTooLarge, errTooLarge},
	{errTooMany, errTooMany},
	{errNotArchive, errNotArchive},
	{errPassword, errPassword},
	{rardecode.ErrArchiveEncrypted, errPassword},
	{rardecode.ErrArchivedFileEncrypted, errPassword},
	{rardecode.ErrDictionaryTooLarge, errDictionary},
	{rardecode.ErrMultiVolume, errVolumes},
	{rardecode.ErrFileNameRequired, errVolumes},
	{rardecode.ErrBadVolumeNumber, errVolumes},
	{rardecode.ErrUnsupportedDecoder, errMethod},
	{rardecode.ErrUnknownDecoder, errMethod},
	{zip.ErrAlgorithm, errMethod},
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
	return errDamaged
}
