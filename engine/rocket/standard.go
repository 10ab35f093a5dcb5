package rocket

// advanceStandard finds every collision before it applies any, so the order of
// the rockets does not matter.
func (b *board) advanceStandard() {
	for i := range b.listed {
		r := &b.rockets[i]
		step := b.nextStep(*r)
		r.at += step
		r.moves++
		if step == 0 {
			b.end(r.id, Spent)
		}
		switch groundAt[r.at] {
		case slotGround:
			b.hitSlot(*r)
		case outside:
			b.end(r.id, LeftField)
		default:
			b.occupyStandard(*r)
		}
	}

	flying := uint8(0)
	for _, r := range b.rockets[:b.listed] {
		switch b.endings[r.id].fate {
		case Flying:
			b.rockets[flying] = r
			flying++
		case LeftField:
		default:
			b.burnsUntil[r.at] = b.turn + burnTurns - 1
		}
	}
	b.listed = flying
}

func (b *board) occupyStandard(r rocket) {
	here := &b.cells[r.at]
	if here.turn == b.turn {
		b.meet(r.id, here.id)
		return
	}
	*here = cell{turn: b.turn, id: r.id, side: r.side}
	if b.burnsUntil[r.at] >= b.turn {
		b.end(r.id, Burned)
	}
}

// meet explodes two rockets on one tile. It is a collision if both were flying.
func (b *board) meet(id, other uint8) {
	fate := Burned
	if b.canCollide(id) && b.canCollide(other) {
		fate = Collided
	}
	b.end(id, fate)
	b.end(other, fate)
}

func (b *board) canCollide(id uint8) bool {
	e := b.endings[id]
	return e.fate == Flying || e.fate == Collided && e.turn == b.turn
}
