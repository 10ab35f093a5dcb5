package host

import (
	"slices"
	"strconv"

	"botarena/engine/event"
	"botarena/engine/record"
	"botarena/internal/contest"
	"botarena/internal/game"
	"botarena/internal/refusal"
	"botarena/internal/service"
)

// Rematch is one of an entrant's matches, for its workbench. In the Matchup, everyone's
// recorded moves stand in for their code. Files are the entrant's own code for its Side.
type Rematch struct {
	Matchup service.Matchup `json:"matchup"`
	Side    int             `json:"side"`
	Files   []contest.File  `json:"files"`
}

func (c *call) rematchOf(played *record.Match, side int) (Rematch, error) {
	g, _ := c.Service.Games.Find(played.Game) // which has just played it
	restageable, can := g.(game.Restageable)
	if !can {
		return Rematch{}, refusal.New("unsupported", "a match of this game cannot be set up again")
	}
	staging := restageable.Restage(played)
	terms := service.Terms{Game: played.Game, Settings: staging.Settings, Seed: strconv.FormatUint(uint64(staging.Seed), 10)}
	return Rematch{Matchup: service.Matchup{Terms: terms, Sides: staging.Sides}, Side: side}, nil
}

// leagueRematch takes a ?number= as match does.
func (c *call) leagueRematch(none) (Rematch, error) {
	number, err := c.number("number")
	if err != nil {
		return Rematch{}, err
	}
	job, err := locked(c.room, func(held *contest.Contest) (contest.MatchJob, error) {
		return held.Match(c.who.Audience, contest.MatchRef{IDs: [2]string{c.who.Entrant, c.PathValue("other")}, Number: number})
	})
	if err != nil {
		return Rematch{}, err
	}
	text, err := c.playAgain("record", job)
	if err != nil {
		return Rematch{}, err
	}
	played, err := c.Service.Games.Decode(text)
	if err != nil {
		return Rematch{}, err
	}
	rematch, err := c.rematchOf(played, number%2)
	rematch.Files = job.Players[number%2].Files
	return rematch, err
}

func (c *call) fightRematch(none) (Rematch, error) {
	return locked(c.room, func(held *contest.Contest) (Rematch, error) {
		shown, err := c.shownFight(held)
		if err != nil {
			return Rematch{}, err
		}
		side := slices.Index(shown.IDs[:], c.who.Entrant)
		if side < 0 {
			return Rematch{}, refusal.New(contest.Forbidden, "that fight is for its own schools to open")
		}
		played, err := held.Event().ShownRecord(shown.Result)
		if err != nil {
			return Rematch{}, err
		}
		rematch, err := c.rematchOf(played, side)
		school, _ := held.School(c.who.Entrant) // which has fought
		files := held.Event().Files(school)
		for _, pick := range rematch.Matchup.Sides[side] {
			at := slices.IndexFunc(files, func(file event.File) bool { return file.Digimon == pick.Label })
			if at < 0 {
				return Rematch{}, refusal.New(contest.NotFound, "%s is no longer among your ten digimons", pick.Label)
			}
			rematch.Files = append(rematch.Files, contest.File{Name: files[at].Name, Source: files[at].Source})
		}
		return rematch, err
	})
}
