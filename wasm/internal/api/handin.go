//go:build !starter

package api

import (
	"botarena/bots/handin"
	"botarena/bots/submission"
	"botarena/engine/digiwar"
)

func init() { method("handin.pack", packSubmission) }

// packedSubmission is a school's ZIP, with what an organiser's check would say of it.
type packedSubmission struct {
	Name     string `json:"name"`
	Archive  []byte `json:"archive"`
	Accepted bool   `json:"accepted"`
	Letter   string `json:"letter"`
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
	return packedSubmission{name, archive, report.Accepted(), report.Letter()}, nil
}
