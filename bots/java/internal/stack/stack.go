// Package stack keeps recursion within a browser's stack, which is far smaller than Go's.
package stack

import "runtime"

// allowance is how many of Go's frames may pile up. Each takes up to about half a kilobyte.
const allowance = 400

var used int // WebAssembly has one thread

// Use is called on each level of a recursion, with about as many frames as a level
// takes. Now and then it yields, which in WebAssembly empties the browser's stack.
func Use(frames int) {
	if runtime.GOARCH != "wasm" {
		return
	}
	if used += frames; used > allowance {
		used = 0
		runtime.Gosched()
	}
}
