//go:build !starter

package service

import (
	"errors"
	"fmt"
	"strings"

	"botarena/bots/java"
	"botarena/bots/rocketbots"
	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/engine/record"
	"botarena/engine/rocket"
)

func inspectMethods() Methods {
	return Methods{
		"match.inspect": method(inspect),
	}
}

// inspectParams ask about one Java bot in a recorded match, which is played again to find out.
type inspectParams struct {
	Record string      `json:"record"`
	Bot    roster.Pick `json:"bot"`
	Side   int         `json:"side"`
	Turn   int         `json:"turn"`
	// Fight is how a Digiwar record was set up, as a partner's code may share the bot's fields.
	Fight fightParams `json:"fight"`
}

// inspection is the latest time, up to a turn, that a bot was asked.
type inspection struct {
	// Turn is 0 if it has not been asked yet.
	Turn int `json:"turn"`
	// Grid is a rocket bot's, row 0 first, with a space for an empty tile.
	Grid      []string     `json:"grid,omitempty"`
	Given     []givenValue `json:"given"`
	Answer    string       `json:"answer"`
	Steps     int64        `json:"steps"`
	StepLimit int64        `json:"stepLimit"`
	Fields    []java.Field `json:"fields"`
}

// givenValue is a call that the bot could make, and what it would get.
type givenValue struct {
	Call  string `json:"call"`
	Value string `json:"value"`
}

func inspect(params inspectParams) (inspection, error) {
	played, err := record.Decode([]byte(params.Record))
	if err != nil {
		return inspection{}, err
	}
	if params.Bot.Source == nil || uint(params.Side) > 1 {
		return inspection{}, errors.New("only a side that is written in Java can be inspected")
	}
	program, err := java.Compile(params.Bot.Name, []byte(*params.Bot.Source))
	if err != nil {
		return inspection{}, err
	}
	switch replay := played.Replay.(type) {
	case *rocket.Replay:
		return inspectDuel(replay.Record, program, params.Side, params.Turn)
	case *digiwar.Replay:
		return inspectFight(replay, program, params)
	default:
		return inspection{}, fmt.Errorf("%s cannot be inspected", played.Game)
	}
}

func (i *inspection) read(watch *java.Watch) {
	i.Fields = watch.Fields()
	for _, call := range watch.Calls() {
		if call.Turn == i.Turn {
			i.Steps = call.Steps
		}
	}
}

// inspectDuel has the opponent's recorded shots stand in for its code.
func inspectDuel(duel *rocket.Record, program *java.Program, side, turn int) (inspection, error) {
	turn = min(turn, duel.Turns)
	seen := inspection{Given: []givenValue{}, StepLimit: java.StepsPerShot}
	watch := program.Watch(turn)
	watched, err := watch.RocketBot()
	if err != nil {
		return seen, err
	}
	var bots [2]rocket.Entrant
	bots[1-side] = rocketbots.Plan(duel.Sides[1-side].Shots)
	bots[side].New = func(seat *match.Seat) rocket.Bot { return &onlooker{watched.New(seat), seat, turn, &seen} }
	new(rocket.Arena).Score(duel.Rules, duel.Seed, bots[rocket.Bottom], bots[rocket.Top])
	seen.read(watch)
	return seen, nil
}

// onlooker notes what passes between a bot and the duel, up to a turn.
type onlooker struct {
	bot   rocket.Bot
	seat  *match.Seat
	until int
	seen  *inspection
}

func (o *onlooker) Fire(view *rocket.View) rocket.Shot {
	shot := o.bot.Fire(view)
	if o.seat.Turn > o.until {
		return shot
	}
	o.seen.Turn, o.seen.Grid, o.seen.Answer, o.seen.Given = o.seat.Turn, gridOf(view), describeShot(shot), nil
	for slot := range rocket.Slots {
		o.seen.Given = append(o.seen.Given, givenValue{fmt.Sprintf("getSlot(%d)", slot), fmt.Sprint(view.SlotAlive(slot))})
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

// inspectFight watches whichever of the team's digimons from this source moved last.
func inspectFight(replay *digiwar.Replay, program *java.Program, params inspectParams) (inspection, error) {
	side, settings := params.Side, replay.Record.Settings
	seen := inspection{Given: []givenValue{}, Fields: []java.Field{}, StepLimit: settings.StepsPerSecond}
	for i, turn := range replay.Turns[:max(0, min(params.Turn, len(replay.Turns)))] {
		mover := params.Fight.Teams[side][turn.Before.Active[side]]
		if turn.Team == side && mover.Source != nil && *mover.Source == *params.Bot.Source {
			seen.Turn = i + 1
		}
	}
	fight, err := params.Fight.fight()
	if err != nil || seen.Turn == 0 {
		return seen, err
	}
	turn, watch := replay.Turns[seen.Turn-1], program.Watch(seen.Turn)
	watched, err := watch.Digimon()
	if err != nil {
		return seen, err
	}
	fight.Teams[side].Digimons[turn.Before.Active[side]].New = watched.New
	// The clock runs out after that turn, so that a partner cannot go on changing static fields.
	fight.Settings.ClockMillis = seen.Turn * settings.TurnMillis
	digiwar.Score(fight)
	seen.read(watch)
	seen.Given, seen.Answer = givenOn(turn, replay), turn.Move.String()
	if turn.Move == digiwar.NoMove {
		seen.Answer = "No move: it was forfeited"
	}
	return seen, nil
}

func givenOn(turn digiwar.Turn, replay *digiwar.Replay) []givenValue {
	own, other, before := turn.Team, 1-turn.Team, turn.Before
	stats := replay.Stats[own][before.Active[own]]
	if replay.Record.Settings.LiveStats {
		stats.HP, stats.MP = before.HP[own][before.Active[own]], before.MP[own][before.Active[own]]
	}
	return []givenValue{
		{"getOpponentHp()", before.HP[other][before.Active[other]].StringFixed(2)},
		{"getOpponentMp()", before.MP[other][before.Active[other]].StringFixed(2)},
		{".getHp()", stats.HP.String()},
		{".getMp()", stats.MP.String()},
		{".getPhysicalAttack()", stats.PhysicalAttack.StringFixed(2)},
		{".getMagicAttack()", stats.MagicAttack.StringFixed(2)},
		{".getPhysicalDefense()", stats.PhysicalDefence.StringFixed(2)},
		{".getAttackAccuracy()", fmt.Sprint(stats.AttackAccuracy)},
		{".getDefenseAccuracy()", fmt.Sprint(stats.DefenceAccuracy)},
	}
}
