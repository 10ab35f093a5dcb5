package series

import (
	"context"
	"sync"
)

// Run plays the whole job on so many goroutines, unless ctx ends first. It calls
// merged after each chunk, one call at a time.
func (j *Job) Run(ctx context.Context, workers int, merged func()) error {
	// Chunks start small, as one match of a looping bot can take a second.
	const largestChunk = 256
	var lock sync.Mutex
	trade := func(parts []Part) []Stretch {
		lock.Lock()
		defer lock.Unlock()
		j.Merge(parts)
		merged()
		return j.Take(min(1+j.played/j.plan.Series, largestChunk))
	}
	for !j.Done() {
		var group sync.WaitGroup
		for range max(workers, 1) {
			group.Go(func() {
				player := j.plan.NewPlayer()
				for chunk := trade(nil); len(chunk) > 0 && ctx.Err() == nil; {
					chunk = trade(play(ctx, player, chunk))
				}
			})
		}
		group.Wait()
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}
