package vm

import (
	"math"
	"runtime"
)

// Unlimited is more steps than can ever be taken.
const Unlimited = math.MaxInt64 / 4

// watchedSteps is how many steps before a limit are looked at one by one, to find the loop to blame.
// The program's place at the limit would often be in some helper that the loop calls.
const watchedSteps = 20_000

// stepsBetweenYields is how often a long call lets go of the processor. A browser first runs
// WebAssembly compiled in haste, at a third of the speed, and changes over only as a function is entered anew.
const stepsBetweenYields = 1 << 19

// meter holds the steps that are allowed but not in Machine.steps, which the main loop counts down.
type meter struct {
	granted  int64 // all steps ever allowed and not taken back
	reserve  int64
	slowMark int64 // the steps left below which the call is slow; 0 once it is
	slow     *Place

	loop      *instr // the outermost of the student's loops that went round while watched
	loopCalls int

	begun int64    // the steps taken before this allowance
	array BigArray // the largest made in it
}

// Allow sets how many steps may be taken from now on. Past the first `quick` of them, Slow has an answer.
func (m *Machine) Allow(quick, steps int64) {
	m.meter = meter{begun: m.Steps(), granted: m.Steps() + steps, slowMark: max(0, steps-quick)}
	m.release(steps)
}

// Steps is how many have been taken since the start. Running out takes all that were allowed.
func (m *Machine) Steps() int64 { return m.granted - m.reserve - m.steps }

// Slow is where the program was when its quick steps ran out, or nil if they have not.
func (m *Machine) Slow() *Place { return m.slow }

// Charge counts steps: about one for each element or char touched.
func (m *Machine) Charge(steps int) {
	if m.steps -= int64(steps); m.steps < 0 {
		m.overdraw()
	}
}

func (m *Machine) release(left int64) {
	m.steps = min(max(0, left-m.slowMark-watchedSteps), stepsBetweenYields)
	m.reserve = left - m.steps
}

// overdraw deals with m.steps having gone below zero.
func (m *Machine) overdraw() {
	left := m.reserve + m.steps
	if ip := m.ip; left > m.slowMark+watchedSteps {
		runtime.Gosched()
	} else if ip.isLoop() && (m.loop == nil || m.calls < m.loopCalls || m.calls == m.loopCalls && ip.c < m.loop.c) {
		m.loop, m.loopCalls = ip, m.calls
	}
	if left < 0 {
		m.release(0)
		panic(outOfSteps{})
	}
	if left < m.slowMark {
		m.slow = new(m.place())
		m.slowMark, m.loop = 0, nil
	}
	m.release(left)
}

func (ip *instr) isLoop() bool {
	jumps := ip.op >= opJump && ip.op <= opJumpNotNull || ip.op >= opJumpDoubleEq && ip.op <= opJumpDoubleLe
	return jumps && ip.c <= 0 && ip.owner().weight == studentWeight
}

func (m *Machine) place() Place {
	place := Place{Trace: m.trace()}
	if m.loop != nil {
		place.Loop = Frame{m.loop}.Line()
	}
	if m.array.Elements >= (m.Steps()-m.begun)/4 {
		place.Array = m.array
	}
	return place
}

// BigArray is one new whose elements cost a good part of the steps.
type BigArray struct {
	Elements int64
	Line     int
}

// noteArray remembers the dearest new, since nobody expects one statement to cost steps.
func (m *Machine) noteArray(lengths []Value) {
	const worthNoting, most = 100_000, 1 << 31
	elements := int64(1)
	for _, length := range lengths {
		elements = min(elements, most) * length.N
	}
	if elements >= worthNoting && elements > m.array.Elements {
		m.array = BigArray{elements, Place{Trace: m.trace()}.Line()}
	}
}
