package main

import (
	"fmt"
	"os"
	"strings"

	"botarena/bots/roster"
	"botarena/engine/match"
	"botarena/engine/record"
	"botarena/internal/service"
	"botarena/internal/wholefile"
)

// showFlags choose how one match is printed.
type showFlags struct {
	Trace bool `xor:"view" help:"Print every turn as one line of JSON."`
	Log   bool `xor:"view" help:"Print every turn in words, not only the key moments."`
}

// matchFlags are for the commands that play one match.
type matchFlags struct {
	seedFlag
	Out string `placeholder:"FILE" help:"Save the match as a record."`
	showFlags
	watchFlag
}

// play plays the first half of the arguments against the second, saves the match if asked to, and shows it.
func (f matchFlags) play(s *session, terms service.Terms, arguments ...string) error {
	return f.whenSaved(s, &f.seedFlag, arguments, func(s *session) error { return f.playOnce(s, terms, arguments) })
}

func (f matchFlags) playOnce(s *session, terms service.Terms, arguments []string) error {
	picks, err := loadPicks(s, terms.Game, arguments...)
	if err != nil {
		return err
	}
	terms.Seed = f.seedText(s)
	played, err := s.Play(service.Matchup{Terms: terms, Sides: [2][]roster.Pick{picks[:len(picks)/2], picks[len(picks)/2:]}})
	if err != nil {
		return err
	}
	if f.Out != "" {
		if err := saveRecord(s, f.Out, played); err != nil {
			return err
		}
	}
	return f.show(s, played)
}

// saveRecord writes over an earlier record, but over no other file: that could be a student's bot.
func saveRecord(s *session, path string, played *record.Match) error {
	if there, err := os.Stat(path); err == nil && there.Mode().IsRegular() && there.Size() > 0 {
		held, err := readFile(path, record.MaxBytes)
		if err != nil {
			return err
		}
		if _, err := s.Games.Decode(held); err != nil {
			return fmt.Errorf("%s is there already and is not a record, so it is left alone: give --out another name", path)
		}
	}
	return fileError("write", path, wholefile.Write(path, played.Encode(), 0o644))
}

func (f showFlags) show(s *session, played *record.Match) error {
	story := played.Replay.Story()
	if f.Trace {
		reportFaults(s, story)
		return printJSON(s.out, played.Trace())
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s v %s\n\n", story.Sides[0], story.Sides[1])
	for turn, chapter := range story.Turns {
		for _, line := range chapter.Lines {
			if f.Log || line.Kind == "print" || chapter.Key != nil && line.Kind == chapter.Key.Kind {
				fmt.Fprintf(&text, "%4d  %s\n", turn, describeLine(story, line))
			}
		}
	}
	fmt.Fprintf(&text, "\n%s\n\n%s. %s\n", story.Turns[len(story.Turns)-1].Board, story.Headline, story.Reason)
	if !f.Log {
		reportFaults(s, story)
	}
	_, err := fmt.Fprint(s.out, plain(text.String()))
	return err
}

func describeLine(story match.Story, line match.Line) string {
	text := line.Text
	if line.Kind == "print" {
		text = story.Sides[line.Side] + " prints: " + text
	}
	if line.Detail != "" {
		text += "\n" + line.Detail
	}
	return strings.ReplaceAll(text, "\n", "\n      ")
}

func describeFault(line match.Line) string {
	return strings.Join(append([]string{line.Text}, line.Fault.Stack...), "\n    at ")
}

// reportFaults gives each different fault once, with how often it came back.
func reportFaults(s *session, story match.Story) {
	var order []string
	turns := map[string][]int{}
	for turn, chapter := range story.Turns {
		for _, line := range chapter.Lines {
			if line.Fault == nil {
				continue
			}
			text := describeFault(line)
			if turns[text] == nil {
				order = append(order, text)
			}
			turns[text] = append(turns[text], turn)
		}
	}
	for _, text := range order {
		again := ""
		if more := len(turns[text]) - 1; more > 0 {
			again = " and " + match.Count(more, "later turn")
		}
		fmt.Fprintf(s.err, "turn %d%s: %s\n", turns[text][0], again, plain(text))
	}
}
