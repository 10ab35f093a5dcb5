package digiwar

import (
	"fmt"
	"slices"
	"strings"

	"botarena/engine/match"
)

// Story tells the fight in words.
func (r *Replay) Story() match.Story {
	record := r.Record
	story := match.NewStory([2]string{record.Teams[0].Name, record.Teams[1].Name}, teamLetters, len(r.Turns))
	story.TurnSeconds = seconds(record.Settings.TurnMillis)
	for side, team := range record.Teams {
		story.AddNotes(side, team.Notes)
	}
	t := teller{replay: r, teams: story.Names(), names: distinctNames(record, story.Names())}
	t.open(&story.Turns[0])
	for i := range r.Turns {
		t.tell(&story.Turns[i+1], i+1)
	}
	t.conclude(&story)
	return story
}

// Labels are the digimons' names, numbered if the partners share one.
func (t *TeamRecord) Labels() [2]string {
	first, second := t.Digimons[0].Name, t.Digimons[1].Name
	if first == second {
		return [2]string{first + " 1", second + " 2"}
	}
	return [2]string{first, second}
}

// distinctNames adds its team to the name of a digimon that both teams field.
func distinctNames(record *Record, teams [2]string) (names [2][2]string) {
	for side := range names {
		opponents := record.Teams[1-side].Labels()
		for i, label := range record.Teams[side].Labels() {
			if names[side][i] = match.Isolate(label); slices.Contains(opponents[:], label) {
				names[side][i] += " (" + teams[side] + ")"
			}
		}
	}
	return names
}

type teller struct {
	replay   *Replay
	teams    [2]string
	names    [2][2]string
	remark   string
	remarked int // the turn of the remark
}

func (t *teller) open(chapter *match.Chapter) {
	record := t.replay.Record
	for side, team := range record.Teams {
		for i, digimon := range team.Digimons {
			if cuts := digimon.Points.Cuts(); len(cuts) > 0 {
				chapter.Add(side, "cut", "%s is over the %d-point budget, which cuts %s.", t.names[side][i], Budget, strings.Join(cuts, ", "))
			}
			chapter.Add(side, "stats", "%s has %s.", t.names[side][i], digimon.Points.InBrief(record.Settings.Rules))
		}
	}
	chapter.Add(record.First, "start", "%s moves first.", t.teams[record.First])
	t.remark = "Two against two. Knock out both opponents, or have more HP when the clock runs out."
	if record.Settings.TieOnTime {
		t.remark = "Two against two. Knock out both opponents before the clock runs out."
	}
	t.remarked = commentaryTurns
	chapter.Commentary, chapter.Board = t.remark, t.board(0)
}

func (t *teller) tell(chapter *match.Chapter, number int) {
	turn := &t.replay.Turns[number-1]
	team, enemy := turn.Team, 1-turn.Team
	mover, target := t.names[team][turn.Before.Active[team]], t.names[enemy][turn.Before.Active[enemy]]
	if turn.SteppedIn {
		chapter.Add(team, "tag", "%s steps in.", mover)
	}
	regenerating := t.replay.At(number - 1)
	regenerating.Active = turn.Before.Active
	chapter.Add(team, "regeneration", "Regeneration: %s", t.changes(regenerating, turn.Before, team))
	said := *t.tellMove(chapter, number, mover, target)
	if turn.Knockout {
		chapter.MarkKey(chapter.Add(team, "knockout", "%s knocks out %s!", mover, target))
	}
	chapter.Commentary, chapter.Board = t.comment(chapter, number, said), t.board(number)
}

// A heal of this much turns a fight, and is a key moment.
const bigHeal = 40

