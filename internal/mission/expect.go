package mission

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"botarena/engine/match"
	"botarena/engine/record"
)

// The student always plays the first side.
const mine, theirs = 0, 1

// kind is what missions know of a game. One that has no kind can still expect a win, and printed text.
type kind struct {
	measures map[string]measure
	// whyNotWon finds where a match went wrong, up to a turn.
	whyNotWon func(p played, until int) event
	// players can be named by any mission.
	players map[string]string
}

var kinds = map[string]kind{record.Rocket: duels, record.Digiwar: fights}

// played is a finished match.
type played struct {
	game   string
	replay any
	story  match.Story
}

func (p played) turns() int { return len(p.story.Turns) - 1 }

// event is something that happened on a turn, told to the student in whole sentences.
type event struct {
	turn int
	says string
}

func eventf(turn int, format string, values ...any) event {
	return event{turn, fmt.Sprintf(format, values...)}
}

// measure counts one kind of event.
type measure struct {
	// verb, noun and tail go round an amount: "lose", "at most 2", "rockets", " in a fire".
	verb, noun, tail string
	// events are in order.
	events func(p played) []event
	// whyFew finds what kept the count down between two turns. It may be nil.
	whyFew func(p played, since, until int) event
}

// miss is how a match fell short.
type miss struct {
	event
	expected string
}

// expectation gives nil if a match meets it.
type expectation func(p played) *miss

var grammar = regexp.MustCompile(`^(?:(win)|prints "(.*)"|(\w+) ?([<>]=) ?(\d{1,4}))(?: by turn ([1-9]\d{0,3}))?$`)

func parseExpectation(game, text string) (expectation, error) {
	found := grammar.FindStringSubmatch(prose(text))
	if found == nil {
		return nil, fmt.Errorf(`%.60q is none of: win, prints "TEXT", MEASURE >= N, MEASURE <= N. Each may end in "by turn N"`, text)
	}
	win, printed, name, comparison := found[1] != "", found[2], found[3], found[4]
	amount, _ := strconv.Atoi(found[5]) // digits, or else empty and so 0
	by, _ := strconv.Atoi(found[6])
	m, known := kinds[game].measures[name]
	switch {
	case win:
		return deadline(by).win, nil
	case name == "":
		return func(p played) *miss { return deadline(by).prints(p, printed) }, nil
	case !known:
		return nil, fmt.Errorf("%.40q is not one of this game's measures: %s", name, strings.Join(slices.Sorted(maps.Keys(kinds[game].measures)), ", "))
	case comparison == "<=":
		return func(p played) *miss { return m.atMost(p, amount, deadline(by)) }, nil
	}
	return func(p played) *miss { return m.atLeast(p, amount, deadline(by)) }, nil
}

// deadline is the last turn that counts, or 0 for the whole match.
type deadline int

func (d deadline) in(p played) int {
	if d == 0 {
		return p.turns()
	}
	return min(int(d), p.turns())
}

func (d deadline) String() string {
	if d == 0 {
		return ""
	}
	return fmt.Sprintf(" by turn %d", int(d))
}

func (m measure) atMost(p played, most int, by deadline) *miss {
	events := m.events(p)
	if len(events) <= most || events[most].turn > by.in(p) {
		return nil
	}
	amount := "at most " + match.Count(most, m.noun)
	if most == 0 {
		amount = "no " + m.noun
	}
	return &miss{events[most], fmt.Sprintf("%s %s%s%s.", m.verb, amount, m.tail, by)}
}

func (m measure) atLeast(p played, least int, by deadline) *miss {
	events, until := m.events(p), by.in(p)
	reached, since := 0, 0
	for ; reached < len(events) && events[reached].turn <= until; reached++ {
		since = events[reached].turn
	}
	if reached >= least {
		return nil
	}
	why := event{turn: until}
	if m.whyFew != nil {
		why = m.whyFew(p, since, until)
	}
	if len(events) >= least {
		why.says = fmt.Sprintf("That took until turn %d. %s", events[least-1].turn, why.says)
	} else if reached > 0 || why.says == "" {
		why.says = fmt.Sprintf("You got to %d. %s", reached, why.says)
	}
	return &miss{why, fmt.Sprintf("%s %s%s%s.", m.verb, match.Count(least, m.noun), m.tail, by)}
}

func (d deadline) win(p played) *miss {
	outcome := "You lost."
	switch winner := p.story.Winner; {
	case winner == nil:
		outcome = "It was a tie."
	case *winner == mine && d.in(p) == p.turns():
		return nil
	case *winner == mine:
		outcome = fmt.Sprintf("You won only on turn %d.", p.turns())
	}
	why := event{turn: d.in(p)}
	if find := kinds[p.game].whyNotWon; find != nil {
		why = find(p, d.in(p))
	}
	return &miss{event{why.turn, outcome + " " + why.says}, fmt.Sprintf("Win%s.", d)}
}

// prints looks at the latest line alone, so that printing every possible answer does not pass.
func (d deadline) prints(p played, want string) *miss {
	latest, last := event{d.in(p), "You had printed nothing by then."}, ""
	for turn, chapter := range p.story.Turns[:d.in(p)+1] {
		for _, line := range chapter.Lines {
			if line.Side == mine && line.Kind == "print" {
				last = prose(line.Text[strings.LastIndex(line.Text, "\n")+1:])
				latest = eventf(turn, "Your last line, on turn %d, was “%.80s”.", turn, last)
			}
		}
	}
	if strings.EqualFold(strings.ReplaceAll(last, " ", ""), strings.ReplaceAll(want, " ", "")) {
		return nil
	}
	return &miss{latest, fmt.Sprintf("Have “%s” as the last line printed%s.", want, d)}
}

// runsCleanly is expected of every match.
func runsCleanly(p played) *miss {
	for turn, chapter := range p.story.Turns {
		for _, line := range chapter.Lines {
			if line.Side == mine && line.Fault != nil {
				return &miss{eventf(turn, "Your code went wrong on turn %d.", turn), "Run without a fault."}
			}
		}
	}
	return nil
}
