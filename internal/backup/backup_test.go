package backup

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// zipOf takes names and contents in turn.
func zipOf(t testing.TB, files ...string) []byte {
	t.Helper()
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for i := 0; i < len(files); i += 2 {
		file, err := writer.CreateHeader(&zip.FileHeader{Name: files[i]})
		if err == nil {
			_, err = file.Write([]byte(files[i+1]))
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

const index = `{"format":"botarena-library","version":1,"bots":[
{"file":"rocket/A.java","game":"rocket","label":"A (2)","edited":5,"plan":{"steps":"1:0"},"beaten":[{"boss":"B","mean":0.7,"low":0.6,"high":0.8}]},
{"file":"missions/B.java","game":"rocket","mission":{"id":"first-shot","stars":2,"hints":1}},
{"file":"rocket/Gone.java","label":"Gone"}]}`

func TestAnIndexDescribesItsFilesHoweverTheyWerePackedAgain(t *testing.T) {
	got, err := Read(zipOf(t,
		"my bots/rocket/a.JAVA", "a", `my bots\missions\B.java`, "b", "my bots/Bot-Arena.json", "\uFEFF"+index,
		"C.java", "c", "__MACOSX/._C.java", "junk", "notes.txt", "junk"))
	want := []Bot{
		{Entry{File: "my bots/rocket/a.JAVA", Game: "rocket", Label: "A (2)", Edited: 5, Plan: &Plan{Steps: "1:0"}, Beaten: []Win{{"B", 0.7, 0.6, 0.8}}}, []byte("a")},
		{Entry{File: "my bots/missions/B.java", Game: "rocket", Mission: &Progress{ID: "first-shot", Stars: 2, Hints: 1}}, []byte("b")},
		{Entry{File: "C.java"}, []byte("c")},
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestAProjectGivesItsBotsAlone(t *testing.T) {
	files := []string{"A/src/A.java", "a", "A/src/module-info.java", "", "A/src/p/package-info.java", "", "A/src/Rocket.java", "b",
		"A/api/mechanics/Rocket.java", "", "ph/softartifact/digiwars/data/model/Digimon.java", ""}
	for i := range MaxEntries {
		files = append(files, fmt.Sprint("A/.git/objects/", i), "")
	}
	got, err := Read(zipOf(t, files...))
	want := []Bot{{Entry{File: "A/src/A.java"}, []byte("a")}, {Entry{File: "A/src/Rocket.java"}, []byte("b")}}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestWhatCannotBeImportedSaysWhy(t *testing.T) {
	many := func(count int) []byte {
		var files []string
		for i := range count {
			files = append(files, fmt.Sprintf("%d.java", i), "")
		}
		return zipOf(t, files...)
	}
	large := func(size int) []byte {
		return zipOf(t, "A.java", strings.Repeat(" ", size-len(zipOf(t, "A.java", ""))))
	}
	for _, test := range []struct {
		file []byte
		want string
	}{
		{many(MaxEntries), ""},
		{many(MaxEntries + 1), "too many files: the limits are 32 MB and 5000 files"},
		{large(MaxBytes), ""},
		{large(MaxBytes + 1), "too large"},
		{many(3)[:100], "damaged or incomplete"},
		{zipOf(t, "A.class", ""), "no bot's .java file"},
		{zipOf(t, "A.java", "", indexName, index[:60]), "bot-arena.json is damaged"},
		{zipOf(t, "A.java", "", indexName, `{"version":2,"bots":"other"}`), "newer Bot Arena"},
	} {
		if _, err := Read(test.file); (err == nil) != (test.want == "") || !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("rocket/A.java", index)
	f.Fuzz(func(t *testing.T, name, index string) {
		if len(name) > 1000 || strings.HasSuffix(name, "/") {
			return
		}
		bots, err := Read(zipOf(t, name, "a", indexName, index))
		if (err == nil) != (len(bots) == 1) {
			t.Errorf("%d bots, and %v", len(bots), err)
		}
	})
}