func (t *teller) tellMove(chapter *match.Chapter, number int, mover, target string) *match.Line {
	turn := &t.replay.Turns[number-1]
	team := turn.Team
	var line *match.Line
	switch {
	case turn.Move == Attack && turn.Blocked:
		line = chapter.Add(team, "block", "%s attacks, and %s blocks.", mover, target)
	case turn.Move == Attack:
		line = chapter.Add(team, "attack", "%s hits %s for %s.", mover, target, turn.Amount)
	case turn.Move == MagicAttack && turn.Wasted:
		line = chapter.Add(team, "fizzle", "%s's spell fizzles.", mover)
		active := turn.Before.Active[team]
		line.Detail = fmt.Sprintf("It needs %s MP and had %s, and a fizzle loses all MP.", t.replay.Stats[team][active].MagicAttack, turn.Before.MP[team][active])
	case turn.Move == MagicAttack:
		line = chapter.Add(team, "magic", "%s's spell hits %s for %s.", mover, target, turn.Amount)
	case turn.Move == Heal:
		line = chapter.Add(team, "heal", "%s turns %s MP into HP.", mover, turn.Amount)
		if turn.Amount.GreaterThanOrEqual(whole(bigHeal)) {
			chapter.MarkKey(line)
		}
	case turn.Move == Tag && turn.Wasted:
		line = chapter.Add(team, "fizzle", "%s tries to tag, but its partner is down.", mover)
	case turn.Move == Tag:
		line = chapter.Add(team, "tag", "%s tags in %s.", mover, t.names[team][turn.After.Active[team]])
	case number == len(t.replay.Turns) && t.replay.Record.Outcome.Reason == Loop:
		line = chapter.Add(team, "forfeit", "%s is stuck, and its team loses.", mover)
		chapter.MarkKey(line)
	default:
		line = chapter.Add(team, "forfeit", "%s forfeits its move.", mover)
	}
	if turn.Move == Attack {
		line.Detail = t.attackSum(turn)
	}
	line.Detail = strings.TrimSpace(line.Detail + "\n" + t.changes(turn.Before, turn.After, team))
	return line
}

func (t *teller) conclude(story *match.Story) {
	outcome := t.replay.Record.Outcome
	end := t.replay.At(outcome.Turns)
	story.Winner, story.Headline = outcome.Winner, "A tie"
	winner := 0
	if outcome.Winner != nil {
		winner = *outcome.Winner
		story.Headline = t.teams[winner] + " wins"
	}
	switch {
	case outcome.Reason == Loop:
		story.Reason = fmt.Sprintf("%s used up its %s on turn %d.", t.teams[1-winner], exhausted(story.Turns[outcome.Turns]), outcome.Turns)
	case outcome.Reason == Time:
		story.Reason = fmt.Sprintf("The clock ran out at %s HP to %s.", end.TotalHP(winner), end.TotalHP(1-winner))
	case outcome.Winner == nil:
		story.Reason = "Neither team had any HP."
	default:
		story.Reason = fmt.Sprintf("A knockout on turn %d, with %s HP to spare.", outcome.Turns, end.TotalHP(winner))
	}
	story.Turns[outcome.Turns].Commentary = story.Headline + ". " + story.Reason
}

// exhausted is what a stuck digimon ran out of in this turn.
func exhausted(last match.Chapter) string {
	for _, line := range last.Lines {
		if line.Fault != nil && line.Fault.Kind == match.FaultMemory {
			return "memory"
		}
	}
	return "thinking time"
}

// board lists the four digimons as text, with > before the active ones.
func (t *teller) board(turn int) string {
	position, settings := t.replay.At(turn), t.replay.Record.Settings
	var text strings.Builder
	fmt.Fprintf(&text, "Clock %.1f s", seconds(settings.ClockMillis-turn*settings.TurnMillis))
	for team, name := range t.teams {
		fmt.Fprintf(&text, "\n%s", name)
		for i, digimon := range t.names[team] {
			marker := " "
			if position.Active[team] == i {
				marker = ">"
			}
			fmt.Fprintf(&text, "\n%s %-16s HP %6s  MP %6s", marker, digimon, position.HP[team][i], position.MP[team][i])
		}
	}
	return text.String()
}
