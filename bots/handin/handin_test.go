package handin

import (
	"strings"
	"testing"

	"botarena/bots/examples"
	"botarena/bots/submission"
	"botarena/engine/digiwar"
	"botarena/engine/record"
)

func TestThePackageLineIsSetWhereverItStood(t *testing.T) {
	const imported = " import " + model + ".*;"
	for _, c := range []struct{ name, source, want string }{
		{"replaced", "package a.b;\nclass A {}", "package p;\nclass A {}"},
		{"after comments", "// package x;\r\n/* package y; **/ package a . b ;\r\n", "// package x;\r\n/* package y; **/ package p;\r\n"},
		{"missing", "// package x;\nclass A {}", "package p;" + imported + " // package x;\nclass A {}"},
		{"beside Digimon", "package " + model + ";\n", "package p;" + imported + "\n"},
		{"already imported", "package " + model + ";\n" + imported, "package p;\n" + imported},
		{"naming itself", "package a;\nimport static a.A.E.*; import a.Ab;", "package p;\nimport static p.A.E.*; import a.Ab;"},
	} {
		if got := (Class{"A", c.source}).movedTo("p"); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestTenPackedDigimonsAreAccepted(t *testing.T) {
	var classes []Class
	for _, example := range examples.Of(record.Digiwar) {
		classes = append(classes, Class{example.Name, example.Source})
	}
	for _, class := range classes[:10-len(classes)] {
		_, unpackaged, _ := strings.Cut(class.Source, "\n")
		classes = append(classes, Class{class.Name + "2", strings.ReplaceAll(unpackaged, class.Name, class.Name+"2")})
	}
	name, archive, err := Pack("St. Mary's", classes)
	if err != nil {
		t.Fatal(err)
	}
	report := submission.Archive(name, archive, digiwar.DefaultSettings())
	if name != "STMARYS.zip" || report.School != "stmarys" || !report.Accepted() || len(report.Warnings) > 0 {
		t.Errorf("%s of %s: %s", name, report.School, report.Letter())
	}
}

func TestWhatCannotBePackedIsRefused(t *testing.T) {
	for _, school := range []string{"", "4th Avenue", "a;b", "../up", "Class", "null"} {
		if _, _, err := Pack(school, nil); err == nil {
			t.Errorf("the school %q was accepted", school)
		}
	}
	if _, _, err := Pack("north", []Class{{Name: "Amon"}, {Name: "AMON"}}); err == nil {
		t.Error("two classes that would share a file were accepted")
	}
}

func FuzzMovingAClassAddsNoLine(f *testing.F) {
	f.Add("/* a */ package b.c;\nclass A {}")
	f.Fuzz(func(t *testing.T, source string) {
		moved := Class{"A", source}.movedTo("p")
		if !strings.Contains(moved, "package p;") || strings.Count(moved, "\n") > strings.Count(source, "\n") {
			t.Errorf("%q became %q", source, moved)
		}
	})
}
