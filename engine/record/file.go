// Package record reads and writes the file that holds one match, for any game.
package record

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
	format = "botarena-record"
	// Version is the newest format that this release reads, and the one it writes.
	Version = 1
	// MaxBytes is the size of the largest file that is read.
	MaxBytes = 16 << 20
)

// errTooLarge is the answer to a file over MaxBytes.
var errTooLarge = fmt.Errorf("the file is over %d MB, the limit for a record", MaxBytes>>20)

type envelope struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Game    string `json:"game"`
	// Checksum catches damage that would leave the result as it was.
	Checksum string          `json:"checksum"`
	Match    json.RawMessage `json:"match"`
}

// Encode writes the match as a file. The same match always gives the same bytes.
func (m *Match) Encode() []byte {
	body := mustMarshal(m.record)
	return append(mustMarshal(envelope{format, Version, m.Game, checksum(body), body}), '\n')
}

// Decode reads a file that Encode wrote, and checks it by playing it again.
func Decode(data []byte) (*Match, error) { return DecodeAmong(readers, data) }

// DecodeAmong is Decode for the games that have these readers.
func DecodeAmong(readers map[string]Reader, data []byte) (*Match, error) {
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, damaged(err)
	}
	if !bytes.Contains(text, []byte(`"`+format+`"`)) {
		return nil, errors.New("this is not a Bot Arena record: save one from the page, or with the command line's --out")
	}
	var file envelope
	if err := json.Unmarshal(text, &file); err != nil {
		return nil, damaged(err)
	}
	read, known := readers[file.Game]
	switch {
	case file.Version > Version:
		return nil, fmt.Errorf("this record is from a newer version of Bot Arena (format %d; this one reads up to %d): update to open it", file.Version, Version)
	case file.Format != format || file.Version < 1:
		return nil, damaged(errors.New("it does not state its format and version"))
	case !known:
		return nil, fmt.Errorf("this record is of a game that this version does not have, %.40q", file.Game)
	}
	opened, err := read(file.Match)
	if err != nil {
		return nil, damaged(err)
	}
	if checksum(mustMarshal(opened.record)) != file.Checksum {
		return nil, damaged(errors.New("it has been changed since it was saved"))
	}
	return opened, nil
}

// Reader checks the body of one game's file.
type Reader func(body []byte) (*Match, error)

// ReaderOf reads a body as JSON, and opens it.
func ReaderOf[R any](open func(*R) (*Match, error)) Reader {
	return func(data []byte) (*Match, error) {
		record := new(R)
		if err := json.Unmarshal(data, record); err != nil {
			return nil, err
		}
		return open(record)
	}
}

func damaged(cause error) error {
	if syntax, is := errors.AsType[*json.SyntaxError](cause); is {
		cause = fmt.Errorf("it is cut short or garbled at byte %d", syntax.Offset)
	} else if mismatch, is := errors.AsType[*json.UnmarshalTypeError](cause); is {
		cause = fmt.Errorf("its field %q holds the wrong kind of value", mismatch.Field)
	}
	return fmt.Errorf("the record is damaged: %w", cause)
}

func checksum(body []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(body)) }

// mustMarshal is for the records' own types, which always can be written.
func mustMarshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
