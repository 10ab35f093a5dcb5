package rocket

// advanceClassic walks the rockets in firing order, as the 2015 controller did.
// An explosion is a rocket that stays in the list until it is older than burnTurns.
func (b *board) advanceClassic() {
	kept, turn := uint8(0), b.turn
	for _, r := range b.rockets[:b.listed] {
		ending := &b.endings[r.id]
		if ending.fate == Flying {
			step := b.nextStep(r)
			r.at += step
			r.moves++
			if step == 0 {
				ending.fate, ending.turn = Spent, turn
			}
			if groundAt[r.at] != open {
				b.leaveClassic(r)
				continue
			}
		}
		if here := &b.cells[r.at]; here.turn != turn {
			*here = cell{turn: turn, id: r.id, side: r.side}
		} else {
			b.meet(r.id, here.id)
		}
		if ending.fate != Flying {
			ending.age++
			if ending.age > burnTurns {
				continue
			}
		}
		b.rockets[kept] = r
		kept++
	}
	b.listed = kept
}

// leaveClassic takes a rocket off the field. One on a slot leaves no explosion.
func (b *board) leaveClassic(r rocket) {
	if groundAt[r.at] == slotGround {
		b.hitSlot(r)
	} else {
		b.end(r.id, LeftField)
	}
}

// turnsLeft is how long the explosion on a tile shows, counting the present turn.
func (b *board) turnsLeft(t tile) int {
	if !b.classic {
		return int(b.burnsUntil[t]) - int(b.turn) + 1
	}
	left := 1
	for _, r := range b.rockets[:b.listed] {
		if r.at == t {
			left = max(left, burnTurns+2-int(b.endings[r.id].age))
		}
	}
	return left
}
