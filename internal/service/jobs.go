//go:build !starter

package service

import (
	"botarena/bots/submission"
	"botarena/engine/digiwar"
	"botarena/engine/record"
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
	runner, referee, load := contest.NewRunner(s.Games), matchday.InProcess(), submission.Loader()
	return Methods{
		"check":   method(func(check contest.Check) (contest.Entry, error) { return runner.Check(check), nil }),
		"play":    method(runner.Play),
		"record":  method(func(job contest.MatchJob) (string, error) { return textOfRecord(runner.Record(job)) }),
		"refight": method(func(job contest.FightJob) (string, error) { return textOfRecord(job.Record(load)) }),
		"intake":  method(func(job Intake) (matchday.Verdict, error) { return referee.Check(job.Parcel, job.Settings) }),
		"fight":   method(referee.Play),
	}
}

func textOfRecord(played *record.Match, err error) (string, error) {
	if err != nil {
		return "", err
	}
	return string(played.Encode()), nil
}
