package submission

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"botarena/bots/java"
	"botarena/engine/digiwar"
	"botarena/engine/event"
	"botarena/engine/sharedtest"
)

var quick = func() digiwar.Settings {
	settings := digiwar.DefaultSettings()
	settings.StepsPerSecond = 50_000
	return settings
}()

// digimon has its body on line 5.
func digimon(name, body string) Entry {
	return Entry{Path: name + ".java", Data: fmt.Appendf(nil, `package %snorth;
import %[1]sDigimon;
public class %s extends Digimon {
    public DigiMove executeTurn() {
        %s
    }
}
`, packagePrefix, name, body)}
}

func tenDigimons() []Entry {
	var entries []Entry
	for letter := 'A'; letter <= 'J'; letter++ {
		entries = append(entries, digimon(string(letter)+"mon", "return DigiMove.ATTACK;"))
	}
	return entries
}

func edited(entry Entry, old, replacement string) Entry {
	return Entry{Path: entry.Path, Data: []byte(strings.Replace(string(entry.Data), old, replacement, 1))}
}

func wantFindings(t *testing.T, got []Finding, want ...string) {
	t.Helper()
	matches := func(finding Finding, want string) bool {
		place, words, _ := strings.Cut(want, "…")
		return strings.HasPrefix(finding.String(), place) && strings.Contains(finding.Message, words)
	}
	if !slices.EqualFunc(got, want, matches) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestEveryPackingGivesTheSameSubmission(t *testing.T) {
	entries := append(tenDigimons(), Entry{Path: "__MACOSX/._Amon.java", Data: []byte{0, 5}}, Entry{Path: "src/module-info.java", Data: []byte("module north {}")}, Entry{Path: "README.txt"})
	entries[0].Path, entries[1].Path = `src\north\Amon.java`, "deep/er/Bmon.java"
	slices.Reverse(entries)
	folder := filepath.Join(t.TempDir(), "Équipe 1", "North")
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Path)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, entry.Data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	reports := map[string]*Report{"folder": Path(folder+"/", quick), "dropped folder": Listed("north", entries, quick)}
	for format, archive := range everyFormat(t, entries) {
		reports[format] = Archive("NORTH.rar", archive, quick)
	}
	want := event.FingerprintOfAll(Listed("north", tenDigimons(), quick).Files)
	for packing, report := range reports {
		if letter := report.Letter(); !strings.HasSuffix(letter, "is accepted as the submission of NORTH.\n") || event.FingerprintOfAll(report.Files) != want {
			t.Errorf("%s: %s", packing, letter)
		}
	}
}

func TestEveryProblemIsReportedAtOnce(t *testing.T) {
	e := tenDigimons()
	e[0] = edited(e[0], "model.north", "model.south")
	e[1] = digimon("Bmon", "return new Amon().executeTurn();")
	e[2].Data = append(e[2].Data, "class Helper {}"...)
	e[3] = digimon("Dmon", "return DigiMove.ATTACK")
	e[4] = edited(e[4], "package "+packagePrefix+"north;", "")
	e[5] = Entry{Path: "Fmon.java", Data: []byte("package " + packagePrefix + "north;\nclass Fmon {}")}
	e[6].Data = e[7].Data
	e[8] = edited(e[8], "import", "// stats: 1,2,3\nimport")
	e = append(e, Entry{Path: "old/Jmon.java", Data: e[9].Data}, Entry{Path: "bin/Amon.CLASS"})
	report := Listed("north", e, quick)
	wantFindings(t, report.Problems,
		"11 .java files were found…exactly 10", "Amon.CLASS: …not allowed",
		"Amon.java:1: …must be "+packagePrefix+"north", "Bmon.java:5: …uses Amon", "Cmon.java:8: …Helper is a second top-level class",
		"Dmon.java:5: …;", "Emon.java:1: …names no package", "Fmon.java:2: …extends Digimon", "Gmon.java:3: …declared in Hmon.java too",
		"Imon.java:2: …7 numbers", "Jmon.java: …two files")
	if _, refused := report.Step(nil, event.Delivery{}).(*event.Refuse); !refused || len(report.Files) > 0 {
		t.Error("a refused submission would be taken in")
	}
}

