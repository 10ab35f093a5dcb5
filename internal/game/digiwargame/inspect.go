//go:build !starter

package digiwargame

import (
	"fmt"

	"botarena/bots/java"
	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/engine/record"
	"botarena/internal/game"
)

func (Game) Enter(program *java.Program) (game.Entered, error) {
	digimon, err := program.Digimon()
	if err != nil {
		return game.Entered{}, err
	}
	return game.Entered{PlaysAs: digimon.Name, Stats: digimon.Points.String(), Cuts: digimon.Points.Cuts()}, nil
}

// Reenact plays a partner's own code too, as it draws on the team's chance and time. One from the same source is watched.
func (Game) Reenact(played *record.Match, side int, program *java.Program, team []roster.Pick) (game.Reenactment, error) {
	r := reenactment{replay: played.Replay.(*digiwar.Replay), side: side, program: program}
	recorded := r.replay.Record
	r.fight = digiwar.Fight{Settings: recorded.Settings, Seed: recorded.Seed, First: recorded.First}
	for s, t := range recorded.Teams {
		for i, picked := range t.Digimons {
			r.fight.Teams[s].Digimons[i] = digiwar.Entrant{Points: picked.Points, New: func(seat *match.Seat, _ digiwar.Stats) digiwar.Digimon {
				return standIn{seat, recorded.Moves}
			}}
		}
	}
	for i, pick := range team {
		if r.watched[i] = pick.Source != nil && *pick.Source == *team[0].Source; !r.watched[i] {
			partner, err := roster.Digimon(pick)
			if err != nil {
				return nil, err
			}
			r.fight.Teams[side].Digimons[i].New = partner.New
		}
	}
	r.fight.Settings.ClockMillis = min(recorded.Settings.ClockMillis, len(recorded.Moves)*recorded.Settings.TurnMillis)
	return r, nil
}

type standIn struct {
	seat  *match.Seat
	moves []digiwar.Move
}

func (s standIn) Move(*digiwar.View) digiwar.Answer {
	return digiwar.Answer{Move: s.moves[min(s.seat.Turn, len(s.moves))-1]}
}

type reenactment struct {
	replay  *digiwar.Replay
	fight   digiwar.Fight
	side    int
	program *java.Program
	watched [2]bool
}

func (r reenactment) Play(watch *java.Watch) error {
	watched, err := watch.Digimon()
	if err != nil {
		return err
	}
	for i, is := range r.watched {
		if is {
			r.fight.Teams[r.side].Digimons[i].New = watched.New
		}
	}
	digiwar.Score(r.fight)
	return nil
}

// Inspect shows whichever of the watched digimons moved last.
func (r reenactment) Inspect(until int) (game.Inspection, error) {
	seen := game.Inspection{Given: []game.Given{}, Fields: []java.Field{}, StepLimit: r.fight.Settings.StepsPerSecond}
	for i, turn := range r.replay.Turns[:max(0, min(until, len(r.replay.Turns)))] {
		if turn.Team == r.side && r.watched[turn.Before.Active[r.side]] {
			seen.Turn = i + 1
		}
	}
	if seen.Turn == 0 {
		return seen, nil
	}
	turn, watch := r.replay.Turns[seen.Turn-1], r.program.Watch(seen.Turn)
	r.fight.Settings.ClockMillis = seen.Turn * r.fight.Settings.TurnMillis
	if err := r.Play(watch); err != nil {
		return seen, err
	}
	seen.Read(watch)
	seen.Given, seen.Answer = givenOn(turn, r.replay), turn.Move.String()
	if !r.replay.Record.Settings.LiveStats {
		seen.Caveat = "digimonStats keeps the starting HP and MP: live stats are off."
	}
	if turn.Move == digiwar.NoMove {
		seen.Answer = "No move: it was forfeited"
	}
	return seen, nil
}

func givenOn(turn digiwar.Turn, replay *digiwar.Replay) []game.Given {
	own, other, before := turn.Team, 1-turn.Team, turn.Before
	stats := replay.Stats[own][before.Active[own]]
	if replay.Record.Settings.LiveStats {
		stats.HP, stats.MP = before.HP[own][before.Active[own]], before.MP[own][before.Active[own]]
	}
	return []game.Given{
		{Call: "getOpponentHp()", Value: before.HP[other][before.Active[other]].StringFixed(2)},
		{Call: "getOpponentMp()", Value: before.MP[other][before.Active[other]].StringFixed(2)},
		{Call: ".getHp()", Value: stats.HP.String()},
		{Call: ".getMp()", Value: stats.MP.String()},
		{Call: ".getPhysicalAttack()", Value: stats.PhysicalAttack.StringFixed(2)},
		{Call: ".getMagicAttack()", Value: stats.MagicAttack.StringFixed(2)},
		{Call: ".getPhysicalDefense()", Value: stats.PhysicalDefence.StringFixed(2)},
		{Call: ".getAttackAccuracy()", Value: fmt.Sprint(stats.AttackAccuracy)},
		{Call: ".getDefenseAccuracy()", Value: fmt.Sprint(stats.DefenceAccuracy)},
	}
}
