//go:build !starter

package service

import (
	"fmt"

	"botarena/bots/handin"
	"botarena/bots/submission"
	"botarena/engine/digiwar"
	"botarena/engine/event"
)

func handInMethods() Methods {
	return Methods{
		"handin.pack": method(packSubmission),
	}
}

// packedSubmission is a school's ZIP, with what an organiser's check would say of it.
type packedSubmission struct {
	Name     string `json:"name"`
	Archive  []byte `json:"archive"`
	Accepted bool   `json:"accepted"`
	// Letter ends with the fingerprints, if it is accepted.
	Letter string `json:"letter"`
}

func packSubmission(params struct {
	School  string
	Classes []handin.Class
}) (packedSubmission, error) {
	name, archive, err := handin.Pack(params.School, params.Classes)
	if err != nil {
		return packedSubmission{}, err
	}
	report := submission.Archive(name, archive, digiwar.DefaultSettings())
	letter := []byte(report.Letter())
	if report.Accepted() {
		for _, file := range report.Files {
			letter = fmt.Appendf(letter, "\n%s  %s", file.Fingerprint().Short(), file.Name)
		}
		letter = fmt.Appendf(letter, "\n%s  All ten\n", event.FingerprintOfAll(report.Files).Short())
	}
	return packedSubmission{name, archive, report.Accepted(), string(letter)}, nil
}
