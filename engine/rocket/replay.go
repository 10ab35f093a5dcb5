package rocket

import "fmt"

// Replay is a duel worked out in full from its record.
type Replay struct {
	Record *Record `json:"record"`
	// Frames starts with turn 0, the empty field.
	Frames []Frame `json:"frames"`
	// Flights are in firing order.
	Flights []Flight `json:"flights"`
}

// Frame is the position when a turn ends.
type Frame struct {
	// Alive is by side, then by that side's own slot number.
	Alive [2][Slots]bool `json:"alive"`
	Score [2]int         `json:"score"`
	// Tiles are the occupied ones, sorted by y and then x.
	Tiles []Occupied `json:"tiles"`
}

// Occupied is a tile with a rocket or an explosion on it.
type Occupied struct {
	Point
	Mark Mark `json:"mark"`
	// TurnsLeft is how long an explosion still shows, counting this turn.
	TurnsLeft int `json:"turnsLeft,omitempty"`
}

// MarshalText implements encoding.TextMarshaler.
func (m Mark) MarshalText() ([]byte, error) {
	if m == Empty {
		return nil, nil
	}
	return []byte{byte(m)}, nil
}

// Replay fires the recorded shots again and checks that they give the recorded result.
func (r *Record) Replay() (*Replay, error) {
	if err := r.check(); err != nil {
		return nil, err
	}
	b := new(board)
	b.reset(r.Rules)
	replay := &Replay{Record: r, Frames: []Frame{b.frame()}, Flights: []Flight{}}
	for int(b.turn) < r.Turns && !b.over() {
		replay.playTurn(b)
	}
	if int(b.turn) != r.Turns || !b.over() && r.Turns != r.Rules.Turns() {
		return nil, fmt.Errorf("its shots do not end the duel on turn %d, as it says", r.Turns)
	}
	if score := b.score(); score != r.Score {
		return nil, fmt.Errorf("its shots give %d-%d, not %d-%d as it says", score[0], score[1], r.Score[0], r.Score[1])
	}
	return replay, nil
}

func (r *Replay) playTurn(b *board) {
	if turn := int(b.turn) + 1; isFiringTurn(turn) {
		for side, played := range r.Record.Sides {
			shot := played.Shots[turn/2]
			if b.launch(side, shot); int(b.fired) > len(r.Flights) {
				r.Flights = append(r.Flights, b.newFlight(b.rockets[b.listed-1], shot.Slot))
			}
		}
	}
	standing := b.alive
	b.advance(1)
	for id := range r.Flights {
		if flight := &r.Flights[id]; flight.Fate == Flying {
			if b.finishFlight(flight, id, standing); flight.Destroyed {
				standing[flight.Hit.Side] &^= 1 << flight.Hit.Slot // two at once destroy it once
			}
		}
	}
	r.Frames = append(r.Frames, b.frame())
}

func (b *board) frame() Frame {
	frame := Frame{Score: b.score(), Tiles: []Occupied{}}
	for side, alive := range b.alive {
		for slot := range Slots {
			frame.Alive[side][slot] = alive>>slot&1 == 1
		}
	}
	for t := tileAt(0, -1); t <= tileAt(Columns-1, Rows); t++ {
		switch mark := b.cells[t].mark(b.turn, Bottom); mark {
		case Empty:
		case Explosion:
			frame.Tiles = append(frame.Tiles, Occupied{t.point(), mark, b.turnsLeft(t)})
		default:
			frame.Tiles = append(frame.Tiles, Occupied{Point: t.point(), Mark: mark})
		}
	}
	return frame
}
