package publish

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"botarena/engine/record"
	"botarena/internal/contest"
	"botarena/internal/game/games"
)

func open(t *testing.T, path string) *contest.Contest {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	c, err := contest.Decode(games.All(), data)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

const sampleLeague = "../contest/testdata/contest-v1.json"

var leadsTo = regexp.MustCompile(`href="(entrant-\d+\.html)"|#match=([\d-]+)`)

// written is all of a site's files by path. Every link in it has to lead somewhere, and every record to open.
func written(t *testing.T, c *contest.Contest, naming Naming) (*Site, map[string]string) {
	t.Helper()
	site, err := New(c, naming)
	if err != nil {
		t.Fatal(err)
	}
	files, err := site.Pages()
	for i := 0; i < site.Matches() && err == nil; i++ {
		var file File
		if file, err = site.Match(contest.NewRunner(games.All()), i); err == nil {
			_, err = record.Decode([]byte(file.Text))
		}
		files = append(files, file)
	}
	if err != nil {
		t.Fatal(err)
	}
	texts := map[string]string{}
	for _, file := range files {
		texts[file.Path] = file.Text
	}
	for path, text := range texts {
		for _, link := range leadsTo.FindAllStringSubmatch(text, -1) {
			if texts[link[1]] == "" && texts["matches/"+link[2]+".json"] == "" {
				t.Errorf("%s has %s, which leads nowhere", path, link[0])
			}
		}
	}
	return site, texts
}

func TestALeaguesSiteHoldsNothingPrivate(t *testing.T) {
	c := open(t, sampleLeague)
	if _, err := c.Do(time.Time{}, &contest.Rename{Entrant: "1", Name: "<b>Ada</b> Lovelace"}); err != nil {
		t.Fatal(err)
	}
	for naming, shown := range map[Naming]string{Names: "&lt;b&gt;Ada&lt;/b&gt; Lovelace", Initials: ">É. C.<", Aliases: "Sat out: "} {
		site, files := written(t, c, naming)
		if site.Matches() != 3 || !strings.Contains(files["index.html"], shown) || !strings.Contains(files["index.html"], Mark) {
			t.Errorf("%s: %d matches, and want %q in\n%s", naming, site.Matches(), shown, files["index.html"])
		}
		private := []string{"secret", "Rude", "MyBot", "by zero", "curSlot"}
		if naming != Names {
			private = append(private, "Pupil", "Lovelace", "Élève")
		}
		for path, text := range files {
			for _, word := range private {
				if strings.Contains(text, word) || strings.HasSuffix(path, ".html") && strings.Contains(text, "<b>") {
					t.Errorf("%s: %s gives away %q, or has a name as markup", naming, path, word)
				}
			}
		}
	}
}

func TestAnAliasOutlastsARenameAndTheFinal(t *testing.T) {
	c := open(t, sampleLeague)
	week1, err := contest.Resume(games.All(), c.Lines()[:3])
	if err != nil {
		t.Fatal(err)
	}
	early, _ := written(t, week1, Aliases)
	late, _ := written(t, c, Aliases)
	if fmt.Sprint(late.Key[3].Name, late.Key[3].Shown) != fmt.Sprint("Élève C", early.Key[2].Shown) || early.Key[0] != late.Key[0] {
		t.Errorf("%v became %v", early.Key, late.Key)
	}
	unplayed, _ := contest.Resume(games.All(), c.Lines()[:2])
	if _, err := New(unplayed, Names); err == nil {
		t.Error("half a table was published")
	}
}

func TestAReleasedEventsFileIsPublished(t *testing.T) {
	c := open(t, "../../engine/event/testdata/event-v1.json")
	site, files := written(t, c, Aliases)
	if site.Matches() == 0 || site.Matches() != len(c.ShownFights()) {
		t.Errorf("%d of %d fights", site.Matches(), len(c.ShownFights()))
	}
	for path, text := range files {
		for _, school := range site.Key {
			if strings.Contains(strings.ToLower(text), strings.ToLower(school.Name)) {
				t.Errorf("%s names %s", path, school.Name)
			}
		}
	}
}

func TestAWithdrawnSchoolIsMarkedAndHasNoMedal(t *testing.T) {
	_, files := written(t, open(t, "../../engine/event/testdata/event-v1.json"), Names)
	rows := regexp.MustCompile(`<tr>.*>withdrawn<`).FindAllString(files["index.html"], -1)
	if len(rows) != 2 || strings.Contains(rows[0]+rows[1], "place-") {
		t.Errorf("the withdrawn are %q in %s", rows, files["index.html"])
	}
}

func TestInitials(t *testing.T) {
	for name, want := range map[string]string{"ada o'neil-smith (2)": "A. O. S.", "王小明": "王.", "lovelaceada": "L.", "42": "?"} {
		if got := initials(name); got != want {
			t.Errorf("%s is %q, not %q", name, got, want)
		}
	}
}
