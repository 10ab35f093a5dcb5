package rocket

import (
	"bytes"
	"fmt"
	"slices"

	"botarena/engine/match"
)

// commentaryTurns is how long a remark stands before a lesser one may replace it,
// so that it can be read at normal speed.
const commentaryTurns = 8

// Story tells the duel in words.
func (r *Replay) Story() match.Story {
	record := r.Record
	story := match.NewStory([2]string{record.Sides[Bottom].Name, record.Sides[Top].Name}, [2]string{"bottom", "top"}, record.Turns)
	story.TurnSeconds = 0.25
	for side, played := range record.Sides {
		story.AddNotes(side, played.Notes)
	}
	teller := teller{replay: r, sides: story.Sides, names: story.Names()}
	for turn := range story.Turns {
		teller.tell(&story.Turns[turn], turn)
	}
	teller.conclude(&story)
	return story
}

type teller struct {
	replay   *Replay
	sides    [2]string
	names    [2]string // the sides, as they stand in a sentence
	remark   string
	remarked int // the turn of the remark
}

func (t *teller) tell(chapter *match.Chapter, turn int) {
	if isFiringTurn(turn) {
		t.tellShots(chapter, turn)
	}
	var collisions []Point
	for i := range t.replay.Flights {
		flight := &t.replay.Flights[i]
		switch at := flight.At(turn); {
		case flight.Ended != turn:
		case flight.Fate != Collided:
			t.tellEnding(chapter, flight)
		case !slices.Contains(collisions, at):
			collisions = append(collisions, at)
			t.tellCollision(chapter, turn, at)
		}
	}
	t.comment(chapter, turn)
	chapter.Board = t.replay.Frames[turn].picture(t.sides)
}

func (t *teller) tellShots(chapter *match.Chapter, turn int) {
	for side, name := range t.names {
		switch shot := t.replay.Record.Sides[side].Shots[turn/2]; {
		case !shot.Fired:
			chapter.Add(side, "hold", "%s holds fire.", name)
		case !t.replay.Frames[turn-1].Alive[side][shot.Slot]:
			chapter.Add(side, "hold", "%s cannot fire: slot %d is wrecked.", name, shot.Slot)
		default:
			chapter.Add(side, "fire", "%s fires from slot %d.", name, shot.Slot).Detail = describePath(side, shot.Path)
		}
	}
}

// describePath's arrows point as the rocket flies in the picture, so the top bot's are turned.
func describePath(side int, path string) string {
	const shown = 16
	if path == "" {
		return "an empty path"
	}
	arrows := []rune([2]string{Bottom: "↑↗→↘↓↙←↖?", Top: "↓↙←↖↑↗→↘?"}[side])
	var text []rune
	for _, digit := range path[:min(len(path), shown)] {
		text = append(text, arrows[digit-'0'])
	}
	if len(path) > shown {
		text = append(text, '…')
	}
	return match.Count(len(path), "move") + ": " + string(text)
}

func (t *teller) tellEnding(chapter *match.Chapter, flight *Flight) {
	side, name, at := flight.Side, t.names[flight.Side], flight.At(flight.Ended)
	switch {
	case flight.Fate == Spent:
		chapter.Add(side, "explode", "%s's rocket explodes at the end of its flight, on %d,%d.", name, at.X, at.Y)
	case flight.Fate == Burned:
		chapter.Add(side, "burn", "%s's rocket flies into the fire on %d,%d.", name, at.X, at.Y)
	case flight.Fate == LeftField:
		chapter.Add(side, "miss", "%s's rocket leaves the field.", name)
	case flight.Fate == HitSlot && !flight.Destroyed:
		chapter.Add(side, "miss", "%s's rocket hits a slot that is already wrecked.", name)
	case flight.Fate == HitSlot && flight.Hit.Side == side:
		chapter.MarkKey(chapter.Add(side, "destroy", "Own goal! %s destroys its own slot %d.", name, flight.Hit.Slot))
	case flight.Fate == HitSlot:
		chapter.MarkKey(chapter.Add(side, "destroy", "%s destroys %s's slot %d!", name, t.names[1-side], flight.Hit.Slot))
	}
}

func (t *teller) tellCollision(chapter *match.Chapter, turn int, at Point) {
	var owned [2]int
	for i := range t.replay.Flights {
		if flight := &t.replay.Flights[i]; flight.Ended == turn && flight.Fate == Collided && flight.At(turn) == at {
			owned[flight.Side]++
		}
	}
	for side, count := range owned {
		if owned[1-side] == 0 {
			chapter.Add(side, "collide", "%d of %s's own rockets collide on %d,%d.", count, t.names[side], at.X, at.Y)
			return
		}
	}
	chapter.Add(match.Nobody, "collide", "Rockets from both sides collide on %d,%d.", at.X, at.Y)
}

