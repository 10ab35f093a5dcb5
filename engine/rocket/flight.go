package rocket

// Fate is how a flight ends.
type Fate uint8

// The fates of a rocket.
const (
	Flying    Fate = iota // still in the air when the duel ended
	Spent                 // out of path or fuel, or given an invalid direction
	Collided              // shared a tile with another rocket
	Burned                // flew into an explosion
	HitSlot               // reached a slot, alive or wrecked
	LeftField             // gone, with no explosion
)

func (f Fate) String() string {
	return [...]string{"flying", "spent", "collided", "burned", "hit", "left"}[f]
}

// MarshalText implements encoding.TextMarshaler.
func (f Fate) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// Flight is one rocket from its slot to its end.
type Flight struct {
	Side int `json:"side"`
	Slot int `json:"slot"`
	// Fired is the turn of its first move, and Ended the turn on which it met its fate.
	Fired int  `json:"fired"`
	Ended int  `json:"ended"`
	Fate  Fate `json:"fate"`
	// Route is its slot, then where each move would take it if nothing stopped it.
	Route []Point `json:"route"`
	// Hit is the slot that it reached, and Destroyed whether that was alive until then.
	Hit       *SlotID `json:"hit,omitempty"`
	Destroyed bool    `json:"destroyed,omitempty"`
}

// At is where the rocket stands when a turn ends, from Fired-1 to Ended.
func (f *Flight) At(turn int) Point {
	return f.Route[max(0, min(min(turn, f.Ended)-f.Fired+1, len(f.Route)-1))]
}

// Preview is the flight of a shot fired on turn 1 across an empty field.
func Preview(rules Rules, side int, shot Shot) Flight {
	var b board
	b.reset(rules)
	b.launch(side, shot)
	if b.listed == 0 {
		return Flight{Side: side, Route: []Point{}}
	}
	flight := b.newFlight(b.rockets[0], shot.Slot)
	for b.ends[0].fate == Flying {
		b.advance(1)
	}
	b.finishFlight(&flight, 0, [2]uint8{allSlots, allSlots})
	return flight
}

// newFlight describes a rocket that is about to make its first move.
func (b *board) newFlight(r rocket, slot int) Flight {
	flight := Flight{Side: int(r.side()), Slot: slot, Fired: int(b.turn) + 1, Route: []Point{r.at().point()}}
	for r = b.moved(r); !r.spent(); r = b.moved(r) {
		flight.Route = append(flight.Route, r.at().point())
		if groundAt[r.at()] != open {
			break
		}
	}
	return flight
}

// finishFlight brings a flight up to the present turn.
func (b *board) finishFlight(flight *Flight, id int, aliveBefore [2]uint8) {
	flight.Fate, flight.Ended = b.ends[id].fate, int(b.turn)
	if flight.Fate == HitSlot {
		at := flight.At(flight.Ended)
		hit := b.hits[tileAt(at.X, at.Y)]
		flight.Hit, flight.Destroyed = &hit, aliveBefore[hit.Side]>>hit.Slot&1 == 1
	}
}
