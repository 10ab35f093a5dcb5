//go:build !starter

package service

import (
	"botarena/bots/roster"
	"botarena/internal/mission"
	"botarena/internal/refusal"
)

func (s *Service) missionMethods() Methods {
	return Methods{
		"mission.course": method(func(struct{}) ([]mission.Mission, error) { return mission.Course(s.Games) }),
		"mission.read":   method(func(params struct{ File []byte }) (mission.Mission, error) { return mission.Read(s.Games, params.File) }),
		"mission.review": method(func(which missionRef) ([]string, error) {
			found, err := s.missionOf(which)
			if err != nil {
				return nil, err
			}
			return found.Review()
		}),
		"mission.check": method(s.checkMission),
	}
}

// missionRef is a built-in mission's ID, or the text of another's file.
type missionRef struct {
	ID   string `json:"id"`
	Text string `json:"text,omitempty"`
}

func (s *Service) missionOf(which missionRef) (mission.Mission, error) {
	if which.Text != "" {
		return mission.Read(s.Games, []byte(which.Text))
	}
	course, err := mission.Course(s.Games)
	if err != nil {
		return mission.Mission{}, err
	}
	for _, found := range course {
		if found.ID == which.ID {
			return found, nil
		}
	}
	return mission.Mission{}, refusal.New("not-found", "there is no mission called %.40q", which.ID)
}

func (s *Service) checkMission(params struct {
	Mission missionRef
	Answer  roster.Pick
}) (mission.Verdict, error) {
	found, err := s.missionOf(params.Mission)
	if err != nil {
		return mission.Verdict{}, err
	}
	return found.Check(params.Answer)
}
