package host

import (
	"crypto/sha256"
	"encoding/json"
	"slices"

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
	var job *contest.MatchJob
	fight, err := locked(c.room, func(held *contest.Contest) (Record, error) {
		if held.Event() != nil {
			return forAnyone(held.FirstFight(ref.IDs[0], ref.IDs[1]))
		}
		wanted, err := held.Match(c.who.Audience, ref)
		job = &wanted
		return nil, err
	})
	if err != nil || job == nil {
		return fight, err
	}
	return c.playAgain(*job)
}

// playAgain remembers its answers, since a whole hall may ask for one match.
func (c *call) playAgain(job contest.MatchJob) (Record, error) {
	written, err := json.Marshal(job)
	if err != nil {
		return nil, err
	}
	key := sha256.Sum256(written)
	played, known := c.records.Get(key)
	if !known {
		if err := c.recorders.Call(c.Context(), "record", job, &played); err != nil {
			return nil, err
		}
		c.records.Add(key, played)
	}
	return Record(played), nil
}

// forAnyone leaves out what the sides printed, and all of a fault but its kind and turn.
func forAnyone(played *record.Match, err error) (Record, error) {
	if played, err = public(played, err); err != nil {
		return nil, err
	}
	return played.Encode(), nil
}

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

func (c *call) fight(none) (Record, error) {
	return locked(c.room, func(held *contest.Contest) (Record, error) {
		_, played, err := c.shownFight(held)
		return forAnyone(played, err)
	})
}

// shownFight is the one that the path names.
func (c *call) shownFight(held *contest.Contest) (shown contest.ShownFight, _ *record.Match, _ error) {
	result, err := c.number("result")
	if err != nil {
		return shown, nil, err
	}
	fights := held.ShownFights()
	at := slices.IndexFunc(fights, func(shown contest.ShownFight) bool { return shown.Result == result })
	if at < 0 {
		return shown, nil, refusal.New(contest.NotFound, "no such fight has been shown")
	}
	played, err := held.Event().ShownRecord(result)
	return fights[at], played, err
}
