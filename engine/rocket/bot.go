package rocket

import "botarena/engine/match"

// Bot plays one duel.
type Bot interface {
	// Fire is asked on turns 1, 3, 5 and so on. The view is good for that call only.
	Fire(view *View) Shot
}

// Entrant is a contestant, built anew for each duel. New may be called from
// several goroutines at once.
type Entrant struct {
	Name string
	// Idea describes its strategy in one line.
	Idea string
	New  func(seat *match.Seat) Bot
}

// Mark is what a tile shows.
type Mark byte

// The marks, as a bot sees them. On the field, Own is the bottom bot's.
const (
	Empty     Mark = 0
	Own       Mark = '^'
	Enemy     Mark = 'v'
	Explosion Mark = 'X'
)

// View is the board as one bot sees it: always from the bottom.
type View struct {
	board *board
	side  int
	// The first shownRows of its grid start at origin, and run the way of sign.
	shownRows    uint
	origin, sign tile
}

func newView(b *board, side int) View {
	v := View{board: b, side: side, origin: tileAt(0, 0), sign: 1}
	v.shownRows = uint(v.Rows())
	if side == Top {
		v.origin, v.sign = tileAt(Columns-1, Rows-1), -v.sign
		if b.classic {
			v.shownRows-- // the 2015 controller's flip stops one row short
		}
	}
	return v
}

// Rows is the height of the bot's grid. Standard includes the enemy's slot row.
func (v *View) Rows() int {
	if v.board.classic {
		return Rows
	}
	return Rows + 1
}

// At is the mark in column x and row y of the bot's grid.
func (v *View) At(x, y int) Mark {
	if uint(x) >= Columns || uint(y) >= v.shownRows {
		return Empty
	}
	return v.board.cells[v.origin+v.sign*tile(y*stride+x)].mark(v.board.turn, v.side)
}

// SlotAlive reports whether the bot's own slot 0, 1 or 2 can still fire.
func (v *View) SlotAlive(slot int) bool { return v.board.alive[v.side&1]>>uint(slot)&1 == 1 }

// Direction turns any number that a bot puts in a path into that path's digit.
// Classic wraps the top bot's numbers before it checks their range.
func (v *View) Direction(number int32) byte {
	if v.board.classic && v.side == Top {
		if onField := (number + 4) % 8; onField >= 0 {
			number = (onField + 4) % 8
		}
	}
	if number < 0 || number > 7 {
		return InvalidDirection
	}
	return '0' + byte(number)
}
