package vm

// published needs no atomics in WebAssembly, which has one thread, and where each would be a call.
type published[T any] struct{ pointer *T }

func (p *published[T]) Load() *T    { return p.pointer }
func (p *published[T]) Store(to *T) { p.pointer = to }
