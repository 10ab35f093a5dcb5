package java

import (
	"botarena/bots/java/internal/vm"
	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/engine/rocket"
)

// Watch looks inside one bot or digimon while a match is played again. Play one match with its
// entrant in one seat, in place of the program's own, and then ask:
//
//	watch := program.Watch(turn)
//	entrant, err := watch.RocketBot()
//	rocket.Play(rules, seed, entrant, rival)
//	calls, fields := watch.Calls(), watch.Fields()
//
// The match is the same up to the end of that turn. After it the watched side is asked nothing.
type Watch struct {
	program *Program
	turn    int
	player  *player
	calls   []Call

	onMachine func(*vm.Machine, *match.Seat) // before any code runs on it
	onMove    func(*player)
}

// Call is one time that a bot was asked for a shot or a move. For a rocket bot, turn 0 is its making.
type Call struct {
	Turn  int   `json:"turn"`
	Steps int64 `json:"steps"`
}

// Watch prepares to watch the program up to the end of a turn. For all of a match, give its last turn.
func (p *Program) Watch(turn int) *Watch { return &Watch{program: p, turn: turn, calls: []Call{}} }

// RocketBot is Program.RocketBot, watched.
func (w *Watch) RocketBot() (rocket.Entrant, error) { return w.program.rocketBot(w) }

// Digimon is Program.Digimon, watched.
func (w *Watch) Digimon() (digiwar.Entrant, error) { return w.program.digimon(w) }

// Calls lists the calls so far, in order.
func (w *Watch) Calls() []Call { return w.calls }

// Fields gives the fields of the instance and the static fields of its file as the turn left them,
// without running any of the student's code. There are none if the instance has not been made.
func (w *Watch) Fields() []Field {
	if w.player == nil || w.player.self == nil {
		return []Field{}
	}
	return dumpFields(w.player)
}

// The rest do nothing on a nil Watch.

func (w *Watch) isOver(seat *match.Seat) bool { return w != nil && seat.Turn > w.turn }

func (w *Watch) adopt(m *vm.Machine, seat *match.Seat) {
	if w != nil && w.onMachine != nil {
		w.onMachine(m, seat)
	}
}

func (w *Watch) meet(p *player) {
	if w != nil && p.seat.Turn <= w.turn {
		w.player = p
	}
}

func (w *Watch) note(p *player, stepsBefore int64) {
	if w.meet(p); w != nil {
		w.calls = append(w.calls, Call{Turn: p.seat.Turn, Steps: p.machine.Steps() - stepsBefore})
		if w.onMove != nil {
			w.onMove(p)
		}
	}
}
