package host

import (
	"bufio"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"botarena/bots/roster"
	"botarena/engine/record"
	"botarena/internal/contest"
)

// playedWithOwnCode is a rematch as the workbench plays it, under the names of the match that it should repeat.
func (c held) playedWithOwnCode(rematch Rematch, original string) string {
	for i, file := range rematch.Files {
		pick := &rematch.Matchup.Sides[rematch.Side][i]
		*pick = roster.Pick{Name: file.Name, Source: new(string(file.Source)), Stats: pick.Stats}
	}
	names := must(record.Decode([]byte(original))).Replay.Story().Sides
	shown := [2]record.Presentation{{Name: names[0]}, {Name: names[1]}}
	return string(must(must(c.host.Service.Play(rematch.Matchup)).Presented(shown)).Encode())
}

func TestAnEntrantPlaysItsMatchAgainWithoutTheOpponentsCode(t *testing.T) {
	h := openHall(t)
	league, a, _ := lesson(h)
	day, north, south := matchDay(h)
	day.pickAndCall(north, south)
	day.begin()
	day.is(404, south.Key, "GET /me/fights/0", nil)
	day.console("do", `{"shown":true}`)
	day.is(200, "", "GET /fights", nil, `"game":1,"winner":"`+north.ID+`"`)
	league.is(404, a.Key, "GET /me/fights/0", nil)
	league.is(404, a.Key, "GET /me/matches/2?number=2", nil)

	for _, tried := range []struct {
		in                       held
		key, route, public, mark string
	}{
		{league, a.Key, "GET /me/matches/2", "GET /matches/1/2", "secret-a"},
		{league, a.Key, "GET /me/matches/2?number=1", "GET /matches/1/2?number=1", "secret-a"},
		{day, north.Key, "GET /me/fights/0", "GET /fights/0", "class North"},
		{day, south.Key, "GET /me/fights/0", "GET /fights/0", "class South"},
	} {
		rematch, original := parsed[Rematch](tried.in.is(200, tried.key, tried.route, nil)), tried.in.is(200, "", tried.public, nil)
		for _, file := range rematch.Files {
			if !strings.Contains(string(file.Source), tried.mark) {
				t.Errorf("%s gives another's code: %s", tried.route, file.Source)
			}
		}
		if again := tried.in.playedWithOwnCode(rematch, original); again != original {
			t.Errorf("%s:\n%s\nbecame\n%s", tried.route, original, again)
		}
	}
}

func TestASchoolWatchesItsFightWithItsOwnPrintedLines(t *testing.T) {
	c, north, south := matchDay(openHall(t))
	c.pickAndCall(north, south)
	c.begin()
	c.console("do", `{"shown":true}`)
	shown := c.is(200, "", "GET /fights/0", nil)
	for key, want := range map[string][2]bool{"": {}, north.Key: {true, false}, south.Key: {false, true}, c.key: {true, true}} {
		for _, route := range []string{"GET /fights/0", "GET /matches/2/1"} {
			got := c.is(200, key, route, nil)
			if has := [2]bool{strings.Contains(got, "secret-a"), strings.Contains(got, "secret-b")}; has != want {
				t.Errorf("%s has the lines of %v, not %v", route, has, want)
			}
			if again := must(public(record.Decode([]byte(got)))).Encode(); string(again) != shown {
				t.Errorf("%s is another fight:\n%s\nand not\n%s", route, again, shown)
			}
		}
	}
}

func TestASenderThatWritesBeforeItReadsHearsWhyItsUploadWasRefused(t *testing.T) {
	c := openHall(t).create("rocket", contest.League)
	request := c.request(c.join("Pupil A").Key, c.line("PUT /entry?name=big.zip"), make([]byte, MaxEntryBytes+1))
	connection := must(net.Dial("tcp", request.URL.Host))
	defer func() { _ = connection.Close() }()
	if err := request.Write(connection); err != nil {
		t.Fatal(err)
	}
	if status := must(bufio.NewReader(connection).ReadString('\n')); !strings.Contains(status, "413") {
		t.Errorf("got %s", status)
	}
}

func TestATournamentThatHasStartedInvitesNobody(t *testing.T) {
	c, _, _ := matchDay(openHall(t))
	c.step("joining", `{"open":true}`)
	c.is(200, "", "GET ", nil, `"joining":false`)
	c.is(409, "", "POST /entrants", Joining{Name: "West"}, `"closed"`, "has started")
}

func TestAnotherSchoolsPackageIsAProblemOfTheHandIn(t *testing.T) {
	c, _, south := matchDay(openHall(t))
	c.is(422, south.Key, "PUT /entry?name=SOUTH.zip", squad("North", "HEAL", ""), `"problems":[{"file":"SOUTH.zip"`, "package of")
}

func TestAMistypedCodeLeadsToThePageThatSaysSo(t *testing.T) {
	h := openHall(t)
	for path, want := range map[string]string{"/c3d4fo": "/#/contest?code=C3D4FO", "/C3D4F/": "/#/contest?code=C3D4F", "/": "", "/sw.js": ""} {
		answer := httptest.NewRecorder()
		h.host.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, path, nil))
		if got := answer.Header().Get("Location"); got != want {
			t.Errorf("%s leads to %q, not %q", path, got, want)
		}
	}
}

func TestAPhoneThatHasTheStateIsNotSentItAgain(t *testing.T) {
	c := openHall(t).create("rocket", contest.League)
	unless := "GET ?unless=" + parsed[State](c.is(200, "", "GET ", nil)).Stamp
	if got := c.is(200, "", unless, nil); got != "null" {
		t.Errorf("got %s", got)
	}
	c.step("retitle", `{"title":"9C"}`)
	c.is(200, "", unless, nil, `"title":"9C"`)
}

func TestAnEntrantIsToldWhenHandingInHasClosed(t *testing.T) {
	c := openHall(t).create("rocket", contest.League)
	a := c.join("Pupil A")
	c.is(200, a.Key, "GET /me", nil, `"canHandIn":true`)
	c.step("deadline", `{"at":"2026-03-04T11:59:00Z"}`)
	c.is(200, a.Key, "GET /me", nil, `"canHandIn":false`)
}

func TestTheHostAnswersOnlyAPhonesQuestions(t *testing.T) {
	h := openHall(t)
	h.expect(200, "", "POST /api/questions/digiwar.budget", `{"stats":"400,1,0,0,0,0,0","rules":"standard"}`, `"keyed":[400,1,`)
	h.expect(400, "", "POST /api/questions/digiwar.budget", `{"stats":"many","rules":"standard"}`)
	h.expect(404, "", "POST /api/questions/match.play", "{}")
}
