package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"botarena/internal/project"
	"botarena/internal/service"
	"botarena/internal/wholefile"
)

type projectCommand struct {
	File   string `arg:"" help:"The bot's .java file."`
	Folder string `arg:"" optional:"" help:"A new or empty folder. Without it, one named after the bot's class."`
}

func (projectCommand) Help() string { return example("botarena project MyBot.java") }

func (c *projectCommand) Run(s *session) error {
	data, err := readSource(c.File)
	if err != nil {
		return err
	}
	source, err := service.SourceText(data)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	laid, err := project.Of(s.Games, c.File, source)
	if err != nil {
		return err
	}
	folder := cmp.Or(c.Folder, laid.Name)
	if there, _ := os.ReadDir(folder); len(there) > 0 {
		return fmt.Errorf("%s is there already and is not empty, so it is left alone: name another folder", folder)
	}
	for name, text := range laid.Files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return fileError("make", folder, err)
		}
		if err := wholefile.Write(path, []byte(text), 0o644); err != nil {
			return fileError("write", path, err)
		}
	}
	fmt.Fprintln(s.out, plain(fmt.Sprintf("Open the folder %s in your IDE. The bot is %s.", folder, filepath.Join(folder, laid.Bot))))
	return nil
}
