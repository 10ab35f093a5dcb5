package host

import (
	"fmt"
	"strings"
	"testing"

	"botarena/internal/contest"
)

func TestEveryRouteAgainstEveryAudience(t *testing.T) {
	h := openHall(t)
	league, a, b := lesson(h)
	day, north, south := matchDay(h)
	day.pickAndCall(north, south)
	day.is(200, h.key, "PUT /air", day.begin())
	day.console("do", `{"shown":true}`)
	removed := league.join("Gone")
	league.step("remove", `{"entrant":"`+removed.ID+`"}`)
	const fan = "a-spectator-key-0123456789"
	day.is(201, "", "POST /spectators", Seat{fan})
	due := parsed[State](day.is(200, "", "GET ", nil)).Predictions.Fight

	const public, keyed = "200 200 200 200 200 200 200 200", "401 401 401 403 403 "
	const organisers = keyed + "403 403 "
	cases := map[string]struct {
		in   held
		body any
		// nobody, a made-up key, a removed entrant, another contest's entrant, a spectator, another entrant, entrant 1, the organiser
		want string
	}{
		"GET /api/hello":                 {league, nil, public},
		"POST /api/questions/{question}": {league, "null", public},
		"GET C":                          {league, nil, public},
		"GET C/live":                     {league, nil, public},
		"GET C/standings":                {league, nil, public},
		"GET C/entrants/{id}/report":     {league, nil, public},
		"GET C/matches/{id}/{other}":     {league, nil, public},
		"GET C/fights":                   {day, nil, public},
		"GET C/fights/{result}":          {day, nil, public},
		"GET C/air":                      {day, nil, public},
		"GET C/air/record":               {day, nil, public},
		"POST C/entrants":                {league, Joining{"Pupil C", "a-key-that-a-device-made"}, "201 201 201 201 201 201 201 201"},
		"POST C/spectators":              {day, Seat{fan}, "201 201 201 201 201 201 201 201"},
		"GET C/prediction":               {day, nil, "401 401 401 403 200 403 403 403"},
		"PUT C/prediction":               {day, Prediction{due, 0}, "401 401 401 403 200 403 403 403"},
		"GET C/me":                       {league, nil, keyed + "200 200 403"},
		"GET C/me/matches/{other}":       {league, nil, keyed + "404 200 403"},
		"GET C/me/fights/{result}":       {day, nil, keyed + "200 200 403"},
		"PUT C/entry":                    {league, "class {", keyed + "422 422 403"},
		"PUT C/picks":                    {day, `{"picks":[{"fight":2}]}`, keyed + "200 200 403"},
		"GET C/picks/auto":               {day, nil, keyed + "200 200 403"},
		"GET C/entrants/{id}/entry":      {league, nil, keyed + "403 200 200"},
		"GET /api/network":               {league, nil, organisers + "200"},
		"GET /api/contests":              {league, nil, organisers + "200"},
		"POST /api/contests":             {league, Form{Title: "T", Game: "rocket", Format: contest.League}, organisers + "201"},
		"POST /api/contests/import":      {league, league.is(200, h.key, "GET /export", nil), organisers + "201"},
		"DELETE C":                       {h.create("rocket", contest.League), nil, organisers + "200"},
		"GET C/export":                   {day, nil, organisers + "200"},
		"GET C/view":                     {league, nil, organisers + "200"},
		"GET C/invitations":              {league, nil, organisers + "200"},
		"GET C/changes":                  {league, nil, organisers + "200"},
		"GET C/steps":                    {league, nil, organisers + "200"},
		"POST C/steps":                   {league, `{"do":"retitle","with":{"title":"9C"}}`, organisers + "200"},
		"POST C/entrants/{id}/key":       {h.create("rocket", contest.League), nil, organisers + "404"},
		"POST C/event/{method}":          {day, "null", organisers + "200"},
		"PUT C/air":                      {league, Airing{}, organisers + "200"},
	}
	for _, served := range Routes() {
		tried, listed := cases[strings.Replace(served.Pattern, "/api/contests/{code}", "C", 1)]
		if !listed {
			t.Fatalf("%s is missing from the table", served.Pattern)
		}
		keys := []string{"", "a-key-that-nobody-was-given", removed.Key, north.Key, fan, b.Key, a.Key, h.key}
		if tried.in == day {
			keys[3], keys[5], keys[6] = a.Key, south.Key, north.Key
		}
		line := strings.NewReplacer("{code}", strings.ToLower(tried.in.code), "{id}", "1", "{other}", "2", "{result}", "0", "{method}", "event.view", "{question}", "catalog").Replace(served.Pattern)
		var statuses []string
		for i, key := range keys {
			got := h.ask(key, line+"?name=MyBot.java", tried.body)
			statuses = append(statuses, fmt.Sprint(got.status))
			if mine := map[int]string{5: "secret-b", 6: "secret-a"}[i]; key != h.key && strings.Count(got.body, "secret") > strings.Count(got.body, mine)*min(1, len(mine)) {
				t.Errorf("%s tells audience %d a secret: %.300s", served.Pattern, i, got.body)
			}
		}
		if got := strings.Join(statuses, " "); got != tried.want {
			t.Errorf("%s answers %s, not %s", served.Pattern, got, tried.want)
		}
	}
}

func TestAPageFromElsewhereCanDoNothing(t *testing.T) {
	h := openHall(t)
	for header, value := range map[string]string{"Origin": "http://elsewhere.example", "Sec-Fetch-Site": "cross-site"} {
		request := h.request(h.key, "POST /api/contests", Form{Title: "T", Game: "rocket", Format: contest.League})
		request.Header.Set(header, value)
		if got := send(request); got.status != 403 {
			t.Errorf("with %s: %+v", header, got)
		}
	}
	// A browser sends no key across origins without leave, and none is given.
	h.expect(404, "", "OPTIONS /api/contests", nil)
	h.expect(200, h.key, "GET /api/contests", nil, "[]")
}
