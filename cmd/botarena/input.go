package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"botarena/bots/java"
	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/rng"
	"botarena/engine/rocket"
)

// seedFlag is embedded in every command that leaves something to chance.
type seedFlag struct {
	Seed *rng.Seed `placeholder:"N" help:"Decides everything left to chance. Without it a fresh one is drawn and shown."`
}

func (f seedFlag) seed(s *session) (rng.Seed, error) {
	if f.Seed != nil {
		return *f.Seed, f.Seed.Check()
	}
	fresh := rng.Seed(rand.IntN(1_000_000_000))
	fmt.Fprintf(s.err, "seed %d\n", fresh)
	return fresh, nil
}

// rocketRulesFlag is embedded in the Rocket Bots commands.
type rocketRulesFlag struct {
	Rules rocket.Rules `enum:"standard,classic" default:"standard" help:"standard is the challenge's text; classic is its 2015 controller."`
}

// digiwarSettingsFlags is embedded in the Digiwar commands.
type digiwarSettingsFlags struct {
	Rules          digiwar.Rules `enum:"standard,literal" default:"standard" help:"standard follows the contest's prose; literal follows its formulas."`
	Clock          float64       `default:"60" placeholder:"60" help:"Seconds on the fight clock."`
	TurnTime       float64       `default:"0.5" placeholder:"0.5" help:"Seconds that a turn takes off the clock."`
	StepsPerSecond int64         `default:"2000000" placeholder:"2000000" help:"Steps of thinking that count as one second."`
	LiveStats      bool          `help:"Give a digimon a fresh copy of its stats before each move."`
	OnTime         string        `enum:"hp,tie" default:"hp" help:"When the clock runs out: hp (the team with more wins) or tie."`
}

func (f digiwarSettingsFlags) settings() (digiwar.Settings, error) {
	settings := digiwar.Settings{
		Rules: f.Rules, ClockMillis: digiwar.Millis(f.Clock), TurnMillis: digiwar.Millis(f.TurnTime),
		StepsPerSecond: f.StepsPerSecond, LiveStats: f.LiveStats, TieOnTime: f.OnTime == "tie",
	}
	return settings, settings.Check()
}

// readFile reads at most one byte more than the limit, which is enough for the
// file's own reader to refuse it.
func readFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fileError("read", path, err)
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	return data, fileError("read", path, err)
}

func fileError(verb, path string, err error) error {
	if cause, is := errors.AsType[*fs.PathError](err); is {
		return fmt.Errorf("cannot %s %s: %w", verb, path, cause.Err)
	}
	return err
}

func isJavaFile(name string) bool { return strings.EqualFold(filepath.Ext(name), ".java") }

func readSource(path string) ([]byte, error) {
	source, err := readFile(path, java.MaxSourceBytes)
	if errors.Is(err, fs.ErrNotExist) {
		err = notFound(path, err)
	}
	return source, err
}

// load gives the roster a pick, with its source if it names a .java file.
func load[Entrant any](pick roster.Pick, from func(roster.Pick) (Entrant, error)) (Entrant, error) {
	if isJavaFile(pick.Name) {
		source, err := readSource(pick.Name)
		if err != nil {
			return *new(Entrant), err
		}
		pick.Source = new(string(source))
	}
	entrant, err := from(pick)
	if err != nil && pick.Source == nil {
		err = notFound(pick.Name, err)
	}
	return entrant, err
}

// loadBot reads a BOT argument: a built-in's name, a plan or a .java file.
func loadBot(argument string) (rocket.Entrant, error) {
	return load(roster.Pick{Name: argument}, roster.RocketBot)
}

// loadDigimon reads a DIGIMON argument, which may end in @ and its stats, and
// says what the budget cuts from them.
func loadDigimon(s *session, argument string) (digiwar.Entrant, error) {
	name, stats := argument, ""
	if at := strings.LastIndexByte(argument, '@'); at >= 0 && !isJavaFile(argument) {
		if name, stats = argument[:at], argument[at+1:]; stats == "" {
			return digiwar.Entrant{}, fmt.Errorf("%s: put seven stats after the @, as in @%s", name, digiwar.DefaultPoints)
		}
	}
	digimon, err := load(roster.Pick{Name: name, Stats: stats}, roster.Digimon)
	if cuts := digimon.Points.Cuts(); err == nil && len(cuts) > 0 {
		fmt.Fprintf(s.err, "%s is over the %d-point budget, which cuts %s\n", plain(digimon.Name), digiwar.Budget, strings.Join(cuts, ", "))
	}
	return digimon, err
}
