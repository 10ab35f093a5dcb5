// Package refusal gives errors a code, so that no door or page has to read English.
package refusal

import (
	"errors"
	"fmt"
)

type coded struct {
	error
	code string
}

func (c coded) Code() string  { return c.code }
func (c coded) Unwrap() error { return c.error }

// New is fmt.Errorf with a code.
func New(code, format string, values ...any) error { return coded{fmt.Errorf(format, values...), code} }

// CodeOf is the code of the first error in the chain with a method Code, or else "refused".
func CodeOf(err error) string {
	if found, is := errors.AsType[interface {
		error
		Code() string
	}](err); is {
		return found.Code()
	}
	if errors.Is(err, errors.ErrUnsupported) {
		return "unsupported"
	}
	return "refused"
}
