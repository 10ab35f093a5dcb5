package mission

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

var codeInHint = regexp.MustCompile("(?s)```\n(.*?)```|`(.*?)`")

// A pupil who does just what the hints say must not be left stuck.
func TestFollowingTheHintsPassesEachMission(t *testing.T) {
	// Each pair is a pattern in the start and what replaces it. <1> is the last hint's first piece of code.
	edits := map[string][]string{
		"first-shot":       {`// Add more moves here.`, strings.Repeat("path.push(0);", 4)},
		"round-the-wall":   {`i < 10`, "i < 4", `// Ten moves.*`, "<1>", `return path;`, "for (int i = 0; i < 3; i++) path.push(1); $0"},
		"all-three":        {`int shots = 0;`, "", `extends Bot \{`, "$0 <1>"},
		"wrecked-slot":     {`// What if.*`, "<3>"},
		"goalkeeper":       {`(?s)// Is something.*?\}`, "<1>"},
		"radar":            {`(?s)int y = 7;.*?\}\s*\}`, "<1>"},
		"clear-lane":       {`return true;`, "<2> $0"},
		"confirmed-hit":    {`int calls = 0;`, "$0 boolean[] wrecked = new boolean[3];", `// Look at row 9.*`, "<1>", `// Hold fire here.*`, "<2>"},
		"all-at-once":      {`String route = .*`, "<1>", `return pathOf\(route\);`, "<2>"},
		"intercept":        {`(?s)curSlot = 1;.*?\}`, "<3>"},
		"shield-and-sword": {`return attack\(\);`, "<2>", `return null;`, "<5> $0"},
		"the-league":       {`(?s)curSlot = attacks.*?111"\);`, "<3>", `int attacks = 0;`, "<2>"},

		"first-blow":          {`return DigiMove.HEAL;`, "<1>"},
		"four-hundred-points": {`// stats:.*`, "<1>"},
		"five-spells":         {`// A field goes here.`, "int moves = 0;", `return DigiMove.MATTACK;`, "<2>"},
		"finishing-spell":     {`return DigiMove.ATTACK;`, "<2> $0"},
		"count-your-mp":       {`extends Digimon \{`, "$0 double change = 0;", `double mp = .*`, "<2>", `(?s)if \(mp.*?\}`, "<4>"},
		"heal-in-time":        {`// Is this.*`, "<2>"},
		"tag-out":             {`(?s)boolean survives.*?\}`, "<2>", `// Tag here.*`, "<4>"},
		"beat-the-clock":      {`int moves = 0;`, "<1>"},
		"blocked":             {`extends Digimon \{`, "$0 BigDecimal lastHp = null;", `// Did my.*`, "<2>"},
		"read-the-blow":       {`System.out.*`, "<2>"},
		"expect-the-worst":    {`(?s)if \(hits.size.*?- 1\);`, "<2>"},
		"the-tournament":      {`// stats:.*`, "// stats: 190,0,200,10,0,0,0", `lastHp = enemyHp;`, "<2> $0"},
	}
	for _, m := range course(t) {
		var pieces []string
		for i, found := range codeInHint.FindAllStringSubmatch(m.Hints[len(m.Hints)-1], -1) {
			pieces = append(pieces, fmt.Sprintf("<%d>", i+1), found[1]+found[2])
		}
		source := m.Start
		for i, steps := 0, edits[m.ID]; i < len(steps); i += 2 {
			source = regexp.MustCompile(steps[i]).ReplaceAllString(source, strings.NewReplacer(pieces...).Replace(steps[i+1]))
		}
		verdict, err := m.Check(code(source))
		if err != nil || verdict.Stars == 0 {
			t.Errorf("%s: %v %+v\n%s", m.ID, err, verdict.Failure, source)
		}
	}
}
