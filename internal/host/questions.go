package host

import (
	"encoding/json"
	"slices"

	"botarena/internal/refusal"
)

// questions are the service's methods that a phone needs for picking. They keep no state and run no code.
var questions = []string{"catalog", "digiwar.budget", "digiwar.portrait"}

// question spares a phone the download of the engine.
func (c *call) question(params json.RawMessage) (json.RawMessage, error) {
	method := c.PathValue("question")
	if !slices.Contains(questions, method) {
		return nil, refusal.New("unsupported", "the host answers no question called %.40q", method)
	}
	return c.Service.Call(method, params)
}
