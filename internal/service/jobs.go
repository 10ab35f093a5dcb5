//go:build !starter

package service

import (
	"botarena/engine/digiwar"
	"botarena/internal/contest"
	"botarena/internal/matchday"
)

// Intake is the job of checking a school's parcel.
type Intake struct {
	Parcel   matchday.Parcel
	Settings digiwar.Settings
}

// JobMethods are all that runs entrants' code. A host has child processes answer them.
func (s *Service) JobMethods() Methods {
	runner, referee := contest.NewRunner(s.Games), matchday.InProcess()
	return Methods{
		"check": method(func(check contest.Check) (contest.Entry, error) { return runner.Check(check), nil }),
		"play":  method(runner.Play),
		"record": method(func(job contest.MatchJob) (string, error) {
			played, err := runner.Record(job)
			if err != nil {
				return "", err
			}
			return string(played.Encode()), nil
		}),
		"intake": method(func(job Intake) (matchday.Verdict, error) { return referee.Check(job.Parcel, job.Settings) }),
		"fight":  method(referee.Play),
	}
}
