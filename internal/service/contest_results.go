//go:build !starter

package service

import (
	"botarena/internal/contest"
	"botarena/internal/publish"
	"botarena/internal/refusal"
)

func (s *Service) contestResultMethods() Methods {
	return Methods{
		"contest.standings": ofContest(s, func(c *contest.Contest, which contest.Which) (contest.Standings, error) {
			return c.Standings(contest.Organiser, which)
		}),
		"contest.report":  ofContest(s, entrantsReport),
		"contest.letters": ofContest(s, (*contest.Contest).Letters),
		"contest.gradebook": ofContest(s, func(c *contest.Contest, which contest.Which) (string, error) {
			rows, err := c.Gradebook(which)
			return rows.CSV(), err
		}),
		"contest.source": ofContest(s, entrantsSource),
		"contest.export": ofContest(s, func(c *contest.Contest, _ struct{}) (exportedContest, error) {
			return exportedContest{c.Extension(), string(c.Encode())}, nil
		}),
		"contest.match": ofContest(s, func(c *contest.Contest, ref contest.MatchRef) (contest.MatchJob, error) {
			return c.Match(contest.Organiser, ref)
		}),
		"contest.record":         method(func(job contest.MatchJob) (matchView, error) { return viewOf(s.contest.runner.Record(job)) }),
		"contest.show":           ofContest(s, s.planContestShow),
		"contest.publish":        ofContest(s, s.layOutSite),
		"contest.publishPages":   method(func(struct{}) ([]publish.File, error) { return s.ofSite((*publish.Site).Pages) }),
		"contest.publishMatches": method(s.publishMatches),
	}
}

func entrantsReport(c *contest.Contest, p struct {
	Table   contest.Which
	Entrant string
},
) (contest.Report, error) {
	return c.Report(contest.Organiser, p.Table, p.Entrant)
}

type exportedContest struct {
	// Ending is for the name of its file.
	Ending string `json:"ending"`
	Text   string `json:"text"`
}

type savedFile struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

func entrantsSource(c *contest.Contest, p struct {
	Entrant string
	HandIn  int
},
) (file savedFile, err error) {
	file.Name, file.Data, err = c.SourceOf(contest.Organiser, p.Entrant, p.HandIn)
	return file, err
}

// siteOutline is what is known of a results site before any of it is written.
type siteOutline struct {
	Key        []publish.Disguise `json:"key"`
	Matches    int                `json:"matches"`
	ViewerList string             `json:"viewerList"`
}

func (s *Service) layOutSite(c *contest.Contest, naming publish.Naming) (_ siteOutline, err error) {
	if s.contest.site, err = publish.New(c, naming); err != nil {
		return siteOutline{}, err
	}
	return siteOutline{s.contest.site.Key, s.contest.site.Matches(), publish.ViewerList}, nil
}

func (s *Service) ofSite(write func(*publish.Site) ([]publish.File, error)) ([]publish.File, error) {
	if s.contest.site == nil {
		return nil, refusal.New("no-contest", "no site has been laid out")
	}
	return write(s.contest.site)
}

func (s *Service) publishMatches(p struct{ From, Count int }) ([]publish.File, error) {
	return s.ofSite(func(site *publish.Site) ([]publish.File, error) {
		files := []publish.File{}
		for i := max(0, p.From); i < min(p.From+p.Count, site.Matches()); i++ {
			file, err := site.Match(s.contest.runner, i)
			if err != nil {
				return nil, err
			}
			files = append(files, file)
		}
		return files, nil
	})
}
