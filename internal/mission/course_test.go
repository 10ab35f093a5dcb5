package mission

import (
	"slices"
	"strings"
	"testing"

	"botarena/bots/java"
	"botarena/bots/roster"
	"botarena/engine/digiwar"
	"botarena/engine/rocket"
	"botarena/internal/game"
	"botarena/internal/game/games"
)

func course(t *testing.T) []Mission {
	t.Helper()
	missions, err := Course(games.All())
	if err != nil {
		t.Fatal(err)
	}
	return missions
}

func check(t *testing.T, m Mission, answer roster.Pick) Verdict {
	t.Helper()
	verdict, err := m.Check(answer)
	if err != nil {
		t.Fatal(err)
	}
	return verdict
}

func code(source string) roster.Pick { return roster.Pick{Name: "Cadet.java", Source: &source} }

// Links and saved progress hold these.
func TestTheCourseKeepsItsIDs(t *testing.T) {
	var ids []string
	for _, m := range course(t) {
		ids = append(ids, m.ID)
	}
	want := strings.Fields(`first-shot round-the-wall all-three wrecked-slot goalkeeper radar clear-lane confirmed-hit all-at-once
		intercept shield-and-sword the-league first-blow four-hundred-points five-spells finishing-spell count-your-mp heal-in-time
		tag-out beat-the-clock blocked read-the-blow expect-the-worst the-tournament`)
	if !slices.Equal(ids, want) {
		t.Errorf("got %v", ids)
	}
}

func TestEachAnswerEarnsEveryStarAndEachStartNone(t *testing.T) {
	for _, m := range course(t) {
		t.Run(m.ID, func(t *testing.T) {
			if answer := check(t, m, code(m.Answer)); answer.Stars != MaxStars || slices.Contains(answer.Passed, false) {
				t.Errorf("the answer gets %+v: %+v", answer, answer.Failure)
			}
			if start := check(t, m, code(m.Start)); start.Stars != 0 || start.Failure.Happened == "" {
				t.Errorf("the start gets %+v: %+v", start, start.Failure)
			}
			if warnings, err := m.Review(); len(warnings) > 0 || err != nil {
				t.Error(warnings, err)
			}
			for _, source := range []string{m.Start, m.Answer} {
				program, _ := java.Compile("", []byte(source)) // it has just played
				for _, warning := range program.Warnings() {
					if !warning.Doubtful {
						t.Errorf("the editor would warn: %+v", warning)
					}
				}
			}
			if len(m.Hints) < 2 || m.Lesson == "" || m.Teaches == "" || slices.ContainsFunc(m.Stars[1:], func(s Star) bool { return s.Hint == "" }) {
				t.Error("it lacks a lesson or a hint")
			}
		})
	}
}

// planOf repeats what the student's side did.
func planOf(p played) roster.Pick {
	var steps []string
	switch replay := p.replay.(type) {
	case *rocket.Replay:
		for _, shot := range replay.Record.Sides[mine].Shots {
			steps = append(steps, shot.String())
		}
	case *digiwar.Replay:
		for _, turn := range replay.Turns {
			if turn.Team == mine {
				steps = append(steps, turn.Move.String())
			}
		}
	}
	return roster.Pick{Name: "plan:" + strings.Join(steps, ",")}
}

func TestTheMovesThatPassOneCaseDoNotPassTheMission(t *testing.T) {
	// Working out a fixed sequence is the lesson of these.
	sequences := strings.Fields("first-shot round-the-wall all-three all-at-once first-blow four-hundred-points five-spells")
	for _, m := range course(t) {
		if slices.Contains(sequences, m.ID) {
			continue
		}
		cast := cast{m.game, map[part]game.Player{}}
		for _, c := range m.Cases {
			if c.Star > 1 {
				continue
			}
			p, err := cast.play(c, code(m.Answer))
			if err != nil {
				t.Fatal(err)
			}
			if check(t, m, planOf(p)).Stars > 0 {
				t.Errorf("%s is passed by repeating the moves of %q", m.ID, c.Name)
			}
		}
	}
}
