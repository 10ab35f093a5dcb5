// Command botarena plays Rocket Bots and Digiwar in a terminal, and serves the playground.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/alecthomas/kong"
	"github.com/inconshreveable/mousetrap"

	"botarena/internal/service"
)

// version is set by build.sh to the commit that was built.
var version = "development build"

// commands is the whole command line. A command has a Run(*session) method, and
// a Help method that gives an example.
type commands struct {
	Version kong.VersionFlag `help:"Show the version."`

	Serve   serveCommand    `cmd:"" help:"Serve the playground to a browser."`
	Host    hostCommand     `cmd:"" help:"Hold contests that a class or a hall joins from its own devices."`
	Submit  submitCommand   `cmd:"" help:"Hand an entry in to a host."`
	Rocket  rocketCommands  `cmd:"" help:"Play Rocket Bots."`
	Digiwar digiwarCommands `cmd:"" help:"Play Digiwar."`
	Publish publishCommand  `cmd:"" help:"Make a contest's results into a static site."`
	Replay  replayCommand   `cmd:"" help:"Check a saved match or contest, and show it."`
	Java    javaCommand     `cmd:"" help:"Run a Java program, or check a bot for mistakes."`
	Project projectCommand  `cmd:"" help:"Lay a bot out as a project for an IDE."`

	HostChild hostChildCommand `cmd:"" hidden:""`
}

type rocketCommands struct {
	Bots     botsCommand           `cmd:"" help:"List the built-in bots."`
	Bosses   rocketBossesCommand   `cmd:"" help:"List the bosses, easiest first."`
	Duel     duelCommand           `cmd:"" help:"Play one duel."`
	League   leagueCommand         `cmd:"" help:"Play every bot against every other."`
	Gauntlet rocketGauntletCommand `cmd:"" help:"Measure a bot against the built-ins."`
	Tune     rocketTuneCommand     `cmd:"" help:"Search for the best values of a bot's marked constants."`
}

func (rocketCommands) Help() string { return example("botarena rocket duel Terminator Defender") }

type digiwarCommands struct {
	Digimons   digimonsCommand        `cmd:"" help:"List the built-in digimons."`
	Bosses     digiwarBossesCommand   `cmd:"" help:"List the bosses, easiest first."`
	Fight      fightCommand           `cmd:"" help:"Play one fight."`
	League     digiwarLeagueCommand   `cmd:"" help:"Play every entrant against every other."`
	Gauntlet   digiwarGauntletCommand `cmd:"" help:"Measure a digimon against the built-ins."`
	Tune       digiwarTuneCommand     `cmd:"" help:"Search for the best values of a digimon's marked constants, or its best stats."`
	Counter    counterCommand         `cmd:"" help:"Find stats and moves that beat a team."`
	Teams      teamsCommand           `cmd:"" help:"Try every pair of a school's digimons."`
	Check      checkCommand           `cmd:"" help:"Check schools' submissions and print their fingerprints."`
	Tournament tournamentCommand      `cmd:"" help:"Play a tournament through, with automatic picks."`
}

func (digiwarCommands) Help() string {
	return example("botarena digiwar fight Knucklebur Emberwick Bastolith Zipwing")
}

// session is a command's connection to the outside. Results go to out; progress,
// faults and errors go to err.
type session struct {
	*service.Service
	out, err io.Writer
	parent   context.Context
}

func newSession(parent context.Context, out, err io.Writer) *session {
	return &session{Service: service.New(), out: out, err: err, parent: parent}
}

// interruptible is for a command that ends cleanly on Ctrl-C. Any other just stops.
func (s *session) interruptible() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(s.parent, os.Interrupt, syscall.SIGTERM)
}

// The exit statuses.
const (
	succeeded  = 0
	refused    = 1
	wrongUsage = 2
)

// errReported makes the status 1 for a command that has already said why.
var errReported = errors.New("reported")

func main() {
	s, args := newSession(context.Background(), os.Stdout, os.Stderr), os.Args[1:]
	if runtime.GOOS == "windows" {
		args = expandPatterns(args)
	}
	if len(args) == 0 && mousetrap.StartedByExplorer() {
		os.Exit(runDoubleClicked(s))
	}
	os.Exit(run(s, args))
}

// runDoubleClicked serves the playground in a window that would otherwise close before it could be read.
func runDoubleClicked(s *session) int {
	status := run(s, []string{"serve", "--open"})
	if status != succeeded {
		fmt.Fprintln(s.err, "Press Enter to close this window.")
		_, _ = fmt.Scanln()
	}
	return status
}

func run(s *session, args []string) int {
	answered := false // by --help or --version
	out := &checkedWriter{Writer: s.out}
	s.out = out
	parser := kong.Must(new(commands), append(commandsOfOtherGames(s),
		kong.Name("botarena"),
		kong.Description("Play and watch Rocket Bots and Digiwar.\n\n"+example("botarena serve")),
		kong.Vars{"version": "botarena " + version},
		kong.Writers(s.out, s.err),
		kong.WithHyphenPrefixedParameters(true),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Exit(func(int) { answered = true }),
	)...)
	parsed, err := parser.Parse(args)
	if err != nil && !answered {
		fmt.Fprintf(s.err, "botarena: %s\n%s\n", plain(err.Error()), usageAdvice(parser.Model, args, err))
		return wrongUsage
	}
	if err = nil; !answered {
		err = parsed.Run(s)
	}
	if err := cmp.Or(fileError("write", "the output", out.failure), err); err != nil {
		if !errors.Is(err, errReported) {
			fmt.Fprintln(s.err, plain(err.Error()))
		}
		return refused
	}
	return succeeded
}

const exampleHeading = "Example:\n"

// example formats commands for a Help method. Indented lines are not wrapped.
func example(lines ...string) string {
	text := exampleHeading
	for _, line := range lines {
		text += "\n  " + line
	}
	return text
}
