// Package mission reads missions, and checks a student's answer by playing it.
// A mission is a TOML file, which docs/missions.md describes.
package mission

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"botarena/bots/roster"
	"botarena/engine/rng"
	"botarena/internal/game"
)

// Mission is a file that has been checked, with its situations spelt out.
type Mission struct {
	ID    string `json:"id"`
	Game  string `json:"game"`
	Title string `json:"title"`
	// Teaches names its ideas in a few words.
	Teaches string   `json:"teaches"`
	Goal    string   `json:"goal"`
	Lesson  string   `json:"lesson"`
	Hints   []string `json:"hints"`
	Start   string   `json:"start"`
	Answer  string   `json:"answer"`
	// The first of the Stars passes the mission.
	Stars []Star `json:"stars"`
	Cases []Case `json:"cases"`
	// Text is the whole file, unless the mission is built in.
	Text string `json:"text,omitempty"`

	game game.Game
}

// Star says what it takes. Its hint is for a student who has the stars before it.
type Star struct {
	Goal string `json:"goal"`
	Hint string `json:"hint,omitempty"`
}

// Case is one match of the check. The student's side is the first.
type Case struct {
	Name string `json:"name"`
	// Star is the first star that it counts for.
	Star int    `json:"star"`
	Seed string `json:"seed"`
	// Stats, if there are any, are keyed in for the student's player.
	Stats     string        `json:"stats,omitempty"`
	Partner   *roster.Pick  `json:"partner,omitempty"`
	Opponents []roster.Pick `json:"opponents"`
	Settings  game.Settings `json:"settings"`

	seed    rng.Seed
	referee game.Referee
	// expects are by star, each with those of the stars before it.
	expects [][]expectation
}

// Read checks a mission's file as far as it can be without running any code.
func Read(games game.Set, data []byte) (Mission, error) {
	f, text, err := decode(data)
	if err != nil {
		return Mission{}, err
	}
	m := Mission{
		// A teacher can mend a mission without its pupils losing their code, as long as the title stays.
		ID:   f.Game + ":" + prose(f.Title),
		Game: f.Game, Title: prose(f.Title), Teaches: prose(f.Teaches), Goal: prose(f.Goal), Lesson: strings.TrimSpace(f.Lesson),
		Hints: append([]string{}, f.Hints...), Start: f.Start, Answer: f.Answer, Text: text,
	}
	if m.game, err = games.Find(f.Game); err != nil {
		return Mission{}, err
	}
	for _, star := range f.Stars {
		m.Stars = append(m.Stars, Star{prose(star.Goal), star.Hint})
	}
	for i, situation := range f.Situations {
		if err := m.add(f, situation); err != nil {
			return Mission{}, fmt.Errorf("situation %d: %w", i+1, err)
		}
	}
	return m, nil
}

// prose joins the lines of a paragraph.
func prose(text string) string { return strings.Join(strings.Fields(text), " ") }

// add makes a case of each of a situation's seeds.
func (m *Mission) add(f *file, s situation) (err error) {
	seeds := cmp.Or(s.Seeds, f.Seeds, 1)
	if seeds < 0 || seeds > MaxCases-len(m.Cases) {
		return fmt.Errorf("the situations' seeds must come to between 1 and %d matches", MaxCases)
	}
	c := Case{Star: cmp.Or(s.Star, 1), Stats: cmp.Or(s.Stats, f.Stats), Settings: game.Settings{}}
	for _, settings := range []map[string]any{f.Settings, s.Settings} {
		for name, value := range settings {
			c.Settings[name] = fmt.Sprint(value)
		}
	}
	if c.referee, err = game.RefereeOf(m.game, c.Settings); err != nil {
		return err
	}
	if c.expects, err = expectsOf(f, s, c.Star); err != nil {
		return err
	}
	if err := m.seat(&c, f, s); err != nil {
		return err
	}
	name := cmp.Or(prose(s.Name), "Against "+cmp.Or(c.Opponents[0].Label, c.Opponents[0].Name))
	for n := 1; n <= seeds; n++ {
		c.Name, c.Seed, c.seed = name, strconv.Itoa(n), rng.Seed(n)
		if seeds > 1 {
			c.Name = fmt.Sprintf("%s, seed %d", name, n)
		}
		m.Cases = append(m.Cases, c)
	}
	return nil
}

func expectsOf(f *file, s situation, from int) (byStar [][]expectation, err error) {
	if from < 1 || from > len(f.Stars) {
		return nil, fmt.Errorf("star must be from 1 to %d", len(f.Stars))
	}
	texts := s.Expect
	for i, star := range f.Stars {
		texts = append(texts[:len(texts):len(texts)], star.Expect...)
		expects := make([]expectation, len(texts))
		for j, text := range texts {
			if expects[j], err = parseExpectation(f.Game, text); err != nil {
				return nil, err
			}
		}
		if len(expects) == 0 && i+1 >= from {
			return nil, errors.New("nothing is expected of it: give it, or the first star, an expect")
		}
		byStar = append(byStar, expects)
	}
	return byStar, nil
}

// seat finds the other players of a case.
func (m *Mission) seat(c *Case, f *file, s situation) error {
	opponent, benched, partner := cmp.Or(s.Opponent, f.Opponent), cmp.Or(s.Benched, f.Benched), cmp.Or(s.Partner, f.Partner)
	switch about := m.game.About(); {
	case opponent == "":
		return errors.New("it has no opponent")
	case about.TeamSize == 1 && benched+partner+c.Stats != "":
		return fmt.Errorf("%s has no partner, benched or stats", about.Title)
	}
	c.Opponents = []roster.Pick{f.pick(opponent)}
	if benched != "" {
		c.Opponents = append(c.Opponents, f.pick(benched))
	}
	if partner != "" {
		c.Partner = new(f.pick(partner))
	}
	return nil
}
