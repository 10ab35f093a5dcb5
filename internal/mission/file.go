package mission

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"botarena/bots/roster"
	"botarena/engine/match"
)

// The limits of a mission.
const (
	MaxBytes   = 64 << 10
	MaxCases   = 50
	MaxHints   = 10
	MaxStars   = 3
	MaxExpects = 20
)

const (
	format  = "botarena-mission"
	version = 1
)

// file is a mission as its author wrote it.
type file struct {
	Format                             string
	Version                            int
	Game, Title, Teaches, Goal, Lesson string
	Hints                              []string
	Start, Answer                      string
	// setup holds for each situation that does not give its own.
	setup
	// Players are plans or Java classes, by name.
	Players    map[string]string
	Stars      []star      `toml:"star"`
	Situations []situation `toml:"situation"`
}

type setup struct {
	Opponent, Benched, Partner, Stats string
	Settings                          map[string]any
	Seeds                             int
}

type star struct {
	Goal, Hint string
	Expect     []string
}

type situation struct {
	Name   string
	Star   int
	Expect []string
	setup
}

// decode also gives the file's text, as UTF-8 with plain line ends.
func decode(data []byte) (*file, string, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded))
	if max(len(data), len(text)) > MaxBytes {
		return nil, "", fmt.Errorf("it is over %d KB, the limit for a mission", MaxBytes>>10)
	}
	if err != nil || strings.ContainsAny(text, "\x00\uFFFD") {
		return nil, "", errors.New("it is not text in UTF-8: save it again as that")
	}
	var head struct{ Format, Version any }
	err = toml.Unmarshal([]byte(text), &head)
	switch number, _ := head.Version.(int64); {
	case err != nil && isPasted(text, err):
		return nil, "", atLine(err, "it has a word processor's quote or space: type the line again")
	case err != nil:
		return nil, "", atLine(err, strings.TrimPrefix(err.Error(), "toml: "))
	case head.Format != format || number < 1:
		return nil, "", fmt.Errorf("it is not a mission, which starts with format = %q and version = %d", format, version)
	case number > version:
		return nil, "", errors.New("it is for a newer Bot Arena: reload the page, and try again")
	}
	var f file
	err = toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&f)
	if unknown, is := errors.AsType[*toml.StrictMissingError](err); is {
		first := &unknown.Errors[0]
		return nil, "", atLine(first, fmt.Sprintf("a mission has no key called %.60q", strings.Join(first.Key(), ".")))
	}
	if err != nil {
		return nil, "", atLine(err, "this is the wrong kind of value: text takes quotes, a list takes brackets, and a number neither")
	}
	f.Game = strings.ToLower(prose(f.Game))
	return &f, text, f.check()
}

// isPasted reports whether TOML stumbled on a character that looks right on the screen.
func isPasted(text string, err error) bool {
	mistake, is := errors.AsType[*toml.DecodeError](err)
	if !is {
		return false
	}
	line, column := mistake.Position()
	lines := strings.Split(text, "\n")
	if line > len(lines) || column > len(lines[line-1]) {
		return false
	}
	found, _ := utf8.DecodeRuneInString(lines[line-1][column-1:])
	return strings.ContainsRune("“”‘’\u00a0", found)
}

func atLine(err error, message string) error {
	if mistake, is := errors.AsType[*toml.DecodeError](err); is {
		line, _ := mistake.Position()
		return fmt.Errorf("line %d: %.200s", line, message)
	}
	return fmt.Errorf("%.200s", message)
}

func (f *file) check() error {
	switch {
	case prose(f.Title) == "" || prose(f.Goal) == "" || prose(f.Start) == "":
		return errors.New("a mission needs a title, a goal and a start")
	case utf8.RuneCountInString(f.Title) > match.MaxName:
		return fmt.Errorf("its title is over %d characters", match.MaxName)
	case len(f.Hints) > MaxHints:
		return fmt.Errorf("it has over %d hints", MaxHints)
	case len(f.Stars) == 0 || len(f.Stars) > MaxStars || slices.ContainsFunc(f.Stars, func(s star) bool { return prose(s.Goal) == "" }):
		return fmt.Errorf("it needs 1 to %d of [[star]], each with a goal", MaxStars)
	case !slices.ContainsFunc(f.Situations, func(s situation) bool { return cmp.Or(s.Star, 1) == 1 }):
		return errors.New("it needs a [[situation]] for its first star")
	case slices.ContainsFunc(f.Stars, func(s star) bool { return len(s.Expect) > MaxExpects }),
		slices.ContainsFunc(f.Situations, func(s situation) bool { return len(s.Expect) > MaxExpects }):
		return fmt.Errorf("an expect lists over %d things", MaxExpects)
	}
	return nil
}

// pick reads the name of one of the file's players, of a built-in or of a plan, with any "@STATS".
func (f *file) pick(text string) roster.Pick {
	name, stats, _ := strings.Cut(text, "@")
	name = strings.TrimSpace(name)
	player, defined := f.Players[name]
	if !defined {
		player, defined = kinds[f.Game].players[name]
	}
	switch {
	case !defined:
		return roster.Pick{Name: name, Stats: stats}
	case strings.Contains(player, "{"):
		return roster.Pick{Name: "Opponent.java", Source: &player, Stats: stats, Label: name}
	}
	plan, own, _ := strings.Cut(strings.Join(strings.Fields(player), ""), "@")
	return roster.Pick{Name: plan, Stats: cmp.Or(stats, own), Label: name}
}