func TestWarningsDoNotRefuse(t *testing.T) {
	e := tenDigimons()
	e[0] = digimon("Amon", "while (true) {}")
	e[1] = digimon("Bmon", "return DigiMove.values()[7];")
	e[2] = digimon("Cmon", "return null;")
	e[3] = edited(e[3], "import", "// stats: 400,1,0,0,0,0,0\nimport")
	e[4].Path = "Emon (1).java"
	e[5] = digimon("Fmon", "for (int i = 0; i < 40000; i++) {} return DigiMove.ATTACK;")
	report := Archive("NORTH (1).rar", packZIP(t, e, 0), quick)
	wantFindings(t, report.Problems)
	wantFindings(t, report.Warnings, "…called NORTH (1).rar", "Amon.java:5: …more than a second", "Bmon.java:5: …ArrayIndexOutOfBounds",
		"Cmon.java:…returned null", "Dmon.java: …cuts MP from 1 to 0", "Emon (1).java:3: …its class is Emon")
	for i, file := range report.Files {
		if faulted := i < 3; faulted != (file.Fault != "") {
			t.Errorf("the fault of %s is %q", file.Name, file.Fault)
		}
	}
}

func TestMistakesOfPacking(t *testing.T) {
	wantFindings(t, Listed("x", []Entry{{Path: "NORTH.rar"}, {Path: "SOUTH.zip"}}, quick).Problems, "0 .java files…", "NORTH.rar: …by itself", "SOUTH.zip: …by itself")
	notepad := append(tenDigimons(), Entry{Path: "notes.txt"})
	notepad[0].Path += ".TXT"
	wantFindings(t, Listed("north", notepad, quick).Problems, "9 .java files…", "Amon.java.TXT: …called Amon.java")
	wantFindings(t, Listed("x", []Entry{{Path: "film.mp4", Size: MaxBytes + 1}}, quick).Problems, "…over 16 MB")
	wantFindings(t, Listed("x", emptyFiles(MaxEntries+1), quick).Problems, "…over 1000 files")
	wantFindings(t, Path(filepath.Join(t.TempDir(), "gone.rar"), quick).Problems, "cannot read …gone.rar")
	e := tenDigimons()
	e[0].Data = append(e[0].Data, strings.Repeat(" ", 256<<10)...)
	wantFindings(t, Listed("north", e, quick).Problems, "Amon.java:…256 KB")
}

func TestAPackageThatJavaReservesIsOneProblem(t *testing.T) {
	entries := tenDigimons()
	for i := range entries {
		entries[i] = edited(entries[i], "model.north", "model.class")
	}
	wantFindings(t, Listed("class", entries, quick).Problems, `"class" is a word of Java's own…classschool`)
}

func TestALaterMeterIsRefused(t *testing.T) {
	file := Listed("north", tenDigimons(), quick).Files[0]
	if _, err := Loader()(file); err != nil || file.Meter != java.MeterVersion {
		t.Errorf("meter %d: %v", file.Meter, err)
	}
	file.Meter++
	if _, err := Loader()(file); err == nil || !strings.Contains(err.Error(), "update") {
		t.Errorf("got %v", err)
	}
}

func TestSharedSubmissions(t *testing.T) {
	shared := sharedtest.Path(t, "digiwar")
	accepted, _ := filepath.Glob(filepath.Join(shared, "accept", "*", "*"))
	if len(accepted) == 0 {
		t.Fatal("no archives to accept")
	}
	for _, path := range append(accepted, filepath.Join(shared, "NORTHFIELD")) {
		if report := Path(path, digiwar.DefaultSettings()); report.School != "northfield" || len(report.Files) != 10 || len(report.Warnings) > 0 {
			t.Errorf("%s: %s", path, report.Letter())
		}
	}
	for folder, want := range map[string]string{
		"nine-files": "9 .java files were found…10 are needed", "class-file": "Brawlmon.class: …not allowed",
		"wrong-package": "Keepmon.java:1: …must be " + packagePrefix + "northfield", "uses-a-sibling": "Brawlmon.java:…uses Relaymon",
		"second-top-level-class": "Relaymon.java:…Counter", "does-not-compile": "Watchmon.java:…", "cut-short": "…damaged or incomplete",
	} {
		wantFindings(t, Path(filepath.Join(shared, "refuse", folder, "NORTHFIELD.rar"), quick).Problems, want)
	}
}

func FuzzArchive(f *testing.F) {
	for _, archive := range everyFormat(f, tenDigimons()[:2]) {
		f.Add(archive)
	}
	f.Fuzz(func(t *testing.T, archive []byte) {
		if report := Archive("NORTH.rar", archive, quick); report.Accepted() != (len(report.Files) == 10) {
			t.Errorf("%d files, and %s", len(report.Files), report.Letter())
		}
	})
}
