package vm

// Host is all of the outside world that a program can reach.
type Host interface {
	Random() uint64
	Print(text string, toErr bool)
}

// Machine is one running copy of a program.
type Machine struct {
	steps int64 // left to spend
	room  int64 // bytes that may be allocated before the heap is weighed again
	host  Host
}

// The panics with which natives unwind to the interpreter.
type (
	nullPointer struct{}
	wrongShape  struct{}
	outOfSteps  struct{}
	throwNew    struct{ class, message string }
)

func (m *Machine) weigh(int64) {}

func (m *Machine) throwNegativeSize(int) { m.Throw("java.lang.NegativeArraySizeException", "") }
