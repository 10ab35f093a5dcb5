package contest

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"botarena/engine/event"
	"botarena/internal/game/games"
)

func squad(t *testing.T, school string, endings ...string) []byte {
	entry := Entry{}
	for i := range 10 {
		name := fmt.Sprintf("Mon%d", i)
		source := fmt.Sprintf("package ph.softartifact.digiwars.data.model.%s;\nimport ph.softartifact.digiwars.data.model.*;\n", school) +
			strings.ReplaceAll(example(t, "digiwar/Punchmon")[strings.Index(example(t, "digiwar/Punchmon"), "public class"):], "Punchmon", name)
		entry.Files = append(entry.Files, File{Name: name + ".java", Source: []byte(source + strings.Join(endings, ""))})
	}
	_, data, err := entry.asFile()
	return must(data, err)(t)
}

func TestATournamentsEntrantsAreItsSchools(t *testing.T) {
	c := open(t, "digiwar", Tournament)
	c.refuses(Closed, &Join{Name: "North"})
	c.do(&Joining{true})
	for _, name := range []string{"Gone", "North", "South"} {
		c.do(&Join{Name: name})
	}
	c.refuses(NameTaken, &Join{Name: "NORTH"})
	c.do(&Remove{"1"})
	for range 2 {
		handIn := &HandIn{Entrant: "3", Entry: c.check("south.zip", squad(t, "south"))}
		if c.do(handIn); handIn.Version != 1 {
			t.Errorf("version %d", handIn.Version)
		}
	}
	must(c.Event().Do(noon, &event.RenameSchool{School: 1, Name: "Southfield"}))(t)
	if adopted := c.Adopt(); len(adopted) != 1 || must(c.School("3"))(t) != 1 || c.View(Audience{Entrant: "3"}).Entrants[0].Name != "Southfield" {
		t.Errorf("%s: %+v", adopted, c.View(Organiser).Entrants)
	}
	if _, data, err := c.SourceOf(Audience{Entrant: "3"}, "3", 0); err != nil || !bytes.Equal(data, squad(t, "south")) {
		t.Errorf("the entry that counts: %v", err)
	}
	if again := must(Resume(games.All(), c.Lines()))(t); asJSON(t, again.View(Organiser)) != asJSON(t, c.View(Organiser)) || !bytes.Equal(again.Encode(), c.Encode()) {
		t.Error("the stored steps lead somewhere else")
	}
}

func TestASubmissionMovedToANewSchoolMakesAnEntrant(t *testing.T) {
	c := open(t, "digiwar", Tournament)
	c.do(&Add{Name: "North"})
	c.do(&HandIn{Entrant: "1", Entry: c.check("south.zip", squad(t, "south"))})
	must(c.Event().Do(noon, &event.Move{}))(t)
	c.Adopt()
	for _, contest := range []*Contest{c.Contest, must(Resume(games.All(), c.Lines()))(t)} {
		if entrants := contest.View(Organiser).Entrants; len(entrants) != 2 || !strings.EqualFold(entrants[1].Name, "south") {
			t.Errorf("%+v", entrants)
		}
	}
}

func TestAnEventsFileIsATournament(t *testing.T) {
	c := must(Decode(games.All(), must(os.ReadFile("../../engine/event/testdata/event-v1.json"))(t)))(t)
	fights := c.ShownFights()
	if len(fights) == 0 || len(c.View(Public).Standings.Table) != len(c.Event().Report().Standings) {
		t.Fatalf("%+v", c.View(Public))
	}
	must(c.FirstFight(fights[0].IDs[1], fights[0].IDs[0]))(t)
	must(Resume(games.All(), c.Lines()))(t)
}

func TestASchoolsSubmissionsAreItsVersions(t *testing.T) {
	c := open(t, "digiwar", Tournament)
	c.do(&Add{Name: "North"})
	school := Audience{Entrant: "1"}
	first, second := squad(t, "north"), squad(t, "north", "// mended")
	handIn := func(archive []byte, want int) {
		t.Helper()
		step := &HandIn{Entrant: "1", Entry: c.check("north.zip", archive)}
		if c.do(step); step.Version != want {
			t.Errorf("version %d, not %d", step.Version, want)
		}
	}
	handIn(first, 1)
	setup := c.Event().Setup()
	setup.OnlineDeadline = "2000-01-01T00:00"
	must(c.DoEvent(noon, &setup))(t)
	must(c.DoEvent(noon, &event.Mark{Delivery: c.Event().Received(0)[0].Delivery, Decision: event.Accepted}))(t)
	handIn(second, 2)
	handIn(second, 2)
	handIn(first, 1)

	own := c.View(school).Entrants[0]
	if own.Version != 1 || len(own.HandIns) != 2 || own.HandIns[1].Version != 2 || !own.HandIns[1].Late {
		t.Errorf("%+v", own)
	}
	for number, want := range [][]byte{first, first, second} {
		if _, data, err := c.SourceOf(school, "1", number); err != nil || !bytes.Equal(data, want) {
			t.Errorf("hand-in %d is another: %v", number, err)
		}
	}
	if _, _, err := c.SourceOf(school, "1", 3); err == nil {
		t.Error("there is a third")
	}
}
