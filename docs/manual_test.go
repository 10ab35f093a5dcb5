package docs_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func pages(t *testing.T) map[string]string {
	paths, _ := filepath.Glob("*.md")
	texts := map[string]string{}
	for _, path := range append(paths, "../README.md") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(text)
	}
	return texts
}

var (
	link       = regexp.MustCompile(`\]\(([^):]+)\)`)
	heading    = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInSlug  = regexp.MustCompile(`[^\pL\pN -]`)
	transcript = regexp.MustCompile("(?s)```console\n(.*?)```")
)

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	for page, text := range pages(t) {
		for _, found := range link.FindAllStringSubmatch(text, -1) {
			file, anchor, _ := strings.Cut(found[1], "#")
			if file == "" {
				file = filepath.Base(page)
			}
			path := filepath.Join(filepath.Dir(page), file)
			if _, err := os.Stat(path); err != nil || anchor != "" && !hasHeading(path, anchor) {
				t.Errorf("%s links to %s, which is not there", page, found[1])
			}
		}
	}
}

func hasHeading(path, anchor string) bool {
	text, _ := os.ReadFile(path)
	for _, found := range heading.FindAllStringSubmatch(string(text), -1) {
		if strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(found[1]), ""), " ", "-") == anchor {
			return true
		}
	}
	return false
}

// A console block is commands after "$ ", each followed by what it prints. "…" stands for anything.
func TestConsoleBlocksPrintWhatTheyShow(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "botarena.exe")
	if out, err := exec.Command("go", "build", "-o", binary, "../cmd/botarena").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	ran := 0
	for page, text := range pages(t) {
		folder := t.TempDir()
		for _, block := range transcript.FindAllStringSubmatch(text, -1) {
			for _, entry := range strings.Split("\n"+block[1], "\n$ botarena ")[1:] {
				line, shown, _ := strings.Cut(entry, "\n")
				command := exec.Command(binary, strings.Fields(line)...)
				command.Dir = folder
				printed, _ := command.CombinedOutput()
				pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(shown)), "…", ".*")
				if !regexp.MustCompile(`(?s)^\s*` + pattern + `\s*$`).Match(printed) {
					t.Errorf("%s: botarena %s prints\n%s", page, line, printed)
				}
				ran++
			}
		}
	}
	if ran == 0 {
		t.Error("found no console block")
	}
}
