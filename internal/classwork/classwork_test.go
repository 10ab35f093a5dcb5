package classwork

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"botarena/engine/sharedtest"
	"botarena/internal/archive"
)

const bot = "class MyBot extends Bot {}"

// packed makes a ZIP of names and contents, in turn.
func packed(t testing.TB, files ...string) string {
	t.Helper()
	var data bytes.Buffer
	writer := zip.NewWriter(&data)
	for i := 0; i < len(files); i += 2 {
		file, err := writer.Create(files[i])
		if err == nil {
			_, err = file.Write([]byte(files[i+1]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func file(name, data string) Item { return Item{Name: name, Data: []byte(data)} }

func folder(name string, paths ...string) Item {
	item := Item{Name: name}
	for _, path := range paths {
		item.Files = append(item.Files, archive.File{Path: path, Data: []byte(bot)})
	}
	return item
}

// summary is a line a person: name, ID, and what they handed in.
func summary(download Download) (lines []string) {
	for _, work := range download.Works {
		words := []string{work.Name + ":", work.ID}
		if work.Late {
			words = append(words, "late")
		}
		for _, source := range work.Sources {
			words = append(words, source.Name)
		}
		for _, unread := range work.Unread {
			words = append(words, "unread", unread.Name)
		}
		lines = append(lines, strings.Join(strings.Fields(strings.Join(words, " ")), " "))
	}
	return lines
}

func TestWhoseWorkIsWhose(t *testing.T) {
	project := packed(t, "Rockets/src/MyBot.java", bot, "Rockets/bin/MyBot.class", "", "Rockets/.project", "")
	for name, c := range map[string]struct {
		items []Item
		want  []string
	}{
		"Moodle, with a typed answer and a project": {
			[]Item{file("all.zip", packed(t, "Pupil A_1_assignsubmission_file/p.zip", project, "Pupil A_1_assignsubmission_onlinetext/onlinetext.html", "",
				"Pupil B_2_assignsubmission_onlinetext/onlinetext.html", ""))},
			[]string{"Pupil A: moodle 1 MyBot.java", "Pupil B: moodle 2"},
		},
		"Moodle's namesakes, teams and older folders": {
			[]Item{folder("all", "李 明_10_assignsubmission_file_/A.java", "李 明_9_assignsubmission_file_My_Bot.java", "Default team_assignsubmission_file/C.java")},
			[]string{"Default team: moodle Default team C.java", "李 明: moodle 9 My_Bot.java", "李 明: moodle 10 A.java"},
		},
		"Canvas": {
			[]Item{file("submissions.zip", packed(t, "pupila_1_50_My_2_Bot.java", bot, "pupila_1_51_Aim.java", "", "pupilé_LATE_2_52_p.zip", project,
				"pupilc_3_link.html", "", "LATE_anon_a1B2c_53_MyBot.java", bot))},
			[]string{"anon_a1B2c: canvas anon_a1B2c late MyBot.java", "pupila: canvas 1 My_2_Bot.java Aim.java", "pupilc: canvas 3", "pupilé: canvas 2 late MyBot.java"},
		},
		"Canvas, unpacked and dragged in": {
			[]Item{file("pupila_1_50_MyBot.java", bot), file("pupilb_2_51_p.zip", project)},
			[]string{"pupila: canvas 1 MyBot.java", "pupilb: canvas 2 MyBot.java"},
		},
		"a drive, under two folders": {
			[]Item{folder("Drive", "9B/week 1/Pupil A/src/MyBot.java", "9B/week 1/Pupil B.java", "9B/week 1/Pupil C/notes.docx", "9B/week 1/task.pdf", "9B/marks/x.csv")},
			[]string{"Pupil A: MyBot.java", "Pupil B: Pupil B.java", "Pupil C:"},
		},
		"a download that was packed again": {
			[]Item{file("again.ZIP", packed(t, "all.zip", packed(t, "Pupil A.zip", project, "Pupil B.zip", project)))},
			[]string{"Pupil A: MyBot.java", "Pupil B: MyBot.java"},
		},
		"one project": {
			[]Item{folder("Pupil A", "src/MyBot.java", "test/Try.java")},
			[]string{"Pupil A: MyBot.java Try.java"},
		},
		"several people, one with two versions": {
			[]Item{folder("Pupil A", "old/MyBot.java", "new/MyBot.java"), file("Pupil B.zip", project), file("a/MyBot.java", bot), file("b/MyBot.java", bot)},
			[]string{"a: MyBot.java", "b: MyBot.java", "Pupil A: MyBot.java MyBot.java", "Pupil B: MyBot.java"},
		},
		"a class and a latecomer": {
			[]Item{folder("class", "A/MyBot.java", "B/MyBot.java", "C/MyBot.java"), file("D.java", bot)},
			[]string{"A: MyBot.java", "B: MyBot.java", "C: MyBot.java", "D: D.java"},
		},
		"someone known, with two files": {
			[]Item{folder("Known", "One.java", "Two.java")},
			[]string{"Known: One.java Two.java"},
		},
		"own archives that cannot be read": {
			[]Item{file("all.zip", packed(t, "A.zip", project, "B.zip", project[:40], "C.zip", packed(t, "1.zip", packed(t, "2.zip", project)),
				"D.zip", packed(t, "Big.java", strings.Repeat(" ", MaxOwnBytes+1))))},
			[]string{"A: MyBot.java", "B: unread B.zip", "C: unread 2.zip", "D: unread D.zip"},
		},
	} {
		got, err := Read(c.items, func(name string) bool { return name == "Known" })
		if diff := cmp.Diff(c.want, summary(got)); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestADownloadIsRefusedByCause(t *testing.T) {
	nested := packed(t, "A.java", bot)
	for i := range MaxArchiveDepth {
		nested = packed(t, fmt.Sprintf("%d.zip", i), nested)
	}
	for name, c := range map[string]struct {
		item Item
		want error
	}{
		"cut short":    {file("all.zip", packed(t, "A.java", bot)[:60]), archive.ErrDamaged},
		"another kind": {file("all.zip", "7z"), archive.ErrNotArchive},
		"nested":       {file("all.zip", nested), errNested},
		"deep folders": {folder("all", strings.Repeat("a/", 100)+"A.java"), errDeep},
		"too large":    {Item{Name: "all", Files: []archive.File{{Path: "A.zip", Size: MaxBytes + 1}}}, errTooLarge},
	} {
		if _, err := Read([]Item{c.item}, nil); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	if _, err := Read([]Item{folder("all", "A/notes.docx")}, nil); err == nil {
		t.Error("a download with no Java was taken")
	}
}

func TestTheSampleClasses(t *testing.T) {
	for name, want := range map[string]string{
		"moodle.zip": "Pupil B: moodle 4101 MyBot.java", "moodle-flat.zip": "Pupil B: moodle 4101 MyBot.java",
		"canvas.zip": "pupilb: canvas 101 late MyBot.java", "folders.zip": "Pupil B: MyBot.java",
	} {
		data, err := os.ReadFile(sharedtest.Path(t, "classes/"+name))
		if err != nil {
			t.Fatal(err)
		}
		got, err := Read([]Item{{Name: name, Data: data}}, nil)
		if lines := summary(got); err != nil || len(lines) < 5 || lines[1] != want {
			t.Errorf("%s: %v, %q", name, err, lines)
		}
	}
}

func TestJustUnderAndOverTheLimits(t *testing.T) {
	nested := func(depth int) Item {
		data := packed(t, "A.java", bot)
		for range depth - 1 {
			data = packed(t, "A.zip", data)
		}
		return file("all.zip", data)
	}
	for _, c := range []struct {
		limit int
		item  func(int) Item
		want  error
	}{
		{MaxArchiveDepth, nested, errNested},
		{maxFolderDepth, func(n int) Item { return folder("all", strings.Repeat("a/", n)+"A.java") }, errDeep},
		{MaxEntries, func(n int) Item { return folder("all", append(slices.Repeat([]string{"A/x.txt"}, n-1), "A/A.java")...) }, errTooMany},
		{MaxBytes, func(n int) Item { return Item{Name: "all", Files: []archive.File{{Path: "A.java", Size: int64(n)}}} }, errTooLarge},
		{MaxBytes, func(n int) Item { return Item{Name: "A.java", Size: int64(n)} }, errTooLarge},
	} {
		_, under := Read([]Item{c.item(c.limit)}, nil)
		if _, over := Read([]Item{c.item(c.limit + 1)}, nil); under != nil || !errors.Is(over, c.want) {
			t.Errorf("at %d: %v; over it: %v", c.limit, under, over)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(packed(f, "A_1_assignsubmission_file/A.zip", packed(f, "src/A.java", bot), "b_LATE_2_3_B.java", bot)), "A/A.java\nB/src/B.java\nc_1_2_C.java")
	f.Fuzz(func(t *testing.T, data []byte, paths string) {
		for _, item := range []Item{{Name: "all.zip", Data: data}, folder("all", strings.Split(paths, "\n")...)} {
			found, _ := Read([]Item{item}, nil)
			for _, work := range found.Works {
				if work.Name == "" {
					t.Errorf("nobody's work: %+v", work)
				}
			}
		}
	})
}
