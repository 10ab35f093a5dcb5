package children

import (
	"context"

	"botarena/internal/refusal"
)

// MaxWaiting is how many calls may wait for a pool's children.
const MaxWaiting = 512

// Pool is a few children behind a bounded queue. It is safe for concurrent use.
type Pool struct {
	free    chan *Child
	waiting chan struct{}
}

// NewPool starts nothing yet.
func NewPool(spawn Spawn, size int) *Pool {
	pool := &Pool{make(chan *Child, size), make(chan struct{}, size+MaxWaiting)}
	for range size {
		pool.free <- New(spawn)
	}
	return pool
}

// Call waits its turn, or refuses at once if the queue is full.
func (p *Pool) Call(ctx context.Context, method string, params, result any) error {
	select {
	case p.waiting <- struct{}{}:
		defer func() { <-p.waiting }()
	default:
		return refusal.New("busy", "the host has too much work waiting: try again in a moment")
	}
	select {
	case child := <-p.free:
		defer func() { p.free <- child }()
		return child.Call(ctx, method, params, result)
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Close waits for the calls in hand, and ends the children.
func (p *Pool) Close() {
	for range cap(p.free) {
		(<-p.free).Close()
	}
}
