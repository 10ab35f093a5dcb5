//go:build !starter

package rocketgame

import (
	"fmt"
	"strings"

	"botarena/bots/java"
	"botarena/bots/rocketbots"
	"botarena/bots/roster"
	"botarena/engine/match"
	"botarena/engine/record"
	"botarena/engine/rocket"
	"botarena/internal/game"
)

func (Game) Enter(program *java.Program) (game.Entered, error) {
	bot, err := program.RocketBot()
	return game.Entered{PlaysAs: bot.Name}, err
}

func (Game) Reenact(played *record.Match, side int, program *java.Program, _ []roster.Pick) (game.Reenactment, error) {
	return reenactment{played.Replay.(*rocket.Replay).Record, side, program}, nil
}

type reenactment struct {
	duel    *rocket.Record
	side    int
	program *java.Program
}

func (r reenactment) Play(watch *java.Watch) error {
	watched, err := watch.RocketBot()
	if err == nil {
		r.playWith(watched)
	}
	return err
}

func (r reenactment) playWith(bot rocket.Entrant) {
	var bots [2]rocket.Entrant
	bots[r.side], bots[1-r.side] = bot, rocketbots.Plan(r.duel.Sides[1-r.side].Shots)
	new(rocket.Arena).Score(r.duel.Rules, r.duel.Seed, bots[rocket.Bottom], bots[rocket.Top])
}

func (r reenactment) Inspect(turn int) (game.Inspection, error) {
	turn = min(turn, r.duel.Turns)
	seen := game.Inspection{Given: []game.Given{}, StepLimit: java.StepsPerShot}
	watch := r.program.Watch(turn)
	watched, err := watch.RocketBot()
	if err != nil {
		return seen, err
	}
	r.playWith(rocket.Entrant{New: func(seat *match.Seat) rocket.Bot { return &onlooker{watched.New(seat), seat, turn, &seen} }})
	seen.Read(watch)
	return seen, nil
}

// onlooker notes what passes between a bot and the duel, up to a turn.
type onlooker struct {
	bot   rocket.Bot
	seat  *match.Seat
	until int
	seen  *game.Inspection
}

func (o *onlooker) Fire(view *rocket.View) rocket.Shot {
	shot := o.bot.Fire(view)
	if o.seat.Turn > o.until {
		return shot
	}
	o.seen.Turn, o.seen.Grid, o.seen.Answer, o.seen.Given = o.seat.Turn, gridOf(view), describeShot(shot), nil
	for slot := range rocket.Slots {
		o.seen.Given = append(o.seen.Given, game.Given{Call: fmt.Sprintf("getSlot(%d)", slot), Value: fmt.Sprint(view.SlotAlive(slot))})
	}
	return shot
}

func gridOf(view *rocket.View) []string {
	grid := make([]string, view.Rows())
	for y := range grid {
		row := make([]byte, rocket.Columns)
		for x := range row {
			row[x] = max(byte(view.At(x, y)), ' ')
		}
		grid[y] = string(row)
	}
	return grid
}

func describeShot(shot rocket.Shot) string {
	switch {
	case !shot.Fired:
		return "No shot"
	case shot.Path == "":
		return fmt.Sprintf("Slot %d, with an empty path", shot.Slot)
	}
	directions := strings.ReplaceAll(shot.Path, string(rocket.InvalidDirection), "?")
	return fmt.Sprintf("Slot %d, flying %s", shot.Slot, strings.Join(strings.Split(directions, ""), " "))
}
