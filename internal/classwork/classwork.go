// Package classwork finds whose work is whose in what a teacher receives: the
// "download all" of Moodle or Canvas, a shared drive's folders, or loose files.
// It knows nothing of the games, and compiles nothing.
package classwork

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"botarena/engine/match"
	"botarena/internal/archive"
)

// Item is one thing that was dropped or named: a file or archive with its Data, or a folder with its Files.
type Item struct {
	Name  string         `json:"name"`
	Data  []byte         `json:"data,omitempty"`
	Files []archive.File `json:"files,omitempty"`
	// Size stands in for Data that is too large to have been read.
	Size int64 `json:"size,omitempty"`
	// Own is for an item that is known to be one person's, whatever it holds.
	Own bool `json:"own,omitempty"`
}

// Person is who a download says that some work is from.
type Person struct {
	Name string `json:"name"`
	// ID is the learning platform's number for them, such as "canvas 100". Canvas keeps
	// it for good, and Moodle makes a new one for each assignment.
	ID string `json:"id,omitempty"`
}

// Work is what one person handed in.
type Work struct {
	Person
	Late bool
	// Place is their folder or first file in the download.
	Place string
	// Sources are their .java files, and Others the names of the rest.
	Sources []Source
	Others  []string
	// Unread are their own archives that could not be opened, each with the reason.
	Unread []Unread
}

// Source is a Java file.
type Source struct {
	// Path is where it lies in the download, and Name what its writer called it.
	Path, Name string
	Data       []byte
}

// Unread is an archive that could not be opened.
type Unread struct {
	Name string
	Why  error
}

// Download is the work that was found, in order of name.
type Download struct {
	Works []Work
	// Ignored are files that belong to nobody and are not Java.
	Ignored []string
}

// Read sorts the items out. A folder whose name is known, which may be nil, is that person's whatever it holds.
func Read(items []Item, known func(name string) bool) (Download, error) {
	root, err := newUnpacker().tree(items)
	if err != nil {
		return Download{}, err
	}
	var found Download
	if root.isFromPlatform() {
		found.addClass(root)
	} else {
		found.addEach(root.children, known)
	}
	slices.SortStableFunc(found.Works, func(a, b Work) int {
		return cmp.Or(strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), len(a.ID)-len(b.ID), strings.Compare(a.ID, b.ID), strings.Compare(a.Place, b.Place))
	})
	if root.sources > 0 {
		return found, nil
	}
	for _, work := range found.Works {
		if len(work.Unread) > 0 {
			return Download{}, fmt.Errorf("%s: %w", work.Unread[0].Name, work.Unread[0].Why)
		}
	}
	return Download{}, errors.New("there is no .java file in it")
}

// ReadOne takes an item as one person's work, whatever it holds.
func ReadOne(item Item) (Work, error) {
	var work Work
	root, err := newUnpacker().tree([]Item{item})
	if err == nil {
		work.add(root.children[0], "", path.Base(root.children[0].name))
	}
	return work, err
}

func (d *Download) addEach(items []*node, known func(string) bool) {
	alike := map[string]int{}
	for _, item := range items {
		alike[item.title()]++
	}
	for _, item := range items {
		name := item.title()
		if folder := path.Base(path.Dir(item.name)); alike[name] > 1 && folder != "." {
			name = folder
		}
		switch inside := item.unwrapped(); {
		case !item.canBeWork():
			d.Ignored = append(d.Ignored, item.name)
		case !item.own && (known == nil || !known(name)) && inside.isClass(len(items)):
			d.addClass(inside)
		default:
			work := Work{Person: Person{Name: match.CleanName(name)}, Place: item.name}
			work.add(item, "", path.Base(item.name))
			d.Works = append(d.Works, work)
		}
	}
}

// addClass takes each thing in a folder for someone's. A platform may give a person several.
func (d *Download) addClass(class *node) {
	fromPlatform, places := class.isFromPlatform(), map[Person]int{}
	for _, child := range class.children {
		owner, named := platformLabel(child)
		if !named || !fromPlatform {
			if !child.canBeWork() {
				d.Ignored = append(d.Ignored, child.name)
				continue
			}
			owner = label{Person: Person{Name: child.title()}, file: child.name}
		}
		owner.Name = match.CleanName(owner.Name)
		place, met := places[owner.Person]
		if !met {
			place, places[owner.Person] = len(d.Works), len(d.Works)
			d.Works = append(d.Works, Work{Person: owner.Person, Late: owner.late, Place: child.name})
		}
		d.Works[place].add(child, "", owner.file)
	}
}

func (w *Work) add(n *node, folder, name string) {
	switch place := path.Join(folder, n.name); {
	case n.unread != nil:
		w.Unread = append(w.Unread, Unread{match.CleanName(name), n.unread})
	case n.isFolder:
		for _, child := range n.children {
			w.add(child, place, child.name)
		}
	case IsJava(n.name):
		w.Sources = append(w.Sources, Source{Path: place, Name: match.CleanName(name), Data: n.data})
	default:
		w.Others = append(w.Others, match.CleanName(name))
	}
}
