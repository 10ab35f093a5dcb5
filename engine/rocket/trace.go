package rocket

import "fmt"

// Trace is a duel in the fixed format that scripts read.
type Trace struct {
	Bottom string    `json:"bottom"`
	Top    string    `json:"top"`
	Score  [2]int    `json:"score"`
	Turns  int       `json:"turns"`
	Shots  [2][]Shot `json:"shots"`
	Boards []string  `json:"boards"`
}

// Trace lists every shot and every board.
func (r *Replay) Trace() Trace {
	bottom, top := r.Record.Sides[Bottom], r.Record.Sides[Top]
	trace := Trace{
		Bottom: bottom.Name, Top: top.Name,
		Score: r.Record.Score, Turns: r.Record.Turns,
		Shots: [2][]Shot{bottom.Shots, top.Shots},
	}
	for _, frame := range r.Frames[1:] {
		trace.Boards = append(trace.Boards, frame.String())
	}
	return trace
}

// String writes the frame as a trace does: "111 101 ^7,0 X5,8".
func (f Frame) String() string {
	text := []byte("000 000")
	for side, slots := range f.Alive {
		for slot, alive := range slots {
			if alive {
				text[side*(Slots+1)+slot] = '1'
			}
		}
	}
	for _, tile := range f.Tiles {
		text = fmt.Appendf(text, " %c%d,%d", tile.Mark, tile.X, tile.Y)
	}
	return string(text)
}
