//go:build js && wasm

// Command engine runs in a Web Worker and answers the page through one global
// function, botarenaCall(method, paramsJSON).
package main

import (
	"syscall/js"

	"botarena/internal/refusal"
	"botarena/internal/service"
)

func main() {
	engine := service.New()
	js.Global().Set("botarenaCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		result, err := engine.Call(args[0].String(), []byte(args[1].String()))
		if err != nil {
			return map[string]any{"error": err.Error(), "code": refusal.CodeOf(err)}
		}
		return map[string]any{"result": string(result)}
	}))
	select {}
}
