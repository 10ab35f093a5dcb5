// Package project lays a bot out as a folder that javac compiles, and that IntelliJ IDEA, Eclipse and VS Code open.
package project

import (
	"cmp"
	"embed"
	"errors"
	"path"
	"strings"

	"botarena/bots/java"
	"botarena/internal/game"
	"botarena/internal/refusal"
)

//go:embed files
var files embed.FS

// settings are held under other names, or an IDE would take them for this repository's own.
var settings = map[string]string{
	"README.md": "readme.txt", ".project": "eclipse-project.xml", ".classpath": "eclipse-classpath.xml",
	".settings/org.eclipse.core.resources.prefs": "eclipse-encoding.prefs",
	".idea/modules.xml":                          "idea-modules.xml", ".idea/bot.iml": "idea-module.xml",
}

// Project is a folder's name, and its files by their paths in it.
type Project struct {
	Name  string            `json:"name"`
	Files map[string]string `json:"files"`
	// Bot is the path of the bot's own file.
	Bot string `json:"bot"`
}

// Of makes the project of a bot, which may have errors: an IDE is one place to mend them. The file's name is for messages.
func Of(games game.Set, file, source string) (Project, error) {
	var outline java.Outline
	program, err := java.Compile(file, []byte(source))
	if failure, is := errors.AsType[*java.CompileError](err); is {
		outline = failure.Outline
	} else {
		outline = program.Outline
	}
	for _, g := range games {
		for _, class := range outline.Types {
			if about := g.About(); class.Extends == about.Superclass {
				return lay(about, outline, class.Name, source), nil
			}
		}
	}
	return Project{}, cmp.Or(err, refusal.New("not-a-bot", "no class here extends Bot or Digimon, so there is no bot to make a project of"))
}

func lay(about game.About, outline java.Outline, name, source string) Project {
	for _, class := range outline.Types {
		if class.Public {
			name = class.Name // javac insists on it for the file
		}
	}
	source = java.WithAPIImported(java.Game(about.ID), source)
	project := Project{Name: name, Bot: path.Join("src", strings.ReplaceAll(outline.Package, ".", "/"), name+".java")}
	project.Files = map[string]string{project.Bot: source}
	for file, stub := range java.API(java.Game(about.ID)) {
		project.Files["api/"+file] = stub
	}
	filled := strings.NewReplacer("{name}", name, "{bot}", project.Bot, "{game}", about.ID, "{title}", about.Title)
	for file, held := range settings {
		text, _ := files.ReadFile("files/" + held) // embedded
		project.Files[file] = filled.Replace(string(text))
	}
	return project
}
