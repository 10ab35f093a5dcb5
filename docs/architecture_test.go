// Package docs_test holds the project to what its manual says.
package docs_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func within(path string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return path == folder || strings.HasPrefix(path, folder+"/") })
}

const ebiten = "github.com/hajimehoshi/ebiten/v2"

// brokenRule names the rule against a package importing another, directly or not.
func brokenRule(importer, imported string, direct bool) string {
	switch {
	case direct && imported == "syscall/js" && !within(importer, "botarena/wasm"):
		return "only wasm/ imports syscall/js"
	case within(imported, ebiten) && !within(importer, "botarena/render", "botarena/wasm/stage"):
		return "only render/ and the stage's main depend on ebiten"
	case !within(importer, "botarena/engine") || importer == "botarena/engine/sharedtest":
		return ""
	case within(imported, "botarena") && !within(imported, "botarena/engine"):
		return "engine/ imports none of the other folders"
	case direct && within(imported, "os", "net", "math/rand", "crypto/rand"):
		return "engine/ does no I/O and has one generator"
	}
	return ""
}

func TestImportRules(t *testing.T) {
	list := exec.Command("go", "list", "-e", "-f", `{{.ImportPath}}|{{join .Imports " "}}|{{join .Deps " "}}`, "botarena/...")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm") // so that wasm/ and render/ are listed
	out, err := list.Output()
	if err != nil || !strings.Contains(string(out), "botarena/wasm/stage|") {
		t.Fatalf("go list: %v\n%s", err, out)
	}
	for line := range strings.Lines(string(out)) {
		fields := strings.Split(line, "|")
		for _, imported := range strings.Fields(fields[2]) {
			if rule := brokenRule(fields[0], imported, slices.Contains(strings.Fields(fields[1]), imported)); rule != "" {
				t.Errorf("%s depends on %s, but %s", fields[0], imported, rule)
			}
		}
	}
}
