package event

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"botarena/engine/digiwar"
)

// File is one of a school's ten digimons.
type File struct {
	// Name is the file's, without folders. For a demo school's built-in digimon
	// it is the digimon's, and there is no Source.
	Name string `json:"name"`
	// Source is the file's bytes as they were handed in.
	Source []byte `json:"source"`
	// Digimon is the name that it fights under, and Points its own stats.
	Digimon string         `json:"digimon"`
	Points  digiwar.Points `json:"points"`
	// Fault is what it did wrong in its trial fight, if anything.
	Fault string `json:"fault,omitempty"`
	// Meter is the version of the step meter that it was accepted under, and fights under.
	// The first release wrote none.
	Meter int `json:"meter,omitempty"`
}

// Fingerprint is a SHA-256 in hexadecimal.
type Fingerprint string

// Fingerprint is the SHA-256 of the file's bytes, or of a built-in's name.
func (f File) Fingerprint() Fingerprint {
	if len(f.Source) == 0 {
		return fingerprint([]byte(f.Name))
	}
	return fingerprint(f.Source)
}

// FingerprintOfAll stands for a whole submission, however it was packed. It is
// the SHA-256 of what sha256sum prints for the files in order of name.
func FingerprintOfAll(files []File) Fingerprint {
	var listing []byte
	for _, file := range slices.SortedFunc(slices.Values(files), func(a, b File) int { return strings.Compare(a.Name, b.Name) }) {
		listing = fmt.Appendf(listing, "%s  %s\n", file.Fingerprint(), file.Name)
	}
	return fingerprint(listing)
}

func fingerprint(data []byte) Fingerprint { return Fingerprint(fmt.Sprintf("%x", sha256.Sum256(data))) }

// Short is the first twelve digits, in groups that can be read aloud.
func (f Fingerprint) Short() string {
	return strings.ToUpper(fmt.Sprintf("%s %s %s", f[:4], f[4:8], f[8:12]))
}

// FileView is a File without its source.
type FileView struct {
	Name    string         `json:"name"`
	Digimon string         `json:"digimon"`
	Points  digiwar.Points `json:"points"`
	Fault   string         `json:"fault"`
	SHA256  Fingerprint    `json:"sha256"`
	Short   string         `json:"short"`
}

func (f File) view() FileView {
	sum := f.Fingerprint()
	return FileView{Name: f.Name, Digimon: f.Digimon, Points: f.Points, Fault: f.Fault, SHA256: sum, Short: sum.Short()}
}
