package classwork

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"botarena/internal/archive"
)

// The limits of a download. The sizes count only Java files and archives.
const (
	MaxBytes   = 128 << 20
	MaxEntries = 50_000
	// MaxOwnBytes and maxOwnEntries hold for an archive inside it, so that one person's cannot use up everyone's room.
	MaxOwnBytes   = 16 << 20
	maxOwnEntries = 5000
	// MaxArchiveDepth is the download, a person's own archive, and one more.
	MaxArchiveDepth = 3
	maxFolderDepth  = 50
)

var (
	errTooLarge = fmt.Errorf("it is over %d MB, packed or unpacked, which is the limit for a download", MaxBytes>>20)
	errTooMany  = fmt.Errorf("it holds over %d files and folders, which is the limit for a download", MaxEntries)
	errOwnSize  = fmt.Errorf("it holds over %d MB or %d files: hand in the .java file by itself", MaxOwnBytes>>20, maxOwnEntries)
	errNested   = errors.New("it is packed inside too many other archives: hand in the .java file by itself")
	errDeep     = fmt.Errorf("its folders are nested more than %d deep", maxFolderDepth)
)

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

// IsJava goes by the name.
func IsJava(name string) bool { return hasExtension(name, ".java") }

func isArchive(name string) bool { return hasExtension(name, ".zip", ".rar") }

// WantedEndings are those of the files whose content is needed. Of any other, the name is enough.
func WantedEndings() []string { return []string{".java", ".zip", ".rar"} }

// Wanted is whether a name has one of the WantedEndings.
func Wanted(name string) bool { return hasExtension(name, WantedEndings()...) }

// Folder reads a folder on this computer as an item.
func Folder(name string, folder fs.FS) (Item, error) {
	files, err := (&archive.Reader{MaxBytes: MaxBytes, MaxEntries: MaxEntries, Wanted: Wanted}).Folder(folder)
	return Item{Name: name, Files: append([]archive.File{}, files...)}, withLimit(err)
}

func withLimit(err error) error {
	switch {
	case errors.Is(err, archive.ErrTooLarge):
		return errTooLarge
	case errors.Is(err, archive.ErrTooMany):
		return errTooMany
	}
	return err
}

// node is a file, or a folder. An archive is a folder that keeps its name.
type node struct {
	name     string
	data     []byte
	isFolder bool
	own      bool
	unread   error
	children []*node
	folders  map[string]*node
	// sources counts the Java files at or below it.
	sources int
}

// unpacker holds all the archives of a download to one count.
type unpacker struct{ whole *archive.Reader }

func newUnpacker() unpacker {
	return unpacker{&archive.Reader{MaxBytes: MaxBytes, MaxEntries: MaxEntries, Wanted: Wanted}}
}

func (u unpacker) tree(items []Item) (*node, error) {
	root := &node{isFolder: true}
	for _, item := range items {
		top := &node{name: archive.CleanPath(item.Name), data: item.Data, own: item.Own}
		var files []archive.File
		var err error
		depth := 0
		switch {
		case item.Size > MaxBytes && Wanted(top.name):
			err = errTooLarge
		case item.Files != nil:
			top.isFolder = true
			files, err = u.whole.Listed(item.Files)
		case isArchive(top.name) && len(items) > 1:
			err = u.openOwn(top, 1)
		case isArchive(top.name) || archive.Is(item.Data) && !isDocument(top.name):
			top.isFolder, depth = true, 1
			files, err = u.whole.Unpack(item.Data)
		}
		if err == nil {
			err = u.fill(top, files, depth)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", top.name, withLimit(err))
		}
		root.children = append(root.children, top)
	}
	root.count()
	return root, nil
}

// isDocument is for files that are ZIPs inside, as an office suite's are.
func isDocument(name string) bool {
	return hasExtension(name, ".docx", ".xlsx", ".pptx", ".odt", ".ods", ".odp", ".jar", ".pages")
}

// fill puts files, which lie so many archives deep, under a folder.
func (u unpacker) fill(top *node, files []archive.File, depth int) error {
	for _, file := range files {
		if strings.Count(file.Path, "/") > maxFolderDepth {
			return errDeep
		}
	}
	for _, file := range files {
		parts := strings.Split(strings.TrimPrefix(path.Clean("/"+file.Path), "/"), "/")
		folder, leaf := top, &node{name: parts[len(parts)-1], data: file.Data}
		for _, name := range parts[:len(parts)-1] {
			folder = folder.folder(name)
		}
		if folder.children = append(folder.children, leaf); isArchive(leaf.name) {
			if err := u.openOwn(leaf, depth+1); err != nil {
				return err
			}
		}
	}
	return nil
}

// openOwn opens what may be one person's archive. What is wrong with it is their
// problem alone, and the error is for the limits of the whole download.
func (u unpacker) openOwn(n *node, depth int) error {
	if n.isFolder = true; depth > MaxArchiveDepth {
		n.unread = errNested
		return nil
	}
	own := &archive.Reader{MaxBytes: MaxOwnBytes, MaxEntries: maxOwnEntries, Wanted: Wanted}
	files, err := own.Unpack(n.data)
	if err := u.whole.Charge(own); err != nil {
		return err
	}
	switch {
	case errors.Is(err, archive.ErrTooLarge) || errors.Is(err, archive.ErrTooMany):
		n.unread = errOwnSize
	case err != nil:
		n.unread = err
	default:
		if err = u.fill(n, files, depth); !errors.Is(err, errDeep) {
			return err
		}
		n.unread = err
	}
	return nil
}

func (n *node) folder(name string) *node {
	if n.folders == nil {
		n.folders = map[string]*node{}
	}
	if n.folders[name] == nil {
		n.folders[name] = &node{name: name, isFolder: true}
		n.children = append(n.children, n.folders[name])
	}
	return n.folders[name]
}

func (n *node) count() int {
	if !n.isFolder && IsJava(n.name) {
		n.sources = 1
	}
	for _, child := range n.children {
		n.sources += child.count()
	}
	return n.sources
}
