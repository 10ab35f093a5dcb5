package record_test

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"botarena/bots/digimons"
	"botarena/bots/rocketbots"
	"botarena/engine/digiwar"
	"botarena/engine/record"
	"botarena/engine/rng"
	"botarena/engine/rocket"
)

// samples holds a file of every released version, with its result.
var samples = map[string]string{
	"duel-v1.json":  "It kept 2 slots to Wall-E's 1 over 199 turns.",
	"fight-v1.json": "The clock ran out at 128.18 HP to 83.24.",
}

func sample(t testing.TB, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEverySampleOpensHoweverItWasSaved(t *testing.T) {
	for name, want := range samples {
		data := sample(t, name)
		var indented bytes.Buffer
		if err := json.Indent(&indented, data, "", "\t"); err != nil {
			t.Fatal(err)
		}
		utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(data)
		for form, saved := range map[string][]byte{
			"as written":   data,
			"with a BOM":   append([]byte("\ufeff"), data...),
			"in UTF-16":    utf16,
			"CRLF":         bytes.ReplaceAll(indented.Bytes(), []byte("\n"), []byte("\r\n")),
			"at the limit": append(bytes.Repeat([]byte(" "), record.MaxBytes-len(data)), data...),
		} {
			opened, err := record.Decode(saved)
			if err != nil {
				t.Fatalf("%s %s: %v", name, form, err)
			}
			if got := opened.Replay.Story().Reason; got != want {
				t.Errorf("%s %s: %q, want %q", name, form, got, want)
			}
		}
	}
}

func TestBadFilesAreRefusedWithTheCause(t *testing.T) {
	duel, fight := string(sample(t, "duel-v1.json")), string(sample(t, "fight-v1.json"))
	edit := func(text, from, to string) string { return strings.Replace(text, from, to, 1) }
	for want, text := range map[string]string{
		"not a Bot Arena record":       `{"hello":1}`,
		"over 16 MB":                   duel + strings.Repeat(" ", record.MaxBytes+1-len(duel)),
		"newer version":                edit(duel, `"version":1`, `"version":2`),
		"game that this version does":  edit(duel, `"game":"rocket"`, `"game":"chess"`),
		"cut short or garbled":         duel[:len(duel)/2],
		`"turns" holds the wrong kind`: edit(duel, `"turns":199`, `"turns":"many"`),
		"give 4-2, not 6-0":            edit(duel, `"score":[4,2]`, `"score":[6,0]`),
		"99 shots where":               edit(duel, `"0:70000000001",`, ``),
		"must be 0, 1 or 2":            edit(duel, `"0:7`, `"5:7`),
		"changed since it was saved":   edit(duel, "MoreDakka", "Impostor"),
		"not a usable name":            edit(duel, "MoreDakka", `\u001b[2J`),
		"a note for turn 999":          edit(duel, `"notes":[]`, `"notes":[{"turn":999,"printed":"x"}]`),
		"do not give the result":       edit(fight, `"winner":0`, `"winner":1`),
		"cannot be negative":           edit(fight, `[100,20`, `[-100,20`),
		"a turn must take":             edit(fight, `"turnMillis":500`, `"turnMillis":0`),
		"but the fight is over after":  edit(fight, `"moves":[`, `"moves":["TAG","TAG",`),
	} {
		if _, err := record.Decode([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func anyMatch(t *rapid.T) (*record.Match, error) {
	seed := rng.Seed(rapid.Uint64Max(uint64(rng.MaxSeed)).Draw(t, "seed"))
	if rapid.Bool().Draw(t, "rocket") {
		bot := rapid.SampledFrom(rocketbots.Published())
		rules := rapid.SampledFrom([]rocket.Rules{rocket.Standard, rocket.Classic}).Draw(t, "rules")
		return record.OfDuel(rocket.Play(rules, seed, bot.Draw(t, "bottom"), bot.Draw(t, "top")))
	}
	fight := digiwar.Fight{Settings: digiwar.DefaultSettings(), Seed: seed, First: digiwar.Toss(seed)}
	fight.Settings.Rules = rapid.SampledFrom([]digiwar.Rules{digiwar.Standard, digiwar.Literal}).Draw(t, "rules")
	for i := range 4 {
		digimon := rapid.SampledFrom(digimons.BuiltIn()).Draw(t, "digimon")
		digimon.Name = rapid.String().Draw(t, "name")
		digimon.Points = digiwar.Points(rapid.SliceOfN(rapid.IntRange(0, 200), 7, 7).Draw(t, "points"))
		fight.Teams[i/2].Digimons[i%2] = digimon
	}
	return record.OfFight(digiwar.Play(fight))
}

func TestARecordRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		played, err := anyMatch(t)
		if err != nil {
			t.Fatal(err)
		}
		opened, err := record.Decode(played.Encode())
		if err != nil {
			t.Fatal(err)
		}
		before, _ := json.Marshal([]any{played.Trace(), played.Replay.Story()})
		after, _ := json.Marshal([]any{opened.Trace(), opened.Replay.Story()})
		if !bytes.Equal(before, after) || !bytes.Equal(played.Encode(), opened.Encode()) {
			t.Fatalf("before %s\nafter %s", before, after)
		}
	})
}

// FuzzReplay goes behind the checksum, which would otherwise refuse nearly every input.
func FuzzReplay(f *testing.F) {
	for name := range samples {
		f.Add(sample(f, name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = record.Decode(data)
		var duel struct{ Match rocket.Record }
		var fight struct{ Match digiwar.Record }
		var opened *record.Match
		if json.Unmarshal(data, &duel) == nil {
			opened, _ = record.OfDuel(&duel.Match)
		}
		if opened == nil && json.Unmarshal(data, &fight) == nil {
			opened, _ = record.OfFight(&fight.Match)
		}
		if opened == nil {
			return
		}
		if _, err := record.Decode(opened.Encode()); err != nil || opened.Replay.Story().Headline == "" || opened.Trace() == nil {
			t.Fatalf("an accepted match does not open again: %v", err)
		}
	})
}
