package submission

import (
	"encoding/hex"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"botarena/internal/archive"
)

var threeEntries = []Entry{{Path: "notes.txt", Data: []byte("read me first")}, {Path: "src/A.java", Data: []byte("class A {}")}, {Path: "src/B.java", Data: []byte("class B {}")}}

func everyFormat(t testing.TB, entries []Entry) map[string][]byte {
	return map[string][]byte{
		"RAR 4":       packRAR4(entries, rarOptions{}),
		"solid RAR 4": packRAR4(entries, rarOptions{solid: true}),
		"RAR 5":       packRAR5(entries, rarOptions{}),
		"solid RAR 5": packRAR5(entries, rarOptions{solid: true}),
		"ZIP":         packZIP(t, entries, 0),
	}
}

func TestEveryFormatUnpacks(t *testing.T) {
	for format, packed := range everyFormat(t, threeEntries) {
		got, err := unpack(packed)
		if diff := cmp.Diff(threeEntries, got); err != nil || diff != "" {
			t.Errorf("%s: error %v, entries:\n%s", format, err, diff)
		}
	}
}

func TestAnArchiveCutAnywhereIsDamagedOrWhole(t *testing.T) {
	for format, packed := range everyFormat(t, threeEntries) {
		for size := len("Rar!"); size < len(packed); size++ {
			got, err := unpack(packed[:size])
			// RAR 4 needs no end mark, so one cut between two files is an archive of fewer.
			fewer := strings.Contains(format, "RAR 4") && err == nil && cmp.Equal(threeEntries[:len(got)], got, cmpopts.EquateEmpty())
			if !errors.Is(err, archive.ErrDamaged) && !cmp.Equal(threeEntries, got) && !fewer {
				t.Errorf("%s cut to %d of %d bytes: %d entries and error %v", format, size, len(packed), len(got), err)
			}
		}
	}
}

// The sums are from Python's hashlib, given the tree's parameters.
func TestBLAKE2ChecksumsAreVerified(t *testing.T) {
	for text, written := range map[string]string{
		"":                                  "dd0e891776933f43c7d032b08a917e25741f8aa9a12c12e1cac8801500f2ca4f",
		strings.Repeat("class A {}\n", 100): "fbed22aa62067f3f9ecda78bace460f30c7cde14db8979e63ca133cfc9366387",
	} {
		sum, _ := hex.DecodeString(written)
		good, bad := Entry{Path: "A.java", Data: []byte(text)}, Entry{Path: "B.java", Data: []byte(text + " ")}
		if _, err := unpack(packRAR5([]Entry{good, good}, rarOptions{blake2: sum})); err != nil {
			t.Errorf("a sound archive: %v", err)
		}
		if _, err := unpack(packRAR5([]Entry{good, bad}, rarOptions{blake2: sum})); !errors.Is(err, archive.ErrDamaged) {
			t.Errorf("a changed file: %v", err)
		}
	}
}

func emptyFiles(count int) []Entry {
	entries := make([]Entry, count)
	for i := range entries {
		entries[i].Path = fmt.Sprint(i)
	}
	return entries
}

func TestUnreadableArchivesAreRefusedByCause(t *testing.T) {
	const winRARDefault, fourGB, zipEncryptedFlag = 8, 15, 1
	cases := map[string]struct {
		archive []byte
		want    error
	}{
		"ZIP with a password":       {packZIP(t, threeEntries, zipEncryptedFlag), archive.ErrPassword},
		"RAR 4 with a password":     {packRAR4(threeEntries, rarOptions{encrypted: true}), archive.ErrPassword},
		"RAR 5 with hidden names":   {packRAR5(threeEntries, rarOptions{encrypted: true}), archive.ErrPassword},
		"first of several volumes":  {packRAR4(threeEntries, rarOptions{split: true}), archive.ErrVolumes},
		"default dictionary":        {packRAR5(threeEntries, rarOptions{solid: true, dictionary: winRARDefault}), nil},
		"huge dictionary, unused":   {packRAR5(threeEntries, rarOptions{dictionary: fourGB}), nil},
		"huge dictionary and solid": {packRAR5(threeEntries, rarOptions{solid: true, dictionary: fourGB}), archive.ErrDictionary},
		"huge declared size":        {packRAR5(threeEntries, rarOptions{declared: 1 << 40}), errTooLarge},
		"unpacks to the limit":      {packZIP(t, []Entry{{Path: "a", Data: make([]byte, MaxBytes-1)}, {Path: "b", Data: []byte("x")}}, 0), nil},
		"unpacks past the limit":    {packZIP(t, []Entry{{Path: "a", Data: make([]byte, MaxBytes)}, {Path: "b", Data: []byte("x")}}, 0), errTooLarge},
		"packed past the limit":     {make([]byte, MaxBytes+1), errTooLarge},
		"entries at the limit":      {packZIP(t, emptyFiles(MaxEntries), 0), nil},
		"entries past the limit":    {packZIP(t, emptyFiles(MaxEntries+1), 0), errTooMany},
		"7-Zip":                     {[]byte("7z\xbc\xaf\x27\x1c"), errNotArchive},
		"empty":                     {nil, archive.ErrDamaged},
	}
	for name, c := range cases {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := unpack(c.archive)
		runtime.ReadMemStats(&after)
		if !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 2*archive.MaxDictionary {
			t.Errorf("%s allocated %d MB", name, allocated>>20)
		}
	}
}

func TestFoldersHaveTheSameLimits(t *testing.T) {
	crowded := fstest.MapFS{}
	for _, entry := range emptyFiles(MaxEntries + 1) {
		crowded[entry.Path] = &fstest.MapFile{}
	}
	if _, err := readFolder(crowded); !errors.Is(err, errTooMany) {
		t.Errorf("a crowded folder: %v", err)
	}
	if _, err := readFolder(fstest.MapFS{"film.mp4": {Data: make([]byte, MaxBytes+1)}}); !errors.Is(err, errTooLarge) {
		t.Errorf("a large folder: %v", err)
	}
}
