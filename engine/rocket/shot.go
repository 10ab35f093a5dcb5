package rocket

import (
	"fmt"
	"strconv"
	"strings"
)

// MaxPath is how many directions of a path a record keeps. No rocket has fuel for more.
const MaxPath = 128

// InvalidDirection stands in a path for any direction outside 0..7, and ends it.
const InvalidDirection = '8'

// Shot is a bot's answer on a firing turn. The zero Shot holds fire.
type Shot struct {
	Fired bool
	Slot  int
	// Path is one digit a move in the bot's own frame: 0 is up, then clockwise to 7.
	Path string
}

// Fire is a shot from a slot along a path.
func Fire(slot int, path string) Shot { return Shot{Fired: true, Slot: slot, Path: path} }

// String writes the shot as "slot:directions", or "-" for none.
func (s Shot) String() string {
	if !s.Fired {
		return "-"
	}
	return strconv.Itoa(s.Slot) + ":" + s.Path
}

// ParseShot reads what String writes.
func ParseShot(text string) (Shot, error) {
	if text == "-" {
		return Shot{}, nil
	}
	slot, path, found := strings.Cut(text, ":")
	if !found {
		return Shot{}, fmt.Errorf("%.40q is not a shot: write slot:directions, such as 1:0007, or - to hold fire", text)
	}
	if len(slot) != 1 || slot[0] < '0' || slot[0] >= '0'+Slots {
		return Shot{}, fmt.Errorf("the slot in %.40q must be 0, 1 or 2", text)
	}
	if strings.Trim(strings.TrimSuffix(path, string(InvalidDirection)), "01234567") != "" {
		return Shot{}, fmt.Errorf("the directions in %.40q must be digits from 0 to 7", text)
	}
	return Fire(int(slot[0]-'0'), path).recorded(), nil
}

// recorded is the shot with only as much path as a record keeps.
func (s Shot) recorded() Shot {
	s.Path = s.Path[:min(len(s.Path), MaxPath)]
	if rest := strings.TrimLeft(s.Path, "01234567"); rest != "" {
		s.Path = s.Path[:len(s.Path)-len(rest)] + string(InvalidDirection)
	}
	return s
}

// MarshalText implements encoding.TextMarshaler.
func (s Shot) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Shot) UnmarshalText(text []byte) (err error) {
	*s, err = ParseShot(string(text))
	return err
}
