package direct

import (
	"fmt"
	"slices"

	"github.com/shopspring/decimal"

	"botarena/engine/digiwar"
	"botarena/engine/match"
)

const (
	// headway is how much nearer to a knockout than ever before a digimon must come, in HP, for the fight to have moved on.
	headway = 10
	// closingTurns are the last on the clock, and are always seen.
	closingTurns = 4
)

// ReadFight reads a fight of Digiwar.
func ReadFight(replay *digiwar.Replay, story match.Story) Reading {
	reading := Reading{
		Tension: fightTension(replay),
		Pace: Pace{
			AfterProgress: 6, AfterThreat: 2, FalseAlarms: 10, Ramp: 2, Speed: 4,
			Caption: "Fast-forward: nobody is getting much nearer to a knockout.",
		},
		Chart: Chart{Label: "Team HP"},
		Limit: replay.Record.Settings.Turns(),
		Why:   whyFight(replay, story),
	}
	for turn := range story.Turns {
		for team := range reading.Chart.Lines {
			reading.Chart.Lines[team] = append(reading.Chart.Lines[team], replay.At(turn).TotalHP(team).InexactFloat64())
		}
	}
	reading.Decider = decidingMove(replay, story, reading.Chart)
	// Of the big heals, only each digimon's first is news.
	var healed [2][2]bool
	for i, turn := range replay.Turns {
		key := story.Turns[i+1].Key != nil
		if before := &healed[turn.Team][turn.Before.Active[turn.Team]]; key && turn.Move == digiwar.Heal {
			key, *before = !*before, true
		}
		if key || reading.Decider != nil && reading.Decider.Turn == i+1 {
			reading.Keys = append(reading.Keys, i+1)
		}
	}
	return reading
}

// fightTension counts a knockout or a new low as progress, and a digimon within two moves of a knockout as a threat.
// Blows that are healed away, again and again, are neither.
func fightTension(replay *digiwar.Replay) []Tension {
	tension := make([]Tension, len(replay.Turns)+1)
	lows := replay.Start.HP
	for i := range replay.Turns {
		turn := &replay.Turns[i]
		enemy := 1 - turn.Team
		target := turn.Before.Active[enemy]
		hp, low := turn.After.HP[enemy][target], &lows[enemy][target]
		attacker := &replay.Stats[turn.Team][turn.After.Active[turn.Team]]
		hardest := decimal.Max(attacker.Damage(attacker.AttackAccuracy), attacker.MagicAttack)
		switch {
		case turn.Knockout || low.Sub(hp).GreaterThanOrEqual(decimal.NewFromInt(headway)):
			tension[i+1], *low = Progress, hp
		case i >= replay.Record.Settings.Turns()-closingTurns, turn.Move == digiwar.Heal && isBigHeal(turn):
			tension[i+1] = Brink
		case hp.LessThanOrEqual(hardest.Add(hardest)):
			tension[i+1] = Threat
		}
	}
	return tension
}

// isBigHeal is whether a heal added a quarter to its team's HP.
func isBigHeal(turn *digiwar.Turn) bool {
	return turn.Amount.Mul(decimal.NewFromInt(4)).GreaterThanOrEqual(turn.Before.TotalHP(turn.Team))
}

// swing is how far a turn's move shifted the HP in its team's favour.
func swing(turn digiwar.Turn) decimal.Decimal {
	lead := func(p digiwar.Position) decimal.Decimal { return p.TotalHP(turn.Team).Sub(p.TotalHP(1 - turn.Team)) }
	return lead(turn.After).Sub(lead(turn.Before))
}

// decidingMove ended the fight. If the clock did, it put the winner ahead for good, or else was the winner's best.
func decidingMove(replay *digiwar.Replay, story match.Story, chart Chart) *Decider {
	outcome := replay.Record.Outcome
	if outcome.Winner == nil || outcome.Turns == 0 {
		return nil
	}
	number, role := outcome.Turns, "The last move"
	if outcome.Reason == digiwar.Time {
		number, role = chart.settled(), "Ahead for good"
		if number == 0 || !swing(replay.Turns[number-1]).IsPositive() {
			number, role = bestMove(replay, *outcome.Winner), "The winner's best move"
		}
	}
	if number == 0 {
		return nil
	}
	lines := story.Turns[number].Lines
	move := lines[slices.IndexFunc(lines, func(line match.Line) bool { return line.Kind == "regeneration" })+1]
	return &Decider{Turn: number, Caption: fmt.Sprintf("%s, on turn %d: %s %s", role, number, move.Text, move.Detail)}
}

// bestMove is the turn of a team's greatest swing, and 0 if it had none.
func bestMove(replay *digiwar.Replay, team int) (number int) {
	best := decimal.Zero
	for i, turn := range replay.Turns {
		if turn.Team == team && swing(turn).GreaterThan(best) {
			number, best = i+1, swing(turn)
		}
	}
	return number
}

// edge is one of the four sums, by team, whose differences add up to the final lead.
type edge struct {
	phrase string
	hp     [2]decimal.Decimal
}

func whyFight(replay *digiwar.Replay, story match.Story) string {
	outcome, names := replay.Record.Outcome, story.Names()
	switch {
	case outcome.Winner == nil && outcome.Reason == digiwar.Time && replay.Record.Settings.TieOnTime:
		return "Nobody won, because only a knockout counts in this fight and the clock ran out first."
	case outcome.Winner == nil:
		return fmt.Sprintf("Nobody won, because both teams ended on exactly %s HP.", replay.At(outcome.Turns).TotalHP(0))
	case outcome.Reason == digiwar.Loop:
		return fmt.Sprintf("%s won because %s", names[*outcome.Winner], story.Reason)
	}
	damage, healing, rest := edge{phrase: "doing more damage"}, edge{phrase: "healing more"}, edge{phrase: "regaining more on the bench"}
	start := edge{"starting with more health", [2]decimal.Decimal{replay.Start.TotalHP(0), replay.Start.TotalHP(1)}}
	var blows, blocked [2]int
	for i, turn := range replay.Turns {
		team, enemy := turn.Team, 1-turn.Team
		rest.hp[team] = rest.hp[team].Add(turn.Before.TotalHP(team).Sub(replay.At(i).TotalHP(team)))
		healing.hp[team] = healing.hp[team].Add(turn.After.TotalHP(team).Sub(turn.Before.TotalHP(team)))
		damage.hp[team] = damage.hp[team].Add(turn.Before.TotalHP(enemy).Sub(turn.After.TotalHP(enemy)))
		if turn.Move == digiwar.Attack {
			blows[team]++
		}
		if turn.Blocked {
			blocked[team]++
		}
	}
	winner, loser := *outcome.Winner, 1-*outcome.Winner
	greatest := slices.MaxFunc([]edge{damage, healing, start, rest}, func(a, b edge) int {
		return a.hp[winner].Sub(a.hp[loser]).Cmp(b.hp[winner].Sub(b.hp[loser]))
	})
	why := fmt.Sprintf("%s won mainly by %s, %s HP to %s", names[winner], greatest.phrase, greatest.hp[winner], greatest.hp[loser])
	// A guard that stops most blows is part of the story, whichever sum is the greatest.
	if blocked[loser] > blocked[winner] && (greatest.phrase == damage.phrase || 2*blocked[loser] > blows[loser]) {
		why += fmt.Sprintf(", and blocked %d of %s", blocked[loser], match.Count(blows[loser], "blow"))
	}
	return why + "."
}
