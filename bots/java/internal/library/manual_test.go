package library

import (
	"os"
	"strings"
	"testing"
)

func TestManualListsEveryPublicClass(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/java.md")
	if err != nil {
		t.Fatal(err)
	}
	var table strings.Builder
	for _, name := range Packages() {
		var classes []string
		for _, class := range InPackage(name) {
			if class.Public {
				classes = append(classes, class.Name)
			}
		}
		table.WriteString("| `" + name + "` | " + strings.Join(classes, ", ") + " |\n")
	}
	if !strings.Contains(string(manual), "|---|---|\n"+table.String()+"\n") {
		t.Errorf("the table of classes in docs/java.md should read:\n%s", table.String())
	}
}
