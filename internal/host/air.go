package host

import (
	"bytes"

	"botarena/engine/record"
	"botarena/internal/contest"
	"botarena/internal/direct"
	"botarena/internal/refusal"
)

// Clock is where the projector has got to.
type Clock struct {
	// Seconds into the cut at normal speed. They are negative during the countdown.
	Seconds float64 `json:"seconds"`
	// Since is when it stood there, in Unix milliseconds, or nil while it is paused.
	Since *int64  `json:"since"`
	Speed float64 `json:"speed"`
}

// Airing is the console's word on what the projector shows.
type Airing struct {
	Label string `json:"label"`
	// Record is empty for anything but a match.
	Record string `json:"record"`
	Cut    string `json:"cut"`
	Clock  Clock  `json:"clock"`
	// Now is the console's time, which need not be the host's.
	Now int64 `json:"now"`
}

// Air is the match that the hall is watching. Its Clock is on the host's time.
type Air struct {
	// ID changes when the Script does.
	ID    string `json:"id"`
	Label string `json:"label"`
	Clock Clock  `json:"clock"`
}

// Script lets a phone follow a match with no engine.
type Script struct {
	ID    string    `json:"id"`
	Game  string    `json:"game"`
	Sides [2]string `json:"sides"`
	// Commentary and the Chart's lines start at turn 0.
	Commentary []string      `json:"commentary"`
	Chart      direct.Chart  `json:"chart"`
	Cut        []direct.Shot `json:"cut"`
	Winner     *int          `json:"winner"`
	Headline   string        `json:"headline"`
	Why        string        `json:"why"`
	// Now is the host's time, for the phone to set its own by.
	Now int64 `json:"now"`
}

// onAir is not stored: the console says it again every few seconds.
type onAir struct {
	Air
	asked  Airing
	script Script
	record Record
}

func (o *onAir) public() *Air {
	if o == nil {
		return nil
	}
	return &o.Air
}

func (c *call) putOnAir(asked Airing) (none, error) {
	return locked(c.room, func(held *contest.Contest) (none, error) {
		next, err := c.prepareAir(held, asked)
		if err == nil && next != c.room.onAir {
			c.room.onAir = next
			c.room.announce()
		}
		return none{}, err
	})
}

func (c *call) prepareAir(held *contest.Contest, asked Airing) (*onAir, error) {
	if asked.Record == "" {
		return nil, nil
	}
	next := &onAir{Air: Air{hashOf(asked.Cut + asked.Record)[:16], asked.Label, asked.Clock}, asked: asked}
	if since := asked.Clock.Since; since != nil {
		next.Clock.Since = new(*since + c.Service.Now().UnixMilli() - asked.Now)
	}
	if now := c.room.onAir; now != nil && now.ID == next.ID {
		if next.script, next.record = now.script, now.record; now.Label == next.Label && now.asked.Clock.equals(asked.Clock) {
			return now, nil
		}
		return next, nil
	}
	played, err := c.Service.Games.Decode([]byte(asked.Record))
	if err == nil && isSealed(held, played) {
		err = refusal.New(contest.Closed, "that fight has not begun")
	}
	if played, err = public(played, err); err != nil {
		return nil, err
	}
	next.record = played.Encode()
	next.script, err = scriptOf(next.ID, played, asked.Cut)
	return next, err
}

func (c Clock) equals(other Clock) bool {
	return c.Seconds == other.Seconds && c.Speed == other.Speed && (c.Since == nil) == (other.Since == nil) && (c.Since == nil || *c.Since == *other.Since)
}

// isSealed is whether this is the fight that the hall has yet to see.
func isSealed(held *contest.Contest, played *record.Match) bool {
	if held.Event() == nil {
		return false
	}
	sealed, err := held.Event().SealedRecord()
	return err == nil && !held.Event().Board().Next.Begun && bytes.Equal(sealed.Encode(), played.Encode())
}

func scriptOf(id string, played *record.Match, cutName string) (Script, error) {
	story := direct.Of(played)
	cuts := map[string][]direct.Shot{"whole": story.Cuts.Whole, "paced": story.Cuts.Paced, "highlights": story.Cuts.Highlights, "decider": story.Cuts.Decider}
	cut, known := cuts[cutName]
	if !known {
		return Script{}, refusal.New(contest.Invalid, "a match has no cut called %.20q", cutName)
	}
	script := Script{ID: id, Game: played.Game, Sides: story.Sides, Chart: story.Chart, Cut: cut, Winner: story.Winner, Headline: story.Headline, Why: story.Why}
	for _, turn := range story.Turns {
		script.Commentary = append(script.Commentary, turn.Commentary)
	}
	return script, nil
}

func (r *room) airing() (*onAir, error) {
	return locked(r, func(*contest.Contest) (*onAir, error) {
		if r.onAir == nil {
			return nil, refusal.New(contest.NotFound, "no match is being shown")
		}
		return r.onAir, nil
	})
}

func (c *call) script(none) (Script, error) {
	now, err := c.room.airing()
	if err != nil {
		return Script{}, err
	}
	script := now.script
	script.Now = c.Service.Now().UnixMilli()
	return script, nil
}

func (c *call) recordOnAir(none) (Record, error) {
	now, err := c.room.airing()
	if err != nil {
		return nil, err
	}
	return now.record, nil
}
