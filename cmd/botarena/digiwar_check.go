package main

import (
	"fmt"

	"github.com/jedib0t/go-pretty/v6/table"

	"botarena/bots/submission"
	"botarena/engine/digiwar"
	"botarena/engine/event"
	"botarena/engine/tournament"
)

type checkCommand struct {
	Submissions []string `arg:"" name:"submission" help:"A school's .rar, .zip or folder."`
	Full        bool     `help:"Print each SHA-256 in full."`
	digiwarSettingsFlags
}

func (checkCommand) Help() string { return example("botarena digiwar check NORTHFIELD.rar") }

func (c *checkCommand) Run(s *session) error {
	settings, err := c.settings()
	if err != nil {
		return err
	}
	for _, path := range c.Submissions {
		report := submission.Path(path, settings)
		if !report.Accepted() {
			fmt.Fprintln(s.err, plain(report.Letter()))
			err = errReported
			continue
		}
		fmt.Fprintln(s.out, plain(report.Letter()))
		var rows []table.Row
		for _, file := range report.Files {
			rows = append(rows, table.Row{file.Name, c.fingerprint(file.Fingerprint()), file.Points.String()})
		}
		rows = append(rows, table.Row{"All ten", c.fingerprint(event.FingerprintOfAll(report.Files)), ""})
		printTable(s.out, table.Row{"File", "Fingerprint (SHA-256)", "HP,MP,PA,MA,PD,AA,DA"}, rows)
		fmt.Fprintln(s.out)
	}
	return err
}

func (c *checkCommand) fingerprint(sum event.Fingerprint) string {
	if c.Full {
		return string(sum)
	}
	return sum.Short()
}

// loadSchools reads SUBMISSION arguments. It reports the findings on all of them
// before it gives up on any.
func loadSchools(s *session, paths []string, settings digiwar.Settings) (schools []tournament.School, err error) {
	for _, path := range paths {
		report := submission.Path(path, settings)
		if len(report.Problems)+len(report.Warnings) > 0 {
			fmt.Fprint(s.err, plain(report.Letter()))
		}
		if !report.Accepted() {
			err = errReported
		}
		schools = append(schools, report.Contestant())
	}
	return schools, err
}
