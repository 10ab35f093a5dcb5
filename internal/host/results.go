package host

import (
	"crypto/sha256"
	"encoding/json"

	"botarena/engine/record"
	"botarena/internal/contest"
	"botarena/internal/refusal"
)

// Record is the text of a match's file, which `botarena replay` accepts.
type Record = json.RawMessage

func (c *call) standings(none) (contest.Standings, error) {
	return locked(c.room, func(held *contest.Contest) (contest.Standings, error) {
		return held.Standings(contest.Public, contest.Shown)
	})
}

func (c *call) report(none) (contest.Report, error) {
	return locked(c.room, func(held *contest.Contest) (contest.Report, error) {
		return held.Report(c.who.Audience, contest.Shown, c.PathValue("id"))
	})
}

// match is a pairing's first, or in a league the one of that ?number=.
func (c *call) match(none) (Record, error) {
	ref := contest.MatchRef{IDs: [2]string{c.PathValue("id"), c.PathValue("other")}}
	var err error
	if ref.Number, err = c.number("number"); err != nil {
		return nil, err
	}
	job, err := locked(c.room, func(held *contest.Contest) (*contest.MatchJob, error) {
		if held.Event() != nil {
			return nil, nil
		}
		job, err := held.Match(c.who.Audience, ref)
		return &job, err
	})
	if err != nil {
		return nil, err
	}
	if job != nil {
		return c.playAgain("record", job)
	}
	return c.recordOfFight(func(held *contest.Contest) (contest.ShownFight, error) {
		return held.FirstFight(ref.IDs[0], ref.IDs[1])
	})
}

// playAgain remembers its answers, since a whole hall may ask for one match.
func (c *call) playAgain(method string, job any) (Record, error) {
	written, err := json.Marshal(job)
	if err != nil {
		return nil, err
	}
	key := sha256.Sum256(written)
	played, known := c.records.Get(key)
	if !known {
		if err := c.recorders.Call(c.Context(), method, job, &played); err != nil {
			return nil, err
		}
		c.records.Add(key, played)
	}
	return Record(played), nil
}

// public leaves out what the sides printed, and all of a fault but its kind and turn.
func public(played *record.Match, err error) (*record.Match, error) {
	if err != nil {
		return nil, err
	}
	names := played.Replay.Story().Sides
	return played.Presented([2]record.Presentation{{Name: names[0]}, {Name: names[1]}})
}

func (c *call) fights(none) ([]contest.ShownFight, error) {
	return locked(c.room, func(held *contest.Contest) ([]contest.ShownFight, error) {
		return append([]contest.ShownFight{}, held.ShownFights()...), nil
	})
}

func (c *call) fight(none) (Record, error) { return c.recordOfFight(c.shownFight) }

func (c *call) recordOfFight(find func(*contest.Contest) (contest.ShownFight, error)) (Record, error) {
	var job *contest.FightJob
	played, err := locked(c.room, func(held *contest.Contest) (played *record.Match, _ error) {
		shown, err := find(held)
		if err == nil {
			played, job, err = held.Fight(c.who.Audience, shown)
		}
		return played, err
	})
	if err != nil {
		return nil, err
	}
	if job != nil {
		return c.playAgain("refight", job)
	}
	return played.Encode(), nil
}

// shownFight is the one that the path names.
func (c *call) shownFight(held *contest.Contest) (contest.ShownFight, error) {
	result, err := c.number("result")
	if err != nil {
		return contest.ShownFight{}, err
	}
	for _, shown := range held.ShownFights() {
		if shown.Result == result {
			return shown, nil
		}
	}
	return contest.ShownFight{}, refusal.New(contest.NotFound, "no such fight has been shown")
}
