package digimons

import "botarena/engine/digiwar"

const (
	attack = digiwar.Attack
	cast   = digiwar.MagicAttack
	heal   = digiwar.Heal
	tag    = digiwar.Tag
)

// when is the move if the condition holds, and otherwise an attack.
func when(condition bool, move digiwar.Move) digiwar.Move {
	if condition {
		return move
	}
	return attack
}

func brawler(*mind, *digiwar.View) digiwar.Move { return attack }

func caster(m *mind, _ *digiwar.View) digiwar.Move {
	if m.canCast() {
		return cast
	}
	return tag
}

func wall(m *mind, _ *digiwar.View) digiwar.Move { return when(m.hasMP(15), heal) }

func healer(m *mind, _ *digiwar.View) digiwar.Move { return when(m.hasMP(12), heal) }

func relay(m *mind, _ *digiwar.View) digiwar.Move {
	if m.last == tag {
		return heal // cashes in whatever the bench gave it
	}
	return when(m.moves%7 == 6, tag)
}

func finisher(m *mind, view *digiwar.View) digiwar.Move {
	return when(m.canCast() && view.OpponentHP().LessThanOrEqual(m.stats.MagicAttack), cast)
}

func adapter(m *mind, view *digiwar.View) digiwar.Move {
	switch change := m.watch(view.OpponentHP()); {
	case change > 0: // a new opponent, or a healed one
		m.setbacks = 0
	case change == 0 && m.last == attack:
		m.setbacks++
	}
	return when(m.setbacks > 0 && m.canCast(), cast)
}

func gambler(m *mind, _ *digiwar.View) digiwar.Move {
	switch m.random.IntN(12) {
	case 0:
		return tag
	case 1:
		return when(m.hasMP(10), heal)
	default:
		return attack
	}
}

func glassCannon(m *mind, _ *digiwar.View) digiwar.Move { return when(m.moves == 5, tag) }

func hoarder(m *mind, _ *digiwar.View) digiwar.Move { return when(m.moves >= 6 && m.hasMP(30), heal) }

func allRounder(m *mind, _ *digiwar.View) digiwar.Move {
	return when(m.last == attack && m.canCast(), cast)
}

func skirmisher(m *mind, view *digiwar.View) digiwar.Move {
	if m.moves%4 == 0 {
		return tag
	}
	return caster(m, view)
}

// counter takes a fall in the opponent's MP for a spell, which no guard stops.
func counter(m *mind, view *digiwar.View) digiwar.Move {
	if m.watch(view.OpponentMP()) < 0 {
		m.setbacks++
		return when(m.setbacks == 1, tag)
	}
	return attack
}

func staller(m *mind, _ *digiwar.View) digiwar.Move {
	if m.last == tag || m.hasMP(20) {
		return heal
	}
	return when(m.moves%8 == 0, tag)
}