func (t *teller) comment(chapter *match.Chapter, turn int) {
	switch {
	case turn == 0:
		t.remark = "Each bot has three slots. Keeping one scores a point, and so does destroying one of the enemy's."
		t.remarked = commentaryTurns
	case chapter.Key != nil:
		t.remark, t.remarked = chapter.Key.Text+" "+t.standing(turn), turn+commentaryTurns/2
	case turn-t.remarked >= commentaryTurns:
		t.remark, t.remarked = t.lull(turn)+" "+t.standing(turn), turn
	}
	chapter.Commentary = t.remark
}

// lull sums up what became of the latest rockets, when none destroyed a slot.
func (t *teller) lull(turn int) string {
	var collided, wasted int
	var burned [2]int
	for _, flight := range t.replay.Flights {
		switch {
		case flight.Ended > turn || flight.Ended <= turn-commentaryTurns:
		case flight.Fate == Collided:
			collided++
		case flight.Fate == Burned:
			burned[flight.Side]++
		case flight.Fate == LeftField || flight.Fate == HitSlot && !flight.Destroyed:
			wasted++
		}
	}
	switch stopped := burned[Bottom] + burned[Top]; {
	case collided > 0 && collided >= stopped:
		return "Rockets are knocking each other out of the air."
	case burned[Bottom] > burned[Top]:
		return fmt.Sprintf("%s's rockets are flying into the fire.", t.names[Bottom])
	case burned[Top] > burned[Bottom]:
		return fmt.Sprintf("%s's rockets are flying into the fire.", t.names[Top])
	case stopped > 0:
		return "Fire is stopping both sides' rockets."
	case wasted > 0:
		return "Rockets are getting through, but not to a live slot."
	default:
		return "No slot is falling."
	}
}

func (t *teller) standing(turn int) string {
	score := t.replay.Frames[turn].Score
	if leader := leaderOf(score); leader != nil {
		return fmt.Sprintf("%s leads %d–%d.", t.names[*leader], score[*leader], score[1-*leader])
	}
	return fmt.Sprintf("It is %d–%d.", score[Bottom], score[Top])
}

func leaderOf(score [2]int) *int {
	for side := range score {
		if score[side] > score[1-side] {
			return &side
		}
	}
	return nil
}

func (t *teller) conclude(story *match.Story) {
	record := t.replay.Record
	var left [2]int
	for side, slots := range t.replay.Frames[record.Turns].Alive {
		for _, alive := range slots {
			if alive {
				left[side]++
			}
		}
	}
	story.Winner = leaderOf(record.Score)
	switch winner := story.Winner; {
	case winner == nil:
		story.Headline = "A draw, 3–3"
		story.Reason = fmt.Sprintf("Both had %s left after %s.", match.Count(left[Bottom], "slot"), match.Count(record.Turns, "turn"))
	case left[1-*winner] == 0:
		story.Reason = fmt.Sprintf("%s lost its last slot on turn %d.", t.names[1-*winner], record.Turns)
	default:
		story.Reason = fmt.Sprintf("It kept %s to %s's %d over %d turns.", match.Count(left[*winner], "slot"), t.names[1-*winner], left[1-*winner], record.Turns)
	}
	if winner := story.Winner; winner != nil {
		story.Headline = fmt.Sprintf("%s wins %d–%d", t.names[*winner], record.Score[*winner], record.Score[1-*winner])
	}
	story.Turns[record.Turns].Commentary = story.Headline + ". " + story.Reason
}

// picture draws the frame as text, with each side's name and score by its slots, and a key.
func (f Frame) picture(names [2]string) string {
	lines := make([][]byte, Rows+2)
	for i := range lines {
		lines[i] = bytes.Repeat([]byte(". "), Columns)
	}
	lines[0], lines[Rows+1] = bytes.Repeat([]byte("  "), Columns), bytes.Repeat([]byte("  "), Columns)
	put := func(at Point, symbol byte) { lines[Rows-at.Y][2*at.X] = symbol }
	for side, slots := range f.Alive {
		for slot, alive := range slots {
			if put(SlotPoint(side, slot), '_'); alive {
				put(SlotPoint(side, slot), '#')
			}
		}
	}
	for _, tile := range f.Tiles {
		put(tile.Point, byte(tile.Mark))
	}
	for i := range lines {
		lines[i] = bytes.TrimRight(lines[i], " ")
	}
	for side, row := range [2]int{Bottom: Rows + 1, Top: 0} {
		lines[row] = fmt.Appendf(lines[row], "  %s: %d", match.Isolate(fmt.Sprintf("%.18s", names[side])), f.Score[side])
	}
	return string(bytes.Join(lines, []byte("\n"))) + "\n\n# slot  _ wreck  ^ v rocket  X fire"
}
