package event

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	formatName = "botarena-event"
	// MaxBytes is the size of the largest file. An event refuses to outgrow it.
	MaxBytes = 256 << 20

	// fightBytes of a file are kept from submissions, so that they cannot crowd the fights out.
	fightBytes = 32 << 20
	// wrapperBytes covers all that is not a step.
	wrapperBytes = 128
	lineBreak    = ",\n"
)

var errTooLarge = fmt.Errorf("the file is over %d MB, the limit for an event", MaxBytes>>20)

// Encode writes the event as one JSON document with a step on each line. Its version is
// the edition that its steps need. Planned picks that will never be played are left out.
func (e *Event) Encode() []byte { return e.encode(e.discreetLines(e.awaitsCall)) }

// EncodeCalled is Encode for someone who may not know a school's plans: it leaves out all that have not been called.
func (e *Event) EncodeCalled() []byte {
	return e.encode(e.discreetLines(func(*lock) bool { return false }))
}

func (e *Event) encode(lines [][]byte) []byte {
	file := make([]byte, 0, e.size+wrapperBytes)
	file = fmt.Appendf(file, `{"format":%q,"version":%d,"checksum":%q,"steps":[`+"\n", formatName, e.edition, checksum(lines))
	for i, line := range lines {
		if i > 0 {
			file = append(file, lineBreak...)
		}
		file = append(file, line...)
	}
	return append(file, "\n]}\n"...)
}

func checksum(lines [][]byte) string {
	sum := crc32.NewIEEE()
	for _, line := range lines {
		sum.Write(line)
	}
	return fmt.Sprintf("%08x", sum.Sum32())
}

func asText(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text
}

// IsFile reports whether the data, which may be only its beginning, says that it is an event.
func IsFile(data []byte) bool { return statesFormat(asText(data)) }

func statesFormat(text []byte) bool {
	before, _, found := bytes.Cut(text, []byte(`"`+formatName+`"`))
	return found && bytes.HasSuffix(bytes.TrimRight(before, ": \t\r\n"), []byte(`"format"`))
}

// Decode reads what Encode wrote, holding every step to the rules. It runs
// nobody's code: that is for Check.
func Decode(data []byte) (*Event, error) {
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	text := asText(data)
	if !statesFormat(text) {
		return nil, errors.New("this is not a Bot Arena event: export one from the match day console")
	}
	var file struct {
		Version  int
		Checksum string
		Steps    []json.RawMessage
	}
	err := json.Unmarshal(text, &file)
	switch {
	case file.Version > edition:
		return nil, fmt.Errorf("this event is from a newer version of Bot Arena (format %d; this one reads up to %d): update to open it", file.Version, edition)
	case err != nil:
		return nil, damaged(inPlainWords(err))
	case file.Version < 1:
		return nil, damaged(errors.New("it does not state its version"))
	}
	e, err := Resume(file.Steps)
	if err == nil && checksum(e.lines) != file.Checksum {
		return nil, damaged(errors.New("it has been changed since it was saved"))
	}
	return e, err
}

// Resume takes again the steps that Do returned.
func Resume[Line ~string | ~[]byte](lines []Line) (*Event, error) {
	e := New()
	for i, line := range lines {
		if _, err := e.Apply([]byte(line)); err != nil {
			return nil, damaged(fmt.Errorf("step %d: %w", i+1, err))
		}
	}
	return e, nil
}

func damaged(cause error) error { return fmt.Errorf("the event is damaged: %w", cause) }

func inPlainWords(err error) error {
	if _, is := errors.AsType[*json.SyntaxError](err); is {
		return errors.New("it is cut short or garbled")
	}
	if mismatch, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		return fmt.Errorf("%q cannot be %.40s", mismatch.Field, mismatch.Value)
	}
	return err
}
