package classwork

import (
	"bytes"
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

// label is what a learning platform writes into the name of a file or folder.
type label struct {
	Person
	late bool
	// file is the name that it had before.
	file string
}

var (
	// Moodle (mod/assign/classes/downloader.php) writes NAME_ID_assignsubmission_PLUGIN as a folder, or with
	// _FILE after it. The default team has no ID, and older releases end the folder in an underscore.
	moodleName = regexp.MustCompile(`^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?$`)
	// Canvas (lib/content_zipper.rb) writes name_LATE_USER_ATTACHMENT_FILE, and an HTML page for a typed answer or a link.
	canvasName = regexp.MustCompile(`^([\pL\pM\pN_]+?)(_LATE|_late)?_(\d+)_(?:\d+_(.+)|((?:text|link)\.html))$`)
	// With anonymous grading it has no name, and five letters for the user.
	canvasAnonymous = regexp.MustCompile(`^(LATE_)?(anon_\w{5})_(?:\d+_(.+)|((?:text|link)\.html))$`)
)

func platformLabel(n *node) (label, bool) {
	name := path.Base(n.name)
	if found := moodleName.FindStringSubmatch(name); found != nil {
		return label{Person: Person{found[1], "moodle " + cmp.Or(found[2], found[1])}, file: found[3]}, true
	}
	if n.isFolder && !isArchive(name) {
		return label{}, false
	}
	if found := canvasAnonymous.FindStringSubmatch(name); found != nil {
		return label{Person{found[2], "canvas " + found[2]}, found[1] != "", found[3] + found[4]}, true
	}
	if found := canvasName.FindStringSubmatch(name); found != nil {
		return label{Person{found[1], "canvas " + found[3]}, found[2] != "", found[4] + found[5]}, true
	}
	return label{}, false
}

// isFromPlatform asks for half of the names, as a person's own bot_2026_01_new.java looks like Canvas's.
func (n *node) isFromPlatform() bool {
	named := 0
	for _, child := range n.children {
		if _, is := platformLabel(child); is {
			named++
		}
	}
	return named > 0 && 2*named >= len(n.children)
}

// title is the name of whoever a file or folder is called after.
func (n *node) title() string {
	name := path.Base(n.name)
	if Wanted(name) {
		return strings.TrimSuffix(name, path.Ext(name))
	}
	return name
}

func (n *node) canBeWork() bool { return n.isFolder || n.sources > 0 }

var projectMarks = []string{"src", "pom.xml", "build.gradle", "build.gradle.kts", "build.xml", "package.bluej", "mechanics"}

func (n *node) isProject() bool {
	return slices.ContainsFunc(n.children, func(child *node) bool { return slices.Contains(projectMarks, child.name) })
}

// holders are the things in a folder that may hold a player.
func (n *node) holders() (holders []*node, folders int) {
	for _, child := range n.children {
		if child.isFolder {
			folders++
		}
		// UTF-16 has a zero beside each letter.
		if child.sources > 0 && (child.isFolder || bytes.Contains(bytes.ReplaceAll(child.data, []byte{0}, nil), []byte("extends"))) {
			holders = append(holders, child)
		}
	}
	return holders, folders
}

// unwrapped goes down through folders that only hold the next, such as "week 1".
func (n *node) unwrapped() *node {
	holders, folders := n.holders()
	if len(holders) != 1 || !holders[0].isFolder || n.isProject() || n.isFromPlatform() {
		return n
	}
	if inner := holders[0].unwrapped(); folders == 1 || inner.isClass(1) {
		return inner
	}
	return n
}

// isClass is whether a folder holds several people's work. Among other items it has
// to hold more than there are of those, or it is one person's with a few versions.
func (n *node) isClass(items int) bool {
	holders, folders := n.holders()
	switch {
	case n.isFromPlatform():
		return true
	case n.isProject():
		return false
	case items > 1:
		return len(holders) > items
	}
	return len(holders) > 1 || len(holders) == 1 && holders[0].isFolder && folders > 1
}
