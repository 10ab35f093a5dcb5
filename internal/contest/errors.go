package contest

import (
	"encoding/json"
	"errors"

	"botarena/internal/refusal"
)

// The codes of its refusals, for refusal.CodeOf.
const (
	Invalid   = "invalid"    // the request makes no sense
	NameTaken = "name-taken" // whatever its case
	Closed    = "closed"     // to joining, or to hand-ins
	Full      = "full"       // of entrants, or of steps
	NotFound  = "not-found"  // no such entrant, version, table or match, or not yet
	Forbidden = "forbidden"  // it is someone else's
	Damaged   = "damaged"    // a file or stored steps
)

// coded gives another package's error a code.
func coded(code string, err error) error {
	if err == nil {
		return nil
	}
	return refusal.New(code, "%w", err)
}

func damaged(cause error) error { return refusal.New(Damaged, "the contest is damaged: %w", cause) }

func inPlainWords(err error) error {
	if _, is := errors.AsType[*json.SyntaxError](err); is {
		return refusal.New(Invalid, "it is cut short or garbled")
	}
	if mismatch, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		return refusal.New(Invalid, "%q cannot be %.40s", mismatch.Field, mismatch.Value)
	}
	return coded(Invalid, err)
}
