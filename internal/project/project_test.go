package project_test

import (
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"botarena/bots/examples"
	"botarena/bots/java"
	"botarena/internal/game/games"
	"botarena/internal/project"
)

var sources = map[string]string{
	"src/Bare.java":           "// no import\nclass Bare extends Bot { Rocket seen; String é = \"é\"; }",
	"src/my/own/Outer.java":   "package my.own /* ; */ ;\nimport mechanics.Bot;\npublic class Outer {}\nclass Inner extends Bot { Rocket seen; }",
	"src/mechanics/Near.java": "package mechanics; public class Near extends Bot {}",
	"src/Navigator.java":      examples.Of("rocket")[6].Source,
	"src/ph/softartifact/digiwars/data/model/myschool/Sagemon.java": examples.Of("digiwar")[7].Source,
}

func TestAProjectHoldsTheBotOnItsOwnLines(t *testing.T) {
	for path, source := range sources {
		laid, err := project.Of(games.All(), "", source)
		if err != nil || laid.Bot != path || strings.Count(laid.Files[path], "\n") != strings.Count(source, "\n") {
			t.Fatalf("%s: %v, %+v", path, err, laid)
		}
		if _, err := java.Compile(path, []byte(laid.Files[path])); err != nil {
			t.Error(err)
		}
		for name, text := range laid.Files {
			if text == "" || strings.HasPrefix(text, "<?xml") && xml.Unmarshal([]byte(text), new(any)) != nil {
				t.Errorf("%s is %q", name, text)
			}
		}
	}
}

func TestABotWithErrorsHasAProjectAndAnythingElseIsRefused(t *testing.T) {
	if laid, err := project.Of(games.All(), "", "public class Mine extends Bot { int n = true; }"); err != nil || laid.Name != "Mine" {
		t.Error(laid.Name, err)
	}
	if _, err := project.Of(games.All(), "", "class Plain {}"); err == nil || !strings.Contains(err.Error(), "no class here extends") {
		t.Error(err)
	}
}

func TestTheReadmesCommandCompilesItWithAJDK(t *testing.T) {
	if _, err := exec.LookPath("javac"); err != nil {
		t.Skip("there is no javac")
	}
	for path, source := range sources {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			laid, _ := project.Of(games.All(), "", source)
			folder := t.TempDir()
			for name, text := range laid.Files {
				_ = os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o700)
				if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			javac := exec.Command("javac", strings.Fields(regexp.MustCompile("`javac (.*)`").FindStringSubmatch(laid.Files["README.md"])[1])...)
			javac.Dir, javac.Env = folder, append(os.Environ(), "JAVA_TOOL_OPTIONS=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC") // starts sooner
			if out, err := javac.CombinedOutput(); err != nil {
				t.Errorf("%v\n%s", err, out)
			}
		})
	}
}
