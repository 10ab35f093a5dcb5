package event

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"botarena/engine/digiwar"
	"botarena/engine/match"
	"botarena/engine/rng"
	"botarena/engine/tournament"
)

// eventful has every kind of step.
func eventful(t testing.TB) day {
	d := newDay(t, "north", "south", "west")
	d.must(d.set(func(s *Setup) { s.Title, s.Legs, s.USBDeadline = "Coupe d'été", 1, "2013-07-13T09:00" }),
		&AddSchool{"Gone"}, &RemoveSchool{3}, &RenameSchool{0, "North <High>"}, &Refuse{"west.rar", saturday, "It is damaged."},
		submit("south", saturday), &Mark{1, 1, saturday, Accepted}, &Start{})
	d.must(d.lock(0, weak), &Unlock{0})
	d.fight(1)
	d.must(&Undo{})
	for range 3 {
		d.fight(0)
	}
	d.must(&NoShow{d.View().Board.Next.Schools[:1]}, &Withdraw{0})
	return d
}

func TestAnEventResumesFromAnyStep(t *testing.T) {
	d, again := eventful(t), New()
	for i, line := range d.Lines() {
		if _, err := again.Apply(line); err != nil {
			t.Fatal(err)
		}
		opened, err := Decode(again.Encode())
		if err != nil || (day{opened, t}).visible() != (day{again, t}).visible() {
			t.Fatalf("after step %d the file opens differently (%v)", i+1, err)
		}
	}
	if !bytes.Equal(again.Encode(), d.Encode()) {
		t.Error("the same steps gave another file")
	}
}

func TestTheVersion1SampleStillOpens(t *testing.T) {
	sample, err := os.ReadFile("testdata/event-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	var indented bytes.Buffer
	_ = json.Indent(&indented, sample, "", "\t")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(sample)
	const stated = `"format":"botarena-event"`
	reordered := strings.NewReplacer(stated+",", "", "\n]}", "],"+stated+"}").Replace(string(sample))
	forms := map[string][]byte{
		"as saved": sample, "BOM": append([]byte("\uFEFF"), sample...), "UTF-16": utf16, "format last": []byte(reordered),
		"CRLF": bytes.ReplaceAll(sample, []byte("\n"), []byte("\r\n")), "indented": indented.Bytes(),
	}
	for form, data := range forms {
		opened, err := Decode(data)
		if err != nil {
			t.Fatalf("%s: %v", form, err)
		}
		if !bytes.Equal(opened.Encode(), sample) {
			t.Errorf("%s: it opens as another event", form)
		}
	}
}

func TestTheSamplesHaveEveryKindOfStep(t *testing.T) {
	first, _ := os.ReadFile("testdata/event-v1.json")
	second, _ := os.ReadFile("testdata/event-v2.json")
	if opened, err := Decode(second); err != nil || !bytes.Equal(opened.Encode(), second) {
		t.Errorf("the second sample does not open as itself: %v", err)
	}
	for name := range actions {
		if !bytes.Contains(slices.Concat(first, second), fmt.Appendf(nil, `"do":%q`, name)) {
			t.Errorf("no sample has a %s step", name)
		}
	}
}

func TestAnOldEventCarriesOnWithItsOwnScoring(t *testing.T) {
	sample, _ := os.ReadFile("testdata/event-v1.json")
	whole, err := Decode(sample)
	if err != nil {
		t.Fatal(err)
	}
	lines := whole.Lines()
	old, _ := Resume(lines[:slices.IndexFunc(lines, func(line []byte) bool { return bytes.Contains(line, []byte(`"do":"withdraw"`)) })])
	day{old, t}.must(&Withdraw{0}, &Withdraw{1}, &Withdraw{3}, &Withdraw{4})
	opened, err := Decode(old.Encode())
	if err != nil || opened.View().Schools[0].Submissions[0].Package != "east" || len(opened.Report().Rematches) != tournament.RematchRounds {
		t.Errorf("%v: %s", err, asJSON(t, old.Report()))
	}
}

func TestABadFileIsRefusedByCause(t *testing.T) {
	file := string(eventful(t).Encode())
	for words, data := range map[string]string{
		"not a Bot Arena event":       `{"format":"botarena-record","name":"botarena-event"}`,
		"cut short":                   file[:strings.LastIndex(file, ",\n")],
		"newer version":               strings.Replace(file, `"version":2`, `"version":3`, 1),
		"changed since it was saved":  strings.Replace(file, "Coupe", "Cup", 1),
		"do not give the result":      strings.Replace(file, `"winner":1`, `"winner":0`, 1),
		`no step called "dance"`:      strings.Replace(file, `"do":"undo"`, `"do":"dance"`, 1),
		`"legs" cannot be string`:     strings.Replace(file, `"legs":1`, `"legs":"1"`, 1),
		"the fingerprints confirmed":  strings.Replace(file, `"digimon":3`, `"digimon":4`, 1),
		"the schools are picking for": strings.Replace(file, `"do":"unlock"`, `"do":"shown"`, 1),
	} {
		if _, err := Decode([]byte(data)); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want an error with %q", err, words)
		}
	}
	if _, err := Decode(make([]byte, MaxBytes+1)); err == nil || !strings.Contains(err.Error(), "256 MB") {
		t.Errorf("over the limit: %v", err)
	}
}

