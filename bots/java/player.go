package java

import (
	"botarena/bots/java/internal/vm"
	"botarena/engine/match"
)

// seatHost lets a machine reach its side's seat, and nothing else.
type seatHost struct{ *match.Seat }

func (h seatHost) Random() uint64 { return h.Seat.Random.Uint64() }

func (h seatHost) Print(text string, _ bool) { h.Seat.Print(text) }

// player is the instance of a student's class that plays one match.
type player struct {
	seat    *match.Seat
	machine *vm.Machine
	program *Program
	self    *vm.Object // nil if its constructor failed
	watch   *Watch     // nil unless it is being watched
}

func (p *player) construct(constructor *vm.Method) *vm.Fault {
	made, fault := p.machine.Call(constructor)
	if fault == nil {
		p.self = made.R
		p.machine.Hold(p.self)
	}
	return fault
}

// report puts a fault in the record, with what follows from it.
func (p *player) report(fault *vm.Fault, stepLimit, consequence string) {
	if !p.seat.Recording() {
		return
	}
	described := describe(p.machine, fault)
	if described.Hint = p.program.hintFor(fault, described.Line); fault.Kind == vm.OutOfSteps {
		described = overran(p.machine, fault.Place, stepLimit)
	}
	described.Message += consequence
	p.seat.Fault(described)
}

func isLimit(fault *vm.Fault) bool {
	return fault != nil && (fault.Kind == vm.OutOfSteps || fault.Kind == vm.OutOfMemory)
}
