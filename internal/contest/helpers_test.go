package contest

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"botarena/internal/archive"
	"botarena/internal/classwork"
	"botarena/internal/game/games"
	"botarena/internal/refusal"
)

var noon = time.Date(2026, 1, 5, 12, 0, 0, 0, time.UTC)

// botFiring is a rocket bot whose slot is a Java expression.
func botFiring(slot string) string {
	return fmt.Sprintf(`import java.util.LinkedList;
import mechanics.*;

public class MyBot extends Bot {
    int shots = 0;
    public String name() { return "Rude"; }
    public LinkedList<Integer> fireRocket(Rocket[][] grid) {
        System.out.println("secret");
        curSlot = %s;
        LinkedList<Integer> path = new LinkedList<>();
        for (int i = 0; i < 10; i++) path.push(0);
        return path;
    }
}
`, slot)
}

var (
	steady   = botFiring("0")
	circling = botFiring("shots++ % 3")
	chancy   = botFiring("(int) (Math.random() * 3)")
	throwing = botFiring("1 / shots")
	broken   = botFiring("")
)

// tested is a contest whose steps must all be taken.
type tested struct {
	*Contest
	t      *testing.T
	runner *Runner
}

func open(t *testing.T, game string, format Format) tested {
	t.Helper()
	c, err := New(games.All(), noon, Setup{Title: "9B", Game: game, Format: format, Duels: 2, Seed: 7})
	if err != nil {
		t.Fatal(err)
	}
	return tested{c, t, NewRunner(games.All())}
}

func league(t *testing.T) tested { return open(t, "rocket", League) }

func (c tested) do(action Action) {
	c.t.Helper()
	if _, err := c.Do(noon, action); err != nil {
		c.t.Fatalf("%T: %v", action, err)
	}
}

func (c tested) refuses(code string, action Action) {
	c.t.Helper()
	steps := len(c.Lines())
	if _, err := c.Do(noon, action); err == nil || refusal.CodeOf(err) != code || len(c.Lines()) != steps {
		c.t.Errorf("%T: got %v, want the code %s", action, err, code)
	}
}

func (c tested) check(name string, data []byte) Entry {
	return c.runner.Check(overTheWire(c.t, c.Check(name, data)))
}

func (c tested) handIn(id, source string) int {
	c.t.Helper()
	handIn := &HandIn{Entrant: id, Entry: c.check("MyBot.java", []byte(source))}
	c.do(handIn)
	return handIn.Version
}

func (c tested) enter(name, source string) string {
	c.t.Helper()
	join := &Join{Name: name}
	c.do(join)
	c.handIn(join.ID, source)
	return join.ID
}

// settle plays what is waiting, and counts it.
func (c tested) settle() int {
	c.t.Helper()
	waiting := c.Waiting()
	c.do(must(c.runner.Play(overTheWire(c.t, c.Job(waiting))))(c.t))
	return len(waiting)
}

// propose reads a folder of paths and sources, in turn.
func (c tested) propose(name string, files ...string) Proposal {
	c.t.Helper()
	item := classwork.Item{Name: name}
	for i := 0; i < len(files); i += 2 {
		item.Files = append(item.Files, archive.File{Path: files[i], Data: []byte(files[i+1])})
	}
	return overTheWire(c.t, must(c.Propose([]classwork.Item{item}))(c.t))
}

func (c tested) rows() map[string]Row {
	rows := map[string]Row{}
	for _, row := range must(c.Standings(Organiser, Live))(c.t).Table {
		rows[row.Name] = row
	}
	return rows
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func asJSON(t *testing.T, value any) string { return string(must(json.Marshal(value))(t)) }

func overTheWire[T any](t *testing.T, value T) (again T) {
	t.Helper()
	if err := json.Unmarshal([]byte(asJSON(t, value)), &again); err != nil {
		t.Fatal(err)
	}
	return again
}
