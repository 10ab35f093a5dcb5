package host

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"botarena/internal/contest"
)

func TestLimitsLetASchoolInAndStopAFlood(t *testing.T) {
	c := openHall(t).create("rocket", contest.League)
	var last Pass
	for i := range contest.MaxEntrants {
		last = parsed[Pass](c.is(201, "", "POST /entrants", Joining{Name: fmt.Sprint("Pupil ", i)}))
	}
	c.is(409, "", "POST /entrants", Joining{Name: "One more"}, `"full"`)
	for range handInsByEntrant.burst {
		c.is(422, last.Key, putBot, "class {")
	}
	c.is(429, last.Key, putBot, bot(1, ""), `"busy"`)
	c.passed.Store(int64(handInsByEntrant.every))
	c.is(200, last.Key, putBot, bot(1, ""))
}

func TestRequestsAreLimitedByKeyAndElseByAddress(t *testing.T) {
	c := openHall(t).create("rocket", contest.League)
	pupil := c.join("Pupil A")
	for key, allowed := range map[string]allowance{pupil.Key: requestsByKey, "": requestsByAddress} {
		for range allowed.burst {
			c.is(200, key, "GET /standings", nil)
		}
		c.is(429, key, "GET /standings", nil, `"busy"`)
		c.is(200, c.key, "GET /standings", nil)
		c.passed.Add(int64(allowed.every))
		c.is(200, key, "GET /standings", nil)
		c.is(429, key, "GET /standings", nil)
	}
}

func TestAWholeHallIsSeatedUpToTheLimits(t *testing.T) {
	c := openHall(t).create("digiwar", contest.Tournament)
	seat := func(status, number int) {
		t.Helper()
		c.is(status, "", "POST /spectators", Seat{fmt.Sprint("the-key-of-spectator-number-", number)})
	}
	for number := range maxSpectators {
		if number == joinsByAddress.burst {
			seat(429, number)
			c.passed.Store(int64(time.Minute))
		}
		seat(201, number)
	}
	seat(409, maxSpectators)
	seat(201, 0)
}

func TestTheLastListenerIsLetInAndTheNextCanStillAsk(t *testing.T) {
	c := openHall(t).create("rocket", contest.League)
	c.host.listeners.Store(maxListeners - 1)
	last := must(http.DefaultClient.Do(c.request("", c.line("GET /live"), nil)))
	defer func() { _ = last.Body.Close() }()
	if last.StatusCode != http.StatusOK {
		t.Errorf("the last listener got %s", last.Status)
	}
	c.is(429, "", "GET /live", nil, `"busy"`)
	c.is(200, "", "GET ", nil)
}

func TestABodyIsTakenUpToItsLimit(t *testing.T) {
	c := openHall(t).create("rocket", contest.League)
	for _, tried := range []struct {
		route, json   string
		limit, status int
	}{
		{"POST /entrants", `{"name":"Pupil A"}`, smallBody, 201},
		{"POST /steps", `{"do":"retitle","with":{"title":"Finals"}}`, maxStepBytes, 200},
	} {
		padded := tried.json + strings.Repeat(" ", tried.limit-len(tried.json))
		c.is(413, c.key, tried.route, padded+" ", `"too-large"`)
		c.is(tried.status, c.key, tried.route, padded)
	}
}
