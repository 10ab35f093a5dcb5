// Command wasmjumps gives the functions of a linked Go WebAssembly program real branches and loops.
//
//	wasmjumps PLAIN.wasm OUT.wasm
//
// Go's compiler makes every jump set the local PC_B and go through one br_table at the top of its
// function, the table by which a goroutine resumes after a call. Here a function is cut into the
// segments that the table leads to, and put together again so that a jump is one br, and only
// resuming uses a table. Data and return addresses stay as they are, so the runtime sees no change.
//
// The shapes that it reads are written by cmd/internal/obj/wasm/wasmobj.go in Go's source.
package main

import (
	"fmt"
	"os"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: wasmjumps PLAIN.wasm OUT.wasm")
		os.Exit(2)
	}
	if err := rewriteFile(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "wasmjumps:", err)
		os.Exit(1)
	}
}

func rewriteFile(from, to string) error {
	plain, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	rewritten, err := rewriteModule(plain)
	if err != nil {
		return fmt.Errorf("%s: %w", from, err)
	}
	return os.WriteFile(to, rewritten, 0o644)
}
