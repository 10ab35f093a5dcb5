//go:build !starter

package service

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"botarena/internal/classwork"
	"botarena/internal/contest"
	"botarena/internal/publish"
	"botarena/internal/refusal"
)

// openContest is the organiser's contest. Its runner also plays jobs where none is open.
type openContest struct {
	*contest.Contest
	runner *contest.Runner
	site   *publish.Site
}

func (s *Service) contestMethods() Methods {
	s.contest.runner = contest.NewRunner(s.Games)
	return Methods{
		"contest.limits": method(func(struct{}) (contestLimits, error) {
			return contestLimits{contest.MaxBytes, classwork.MaxBytes, classwork.MaxEntries, classwork.WantedEndings()}, nil
		}),
		"contest.create": method(s.createContest),
		"contest.resume": method(func(p struct{ Lines []string }) (contest.View, error) {
			resumed, err := contest.Resume(s.Games, p.Lines)
			if err != nil {
				return contest.View{}, err
			}
			s.contest.Contest = resumed
			return resumed.View(contest.Organiser), nil
		}),
		"contest.import": method(func(p struct{ File []byte }) (contestProgress, error) {
			return s.adoptContest(contest.Decode(s.Games, p.File))
		}),
		"contest.follow": ofContest(s, followContest),
		"contest.do":     ofContest(s, s.askOfContest),

		"contest.gameOf": method(func(p struct{ Items []classwork.Item }) (string, error) { return contest.GameOf(s.Games, p.Items) }),
		"contest.propose": ofContest(s, func(c *contest.Contest, p struct{ Items []classwork.Item }) (contest.Proposal, error) {
			return c.Propose(p.Items)
		}),
		"contest.choose": ofContest(s, (*contest.Contest).EntryOf),
		"contest.builtIn": ofContest(s, func(c *contest.Contest, name string) (contest.Download, error) {
			var proposal contest.Proposal
			c.Add(&proposal, name, contest.File{Name: name})
			return *proposal.Download(), nil
		}),

		"contest.waiting": ofContest(s, func(c *contest.Contest, _ struct{}) ([]contest.Pairing, error) { return c.Waiting(), nil }),
		"contest.job":     ofContest(s, func(c *contest.Contest, pairings []contest.Pairing) (contest.Job, error) { return c.Job(pairings), nil }),
		"contest.play":    method(s.playPairings),
		"contest.take":    ofContest(s, func(c *contest.Contest, played contest.Played) (contestProgress, error) { return s.stepOf(c, &played) }),
	}
}

// ofContest is a method that needs an open contest.
func ofContest[Params, Result any](s *Service, answer func(*contest.Contest, Params) (Result, error)) Method {
	return method(func(params Params) (none Result, err error) {
		if s.contest.Contest == nil {
			return none, refusal.New("no-contest", "no contest is open")
		}
		return answer(s.contest.Contest, params)
	})
}

// contestLimits let the page leave unread what would be refused or passed over.
type contestLimits struct {
	FileBytes     int      `json:"fileBytes"`
	DownloadBytes int      `json:"downloadBytes"`
	Entries       int      `json:"entries"`
	Endings       []string `json:"endings"`
}

// contestProgress is the new lines to store, and the view after them.
type contestProgress struct {
	Lines []string     `json:"lines"`
	View  contest.View `json:"view"`
}

func progressSince(c *contest.Contest, before int) contestProgress {
	progress := contestProgress{[]string{}, c.View(contest.Organiser)}
	for _, line := range c.Lines()[before:] {
		progress.Lines = append(progress.Lines, string(line))
	}
	return progress
}

func (s *Service) adoptContest(c *contest.Contest, err error) (contestProgress, error) {
	if err != nil {
		return contestProgress{}, err
	}
	s.contest.Contest = c
	return progressSince(c, 0), nil
}

// leagueForm has its number as it was typed.
type leagueForm struct {
	Title string `json:"title"`
	Game  string `json:"game"`
	Rules string `json:"rules"`
	Duels string `json:"duels"`
}

func (s *Service) createContest(form leagueForm) (contestProgress, error) {
	duels, err := strconv.Atoi(strings.TrimSpace(form.Duels))
	if err != nil || duels == 0 {
		return contestProgress{}, fmt.Errorf("the matches from each side must be from 1 to %d, not %.20q", contest.MaxDuels, form.Duels)
	}
	setup := contest.Setup{Title: form.Title, Game: form.Game, Format: contest.League, Rules: form.Rules, Duels: duels, Seed: s.FreshSeed()}
	return s.adoptContest(contest.New(s.Games, s.Now(), setup))
}

func (s *Service) playPairings(job contest.Job) (contest.Played, error) {
	played, err := s.contest.runner.Play(job)
	return *cmp.Or(played, new(contest.Played)), err
}

// followContest takes steps that were taken elsewhere: on a host, or in another tab.
func followContest(c *contest.Contest, p struct{ Lines []string }) (contest.View, error) {
	for _, line := range p.Lines {
		if err := c.Apply([]byte(line)); err != nil {
			return contest.View{}, err
		}
	}
	return c.View(contest.Organiser), nil
}

// contestStep is one that the organiser asks for.
type contestStep struct {
	Do   string          `json:"do"`
	With json.RawMessage `json:"with"`
}

func (s *Service) askOfContest(c *contest.Contest, step contestStep) (contestProgress, error) {
	action, err := contest.Ask(step.Do, step.With, s.FreshSeed)
	if err != nil {
		return contestProgress{}, err
	}
	return s.stepOf(c, action)
}

func (s *Service) stepOf(c *contest.Contest, action contest.Action) (contestProgress, error) {
	before := len(c.Lines())
	if _, err := c.Do(s.Now(), action); err != nil {
		return contestProgress{}, err
	}
	return progressSince(c, before), nil
}
