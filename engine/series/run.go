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
	traded := sync.NewCond(new(sync.Mutex))
	trade := func(parts []Part) []Stretch {
		traded.L.Lock()
		defer traded.L.Unlock()
		j.Merge(parts)
		merged()
		traded.Broadcast()
		for ctx.Err() == nil && !j.Done() {
			if chunk := j.Take(min(1+j.played/j.plan.Series, largestChunk)); len(chunk) > 0 {
				return chunk
			}
			// There may be more to play once the others' opening matches are in.
			traded.Wait()
		}
		return nil
	}
	var group sync.WaitGroup
	for range max(workers, 1) {
		group.Go(func() {
			player := j.plan.NewPlayer()
			for chunk := trade(nil); len(chunk) > 0; {
				chunk = trade(play(ctx, player, chunk))
			}
		})
	}
	group.Wait()
	return ctx.Err()
}
