// Package api is what the page may ask of the engine: named methods from JSON to
// JSON. It is plain Go, so tests call it natively.
//
// The build tag "starter" keeps only what the first match needs. Anything else is
// then answered with errors.ErrUnsupported.
package api

import (
	"encoding/json"
	"errors"
	"fmt"
)

var methods = map[string]func(params []byte) (any, error){}

// method registers a function under a name. Each file does so for its own area, in init.
func method[Params, Result any](name string, answer func(Params) (Result, error)) {
	methods[name] = func(data []byte) (any, error) {
		var params Params
		if err := json.Unmarshal(data, &params); err != nil {
			return nil, fmt.Errorf("%s was given unusable input: %w", name, err)
		}
		return answer(params)
	}
}

// Call runs a method. An error's text is fit to show to the user.
func Call(name string, params []byte) (result []byte, err error) {
	answer, known := methods[name]
	if !known {
		return nil, fmt.Errorf("%s: %w", name, errors.ErrUnsupported)
	}
	// A panic would take the worker down, and every call waiting on it.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the engine failed in %s: %v", name, cause)
		}
	}()
	value, err := answer(params)
	if err != nil {
		return nil, err
	}
	return json.Marshal(value)
}
