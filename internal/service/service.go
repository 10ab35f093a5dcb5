// Package service is what a user can ask for. The page's workers, the command line and
// the host are doors to it. Each file holds one area, with the table of its methods.
//
// The build tag "starter" keeps only what the first match needs. Anything else is
// then refused with the code "unsupported".
package service

import (
	"crypto/rand"
	"encoding/binary"
	"encoding/json"
	"maps"
	"reflect"
	"time"

	"botarena/engine/rng"
	"botarena/internal/game"
	"botarena/internal/game/games"
	"botarena/internal/refusal"
)

// Service holds whatever its user has open. It answers one call at a time.
type Service struct {
	// Now and FreshSeed are all that it knows of the world.
	Now       func() time.Time
	FreshSeed func() rng.Seed
	Games     game.Set
	// Methods are the calls that it takes as JSON, by name.
	Methods Methods
	opened
}

// New makes a service on the machine's clock and chance.
func New() *Service {
	s := &Service{Now: time.Now, FreshSeed: FreshSeed, Games: games.All(), Methods: Methods{}}
	for _, area := range append(s.wholeAreas(), s.catalogMethods(), s.matchMethods()) {
		maps.Copy(s.Methods, area)
	}
	return s
}

// FreshSeed cannot be foreseen by anyone in the hall.
func FreshSeed() rng.Seed {
	var random [8]byte
	_, _ = rand.Read(random[:]) // documented never to fail
	return rng.Seed(binary.LittleEndian.Uint64(random[:])) & rng.MaxSeed
}

// Methods is a table of calls.
type Methods map[string]Method

// Method is a call from JSON to JSON. The page's types are generated from its two.
type Method struct {
	Params, Result reflect.Type
	answer         func(params []byte) (any, error)
}

func method[Params, Result any](answer func(Params) (Result, error)) Method {
	return Method{reflect.TypeFor[Params](), reflect.TypeFor[Result](), func(data []byte) (any, error) {
		var params Params
		if err := json.Unmarshal(data, &params); err != nil {
			return nil, refusal.New("bad-request", "the engine was given unusable input: %w", err)
		}
		return answer(params)
	}}
}

// Call runs a method. An error's text is fit to show to the user, and refusal.CodeOf gives its code.
func (s *Service) Call(name string, params []byte) (result []byte, err error) {
	called, known := s.Methods[name]
	if !known {
		return nil, refusal.New("unsupported", "there is no method called %.40q", name)
	}
	// A panic would take the worker down, and every call waiting on it.
	defer func() {
		if cause := recover(); cause != nil {
			err = refusal.New("internal", "the engine failed in %s: %v", name, cause)
		}
	}()
	value, err := called.answer(params)
	if err != nil {
		return nil, err
	}
	return json.Marshal(value)
}
