//go:build js && wasm

// Command engine runs in a Web Worker and answers the page through one global
// function, botarenaCall(method, paramsJSON).
package main

import (
	"errors"
	"syscall/js"

	"botarena/wasm/internal/api"
)

func main() {
	js.Global().Set("botarenaCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		result, err := api.Call(args[0].String(), []byte(args[1].String()))
		if err != nil {
			return map[string]any{"error": err.Error(), "unsupported": errors.Is(err, errors.ErrUnsupported)}
		}
		return map[string]any{"result": string(result)}
	}))
	select {}
}
