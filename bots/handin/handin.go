// Package handin packs a school's digimons the way the contest wants them handed in.
package handin

import (
	"archive/zip"
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"botarena/bots/internal/school"
)

const model = school.Model

// Class is one digimon's Java.
type Class struct {
	Name   string `json:"name"`
	Source string `json:"source"`
}

// Pack moves every class into the school's package, and gives the ZIP and its file name.
// Whether the classes keep the contest's rules is for package submission to say.
func Pack(schoolName string, classes []Class) (name string, archive []byte, err error) {
	folder, err := packageOf(schoolName)
	if err != nil {
		return "", nil, err
	}
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for i, class := range classes {
		if slices.ContainsFunc(classes[:i], func(other Class) bool { return strings.EqualFold(other.Name, class.Name) }) {
			return "", nil, fmt.Errorf("two of the digimons are called %s: rename the class of one", class.Name)
		}
		file, err := writer.CreateHeader(&zip.FileHeader{Name: class.Name + ".java", Method: zip.Deflate, Modified: undated})
		if err == nil {
			_, err = file.Write([]byte(class.movedTo(model + "." + folder)))
		}
		if err != nil {
			return "", nil, err
		}
	}
	err = writer.Close()
	return strings.ToUpper(folder) + ".zip", packed.Bytes(), err
}

// undated is the first day that a ZIP can state, so that the same classes give the same bytes.
var undated = time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC)

var (
	separators  = regexp.MustCompile(`[\s.'’-]+`)
	packageName = regexp.MustCompile(`^\pL[\pL\p{Nd}_]{0,39}$`)
)

// packageOf turns "St. Mary's" into "stmarys".
func packageOf(title string) (string, error) {
	name := strings.ToLower(separators.ReplaceAllString(title, ""))
	if !packageName.MatchString(name) {
		return "", fmt.Errorf("%.50q cannot name a Java package: start with a letter, then use up to 39 letters and digits", title)
	}
	return name, school.CheckWord(name)
}

const gap = `(?:\s|//[^\r\n]*[\r\n]|/\*(?:[^*]|\*+[^*/])*\*+/)`

var (
	packageLine  = regexp.MustCompile(`\A` + gap + `*(package` + gap + `+([^;/\r\n]+)` + gap + `*;)`)
	importsModel = regexp.MustCompile(`(?m)^\s*import\s+` + regexp.QuoteMeta(model) + `\.\*\s*;`)
)

// movedTo keeps every line on its number, so that a problem's line is the editor's.
func (c Class) movedTo(newPackage string) string {
	before, after, oldPackage := "", " "+c.Source, ""
	if at := packageLine.FindStringSubmatchIndex(c.Source); at != nil {
		before, after, oldPackage = c.Source[:at[2]], c.Source[at[3]:], strings.TrimSpace(c.Source[at[4]:at[5]])
		after = strings.ReplaceAll(after, oldPackage+"."+c.Name+".", newPackage+"."+c.Name+".")
	}
	line := "package " + newPackage + ";"
	// A class that sat beside Digimon, or in no package, could do without importing it.
	if (oldPackage == model || oldPackage == "") && !importsModel.MatchString(after) {
		line += " import " + model + ".*;"
	}
	return before + line + after
}
