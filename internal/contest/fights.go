package contest

import (
	"cmp"
	"slices"

	"botarena/engine/event"
	"botarena/engine/record"
	"botarena/engine/tournament"
	"botarena/internal/refusal"
)

// ShownFight is a fight of a tournament that the hall has seen, and that stands.
type ShownFight struct {
	IDs [2]string `json:"ids"`
	// Result is what the Event's ShownRecord takes.
	Result int `json:"result"`
	// Game counts games, and then rematches, from 1. Winner is an ID, or empty for a tie.
	Game   int    `json:"game"`
	Winner string `json:"winner"`
}

// ShownReport is a tournament's as anyone may see it.
func (c *Contest) ShownReport() tournament.Report {
	if c.frozen != nil {
		return c.frozen.report
	}
	return c.day.Report()
}

// ShownFights lists those that anyone may see, in order.
func (c *Contest) ShownFights() (fights []ShownFight) {
	if c.day == nil {
		return nil
	}
	report, ids := c.ShownReport(), map[string]string{}
	standings, _ := c.Standings(Public, Shown) // which nobody is refused
	for _, row := range standings.Table {
		ids[row.Name] = row.ID
	}
	for g, game := range slices.Concat(report.Games, report.Rematches) {
		for _, fight := range game.Fights {
			winner := ids[*cmp.Or(fight.Winner, new(""))]
			fights = append(fights, ShownFight{[2]string{ids[game.Schools[0]], ids[game.Schools[1]]}, fight.Result, g + 1, winner})
		}
	}
	return fights
}

// FirstFight is the first of the ShownFights between two entrants.
func (c *Contest) FirstFight(a, b string) (ShownFight, error) {
	for _, fight := range c.ShownFights() {
		if fight.IDs == [2]string{a, b} || fight.IDs == [2]string{b, a} {
			return fight, nil
		}
	}
	return ShownFight{}, refusal.New(NotFound, "no fight between those two has been shown")
}

// FightJob plays a shown fight again, for its printed lines and faults, which an event does not keep.
type FightJob struct {
	Matchup event.Matchup          `json:"matchup"`
	Sides   [2]record.Presentation `json:"sides"`
}

// Fight is a shown fight's public record. The job is nil unless the audience may see more than that.
func (c *Contest) Fight(who Audience, shown ShownFight) (*record.Match, *FightJob, error) {
	played, err := c.day.ShownRecord(shown.Result)
	if err != nil || !slices.ContainsFunc(shown.IDs[:], who.hasRightTo) {
		return played, nil, coded(NotFound, err)
	}
	job := new(FightJob)
	for side, name := range played.Replay.Story().Sides {
		job.Sides[side] = record.Presentation{Name: name, Private: who.hasRightTo(shown.IDs[side])}
	}
	job.Matchup, err = c.day.ShownMatchup(shown.Result)
	return played, job, err
}

// Record runs the schools' code.
func (job FightJob) Record(load event.Loader) (*record.Match, error) {
	fight, err := job.Matchup.Record(load)
	if err != nil {
		return nil, err
	}
	played, err := record.OfFight(fight)
	if err != nil {
		return nil, err
	}
	return played.Presented(job.Sides)
}
