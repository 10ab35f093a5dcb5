//go:build !wasm

package vm

import "sync/atomic"

// published is a pointer that one goroutine sets and all read.
type published[T any] = atomic.Pointer[T]
