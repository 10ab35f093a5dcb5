package matchday

import (
	"botarena/bots/submission"
	"botarena/engine/digiwar"
	"botarena/engine/event"
)

// Referee runs the schools' code. All that goes in and out is JSON, so it may do so in another process.
type Referee interface {
	Check(Parcel, digiwar.Settings) (Verdict, error)
	Play(event.Matchup) (*event.Fought, error)
}

// Parcel is an archive's bytes, or else a folder's entries, and how it came.
type Parcel struct {
	Name    string             `json:"name"`
	Archive []byte             `json:"archive,omitempty"`
	Entries []submission.Entry `json:"entries,omitzero"`
	// School may be nil, to go by the files' package.
	School *int `json:"school"`
	event.Delivery
}

// Verdict is the step that a parcel leads to: one of Submit and Refuse.
type Verdict struct {
	Submit *event.Submit `json:"submit"`
	Refuse *event.Refuse `json:"refuse"`
	Letter string        `json:"letter"`
}

type inProcess struct{ load event.Loader }

// InProcess is a Referee for one call at a time, which compiles each file once.
func InProcess() Referee { return inProcess{submission.Loader()} }

func (r inProcess) Play(matchup event.Matchup) (*event.Fought, error) { return matchup.Play(r.load) }

func (inProcess) Check(p Parcel, settings digiwar.Settings) (Verdict, error) {
	var report *submission.Report
	if p.Entries != nil {
		report = submission.Listed(p.Name, p.Entries, settings)
	} else {
		report = submission.Archive(p.Name, p.Archive, settings)
	}
	verdict, step := Verdict{Letter: report.Letter()}, report.Step(p.School, p.Delivery)
	verdict.Submit, _ = step.(*event.Submit)
	verdict.Refuse, _ = step.(*event.Refuse)
	return verdict, nil
}
