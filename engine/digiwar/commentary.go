package digiwar

import (
	"fmt"

	"botarena/engine/match"
)

// commentaryTurns is how long a remark stands before a lesser one may replace
// it, so that it can be read at normal speed.
const commentaryTurns = 4

// comment picks the remark for a turn whose move was told as said.
func (t *teller) comment(chapter *match.Chapter, number int, said match.Line) string {
	switch {
	case chapter.Key != nil:
		t.remark, t.remarked = chapter.Key.Text+" "+t.standing(number), number+1
	case number-t.remarked < commentaryTurns:
	case said.Kind == "attack" || said.Kind == "block" || said.Kind == "magic":
		t.remark, t.remarked = t.exchange(number)+" "+t.standing(number), number
	default:
		t.remark, t.remarked = said.Text+" "+t.standing(number), number
	}
	return t.remark
}

// exchange sums up the latest move of each team, in words that stay true for a few turns.
func (t *teller) exchange(number int) string {
	turn, answer := &t.replay.Turns[number-1], &t.replay.Turns[number-2]
	if answer.Blocked || !turn.Blocked && answer.Move == MagicAttack && !answer.Wasted {
		turn, answer = answer, turn
	}
	mover := t.names[turn.Team][turn.Before.Active[turn.Team]]
	target := t.names[1-turn.Team][turn.Before.Active[1-turn.Team]]
	switch {
	case turn.Blocked:
		return fmt.Sprintf("%s's blows are bouncing off %s's guard.", mover, target)
	case turn.Move == MagicAttack:
		return fmt.Sprintf("%s is spending its MP on spells that %s cannot block.", mover, target)
	case answer.Move == Attack:
		return fmt.Sprintf("%s and %s are trading blows.", t.names[0][turn.Before.Active[0]], t.names[1][turn.Before.Active[1]])
	default:
		return fmt.Sprintf("%s keeps hitting %s.", mover, target)
	}
}

// A lead of less than closeLead is about one blow, and one of wideLead is hard to make up.
const (
	closeLead = 20
	wideLead  = 80
)

func (t *teller) standing(turn int) string {
	position := t.replay.At(turn)
	lead, leader := position.TotalHP(0).Sub(position.TotalHP(1)), 0
	if lead.IsNegative() {
		lead, leader = lead.Neg(), 1
	}
	switch {
	case lead.LessThan(whole(closeLead)):
		return "It is close."
	case lead.LessThan(whole(wideLead)):
		return t.teams[leader] + " is ahead."
	default:
		return t.teams[leader] + " is well ahead."
	}
}
