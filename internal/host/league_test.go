package host

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/tmaxmax/go-sse"

	"botarena/engine/record"
	"botarena/internal/contest"
)

func TestJoiningIsSafeToRepeat(t *testing.T) {
	c := openHall(t).create("rocket", contest.League)
	if !regexp.MustCompile(`^[` + codeLetters + `]{6}$`).MatchString(c.code) {
		t.Errorf("the code is %q", c.code)
	}
	const key = "made-by-the-device-0123456789"
	first := c.is(201, "", "POST /entrants", Joining{"Pupil A", key}, key)
	c.is(409, "", "POST /entrants", Joining{Name: "PUPIL  a"}, `"name-taken"`)
	c.is(409, "", "POST /entrants", Joining{"Pupil B", key}, `"key-taken"`)
	c.is(400, "", "POST /entrants", Joining{"Pupil B", "short"})
	c.is(400, "", "POST /entrants", Joining{Name: " "})
	c.step("joining", `{"open":false}`)
	c.is(409, "", "POST /entrants", Joining{Name: "Pupil B"}, `"closed"`)
	c.is(201, "", "POST /entrants", Joining{"Pupil A", key}, first)
	c.expect(404, "", "GET /api/contests/AAAAAA/standings", nil, `"not-found"`)

	again := parsed[Issued](c.is(200, c.key, "POST /entrants/1/key", nil))
	if link := again.Invitations[0]; !strings.HasSuffix(link.Address, "/#/contest?code="+link.Code+"&key="+again.Key) {
		t.Errorf("the new link is %s", link.Address)
	}
	c.restart()
	c.is(401, key, "GET /me", nil)
	c.is(200, again.Key, "GET /me", nil, "Pupil A")
}

func TestOneRequestMakesOneContest(t *testing.T) {
	h := openHall(t)
	form := Form{Title: "9B", Game: "digiwar", Format: contest.Tournament}
	made := h.expect(201, h.key, "POST /api/contests?request=7", form)
	h.expect(201, h.key, "POST /api/contests?request=7", form, made)
	c := held{h, parsed[Listed](made).Code}
	c.is(409, "", "POST /entrants", Joining{Name: "North"}, `"closed"`)
	c.is(200, h.key, "DELETE ", nil)
	h.restart()
	h.expect(200, h.key, "GET /api/contests", nil, "[]")
}

func TestAHandInGetsAReceiptOrItsProblems(t *testing.T) {
	c, a, _ := lesson(openHall(t))
	second := bot(2, "second")
	receipt := fmt.Sprintf(`{"version":2,"fingerprint":"%x"`, sha256.Sum256([]byte(second)))
	c.is(200, a.Key, putBot, second, receipt)
	c.is(200, a.Key, putBot, second, receipt)
	c.is(422, a.Key, putBot, strings.Replace(second, "int shots;", "int shots", 1), `"problems":[{"file":"MyBot.java","line":3,`)
	c.is(400, a.Key, "PUT /entry", second, "?name=")
	if counting := c.is(200, a.Key, "GET /entrants/1/entry", nil); counting != second {
		t.Errorf("the entry that counts is %s", counting)
	}
	c.is(200, a.Key, "GET /entrants/1/entry?number=1", nil, "secret-a")

	padded := second + "//" + strings.Repeat("x", contest.MaxSourceBytes-len(second)-2)
	c.is(200, a.Key, putBot, padded, `"version":3`)
	c.is(413, a.Key, putBot, padded+"x")
	c.is(422, a.Key, "PUT /entry?name=a.zip", make([]byte, MaxEntryBytes))
	c.is(413, a.Key, "PUT /entry?name=a.zip", make([]byte, MaxEntryBytes+1))

	c.step("deadline", `{"at":"2026-03-04T12:01:00Z"}`)
	c.passed.Store(int64(time.Minute))
	c.is(200, a.Key, putBot, second, `"version":4`)
	c.passed.Add(1)
	c.is(409, a.Key, putBot, bot(1, "late"), `"closed"`)
}

func TestAMatchHasOnlyItsAskersPrintedLines(t *testing.T) {
	c, a, _ := lesson(openHall(t))
	if table := c.settled().Table; table[0].Name != "Pupil A" || table[0].Mean != 6 || table[1].Place != 2 {
		t.Errorf("the table is %+v", table)
	}
	for key, want := range map[string]string{"": "Pupil A Pupil B 0 0", a.Key: "Pupil A Pupil B 1 0", c.key: "Pupil A Pupil B 1 1"} {
		played := must(record.Decode([]byte(c.is(200, key, "GET /matches/1/2", nil))))
		names := played.Replay.Story().Sides
		if got := fmt.Sprint(names[0], " ", names[1], " ", len(played.Notes[0]), len(played.Notes[1])); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	c.join("Pupil C")
	c.is(404, "", "GET /matches/1/3", nil)
}

func TestAFrozenTableAnswersAsItDid(t *testing.T) {
	c, _, b := lesson(openHall(t))
	c.step("freeze", `{"frozen":true}`)
	public := func() (all string) {
		for _, route := range []string{"GET ", "GET /standings", "GET /matches/1/2", "GET /entrants/2/report"} {
			all += c.is(200, "", route, nil)
		}
		return all
	}
	before := public()
	c.is(200, b.Key, putBot, bot(3, "better"))
	c.step("rename", `{"entrant":"1","name":"Pupil Z"}`)
	c.settled()
	if c.restart(); public() != before {
		t.Errorf("it was\n%s\nand is\n%s", before, public())
	}
	c.step("freeze", `{"frozen":false}`)
	c.is(200, "", "GET /standings", nil, `"name":"Pupil Z","place":1,"mean":3`)
}

func TestAListenerHearsTheWholeStateAndEachChange(t *testing.T) {
	c := openHall(t).create("rocket", contest.League)
	response := must(http.DefaultClient.Do(c.request("", c.line("GET /live"), nil)))
	defer func() { _ = response.Body.Close() }()
	var titles []string
	for heard := range sse.Read(response.Body, nil) {
		if titles = append(titles, parsed[State](heard.Data).Title); len(titles) == 1 {
			c.step("retitle", `{"title":"Finals"}`)
		} else {
			c.is(200, c.key, "DELETE ", nil)
		}
	}
	if strings.Join(titles, " ") != "9B Finals" {
		t.Errorf("it heard %q", titles)
	}
}

func TestAnExportHoldsNoKeyAndComesBackWhole(t *testing.T) {
	c, a, _ := lesson(openHall(t))
	exported := c.is(200, c.key, "GET /export", nil)
	if strings.Contains(exported, a.Key) || strings.Contains(exported, hashOf(a.Key)) {
		t.Error("the export has a key")
	}
	copied := held{c.hall, parsed[Listed](c.expect(201, c.key, "POST /api/contests/import", exported)).Code}
	copied.is(200, "", "GET /standings", nil, c.is(200, "", "GET /standings", nil))
	c.expect(400, c.key, "POST /api/contests/import", exported[:len(exported)/2], "cut short")
}