func TestCheckPlaysEveryFightAgain(t *testing.T) {
	d := eventful(t)
	var standings []string
	for checked := range d.Check(load) {
		standings = append(standings, checked.Standing+checked.Problem)
	}
	if want := []string{"undone", "stands", "stands", "stands"}; !slices.Equal(standings, want) {
		t.Errorf("got %q, want %q", standings, want)
	}
	for checked := range d.Check(func(File) (digiwar.Entrant, error) { return load(File{Source: []byte("HEAL")}) }) {
		if !strings.Contains(checked.Problem, "differently from turn 1") {
			t.Errorf("other digimons passed as %+v", checked)
		}
	}
}

func TestTheLargestTournamentFits(t *testing.T) {
	size := func(actions ...Action) (total int) {
		for _, action := range actions {
			total += len(asJSON(t, step[Action]{noon.Add(1), 0, nameOf(action), action})) + len(lineBreak)
		}
		return total
	}
	const maxSource = 256 << 10
	long := strings.Repeat("<", match.MaxName)
	largest := submit("north", friday)
	for i := range largest.Files {
		largest.Files[i] = File{long, make([]byte, maxSource), long, digiwar.DefaultPoints, long, 1}
		largest.Warnings = append(largest.Warnings, strings.Repeat(long, 3))
	}
	if total := 2 * tournament.MaxSchools * size(largest); total > MaxBytes-fightBytes-wrapperBytes {
		t.Errorf("the submissions take %d MB", total>>20)
	}
	most := digiwar.Points(slices.Repeat([]int{digiwar.MaxPoints}, len(digiwar.StatNames)))
	lock := started(t, "north", "south").lock(0, most)
	fault := FirstFault([]match.Note{{Turn: digiwar.MaxTurns, Fault: &match.Fault{File: long, Line: maxSource, Message: long}}})
	fought := &Fought{strings.Repeat("A", digiwar.MaxTurns), digiwar.Outcome{Reason: digiwar.Knockout}, [2]string{fault, fault}}
	pairs := tournament.MaxSchools * (tournament.MaxSchools - 1) / 2
	fights := pairs * (tournament.MaxLegs*tournament.FightsPerGame + tournament.RematchRounds)
	if total := fights * size(lock, lock, &Draw{rng.MaxSeed}, fought, &Begin{}, &Shown{}); total > fightBytes {
		t.Errorf("the fights take %d MB", total>>20)
	}
}

func TestSubmissionsCannotCrowdOutTheFights(t *testing.T) {
	d := started(t, "north", "south")
	d.size = MaxBytes - fightBytes
	d.refuses(submit("north", saturday), "no room")
	d.fight(0)
}

func FuzzDecode(f *testing.F) {
	f.Add(eventful(f).Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if opened, err := Decode(data); err == nil {
			if _, err := Decode(opened.Encode()); err != nil {
				t.Errorf("it opens, and its export does not: %v", err)
			}
		}
	})
}

// FuzzStep gets past the checksum, to try any step at any point of a day.
func FuzzStep(f *testing.F) {
	lines := eventful(f).Lines()
	for i, line := range lines {
		f.Add(uint8(i), line)
	}
	f.Fuzz(func(t *testing.T, after uint8, line []byte) {
		e, err := Resume(lines[:min(int(after), len(lines))])
		if err != nil {
			t.Fatal(err)
		}
		before := day{e, t}.visible()
		_, err = e.Apply(line)
		if changed := (day{e, t}).visible() != before; changed != (err == nil) {
			t.Errorf("changed: %v, error: %v", changed, err)
		}
	})
}

func largestDay(b *testing.B) day {
	d := newDay(b)
	for n := range tournament.MaxSchools {
		d.must(submit(fmt.Sprint("school", n, "x"), friday))
	}
	d.must(&Start{})
	for d.Stage() != Over {
		d.seal(digiwar.DefaultPoints, digiwar.DefaultPoints)
		d.must(&Shown{})
	}
	return d
}

func BenchmarkLargestEvent(b *testing.B) {
	d := largestDay(b)
	file := d.Encode()
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			if _, err := Decode(file); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(float64(len(file))/(1<<20), "MB")
		b.ReportMetric(float64(d.Fights()), "fights")
	})
	b.Run("view", func(b *testing.B) {
		for b.Loop() {
			d.View()
		}
	})
}
