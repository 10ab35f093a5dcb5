package contest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"botarena/engine/event"
	"botarena/internal/game"
	"botarena/internal/refusal"
)

const (
	formatName = "botarena-contest"
	// formatVersion is the newest that this release reads, and the one it writes.
	formatVersion = 1
	// MaxBytes is the size of the largest file. A contest refuses to outgrow it.
	MaxBytes = event.MaxBytes

	// wrapperBytes covers all that is not a step.
	wrapperBytes = 128
	lineBreak    = ",\n"
)

// Encode writes a league as one JSON document with a step on each line, and a tournament as its event's file.
func (c *Contest) Encode() []byte {
	if c.day != nil {
		return c.day.Encode()
	}
	file := make([]byte, 0, c.size+wrapperBytes)
	file = fmt.Appendf(file, `{"format":%q,"version":%d,"checksum":%q,"steps":[`+"\n", formatName, formatVersion, c.checksum())
	return append(append(file, bytes.Join(c.lines, []byte(lineBreak))...), "\n]}\n"...)
}

// Extension ends the name of the file that Encode writes.
func (c *Contest) Extension() string {
	if c.day != nil {
		return ".event.json"
	}
	return ".contest.json"
}

func (c *Contest) checksum() string {
	sum := crc32.NewIEEE()
	for _, line := range c.lines {
		sum.Write(line)
	}
	return fmt.Sprintf("%08x", sum.Sum32())
}

func asText(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text
}

var formatField = regexp.MustCompile(`"format"\s*:\s*"` + formatName + `"`)

// IsLeagueFile reports whether the data, which may be only its beginning, says that it is a league.
func IsLeagueFile(data []byte) bool { return formatField.Match(asText(data)) }

// Decode reads what Encode wrote, or any event's file. It runs nobody's code: that is for Audit.
func Decode(games game.Set, data []byte) (*Contest, error) {
	switch {
	case len(data) > MaxBytes:
		return nil, refusal.New(Invalid, "the file is over %d MB, the limit for a contest", MaxBytes>>20)
	case event.IsFile(data):
		return fromEvent(games, data)
	case !IsLeagueFile(data):
		return nil, refusal.New(Invalid, "this is not a Bot Arena contest: export one from the Organise screen")
	}
	var file struct {
		Version  int
		Checksum string
		Steps    []json.RawMessage
	}
	err := json.Unmarshal(asText(data), &file)
	switch {
	case file.Version > formatVersion:
		return nil, refusal.New(Invalid, "this contest is from a newer version of Bot Arena (format %d; this one reads up to %d): update to open it", file.Version, formatVersion)
	case err != nil:
		return nil, damaged(inPlainWords(err))
	case file.Version < 1:
		return nil, damaged(errors.New("it does not state its version"))
	}
	c, err := Resume(games, file.Steps)
	if err == nil && c.checksum() != file.Checksum {
		return nil, damaged(errors.New("it has been changed since it was saved"))
	}
	return c, err
}
