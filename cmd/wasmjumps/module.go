package main

import (
	"bytes"
	"errors"
	"fmt"
)

const (
	moduleHeader = "\x00asm\x01\x00\x00\x00"
	codeSection  = 10
)

// rewriteModule changes the bodies of functions, and copies everything else.
func rewriteModule(module []byte) (out []byte, err error) {
	sections, isModule := bytes.CutPrefix(module, []byte(moduleHeader))
	if !isModule {
		return nil, errors.New("this is not WebAssembly")
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("this is not code as Go's linker writes it: %v", cause)
		}
	}()
	out = append(make([]byte, 0, len(module)), moduleHeader...)
	for r := (reader{sections}); len(r.rest) > 0; {
		id, content := r.take(1)[0], r.sized()
		if id == codeSection {
			content = rewriteCode(content)
		}
		out = appendSized(append(out, id), content)
	}
	return out, nil
}

func rewriteCode(section []byte) []byte {
	r := reader{section}
	count, rewritten := r.unsigned(), 0
	out := appendUnsigned(make([]byte, 0, len(section)), count)
	for range count {
		body := r.sized()
		if f := decode(body); f != nil {
			f.addJumpTables()
			body = f.encode()
			rewritten++
		}
		out = appendSized(out, body)
	}
	if rewritten < count/2 {
		panic("most functions do not start with a table of resume points")
	}
	return out
}
