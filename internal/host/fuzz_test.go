package host

import (
	"bytes"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// FuzzRequests sends any body to any route that takes one. The host may refuse, but not fail.
func FuzzRequests(f *testing.F) {
	routes := slices.DeleteFunc(Routes(), func(r Route) bool { return !strings.HasPrefix(r.Pattern, "P") })
	for route := range routes {
		for _, body := range []string{
			`null`, `{"name":"Pupil C","key":"a-key-that-a-device-made"}`, `{"fight":"game 1 fight 2","side":1}`,
			`{"do":"rename","with":{"entrant":"1","name":"N"}}`, `{"fixture":0,"picks":[{"fight":2,"pick":[{"digimon":9},{"digimon":-1}]}]}`,
			`{"title":"T","game":"rocket","format":"league","duels":1}`, `{"record":"{}","cut":"paced","clock":{"speed":1}}`,
		} {
			f.Add(uint8(route), route%2 == 0, "1", []byte(body))
		}
	}
	config := configFor(sampleFolder(f))
	var minutes atomic.Int64 // each look at the clock moves it on, so that no rate limit answers for the route
	config.Service.Now = func() time.Time { return noon.Add(time.Duration(minutes.Add(1)) * time.Minute) }
	h := must(Open(config))
	f.Cleanup(func() { must(none{}, h.Close()) })

	f.Fuzz(func(t *testing.T, route uint8, inLeague bool, id string, body []byte) {
		served, code, key := routes[int(route)%len(routes)], sampleDay, sampleSchool
		if inLeague {
			code, key = sampleLeague, samplePupil
		}
		switch served.access {
		case organiser:
			key = h.OrganiserKey
		case spectator:
			key = sampleSpectator
		default:
		}
		line := strings.NewReplacer("{code}", code, "{id}", url.PathEscape(id), "{method}", "event.do").Replace(served.Pattern)
		method, path, _ := strings.Cut(line, " ")
		request := httptest.NewRequestWithContext(t.Context(), method, path+"?name=MyBot.java", bytes.NewReader(body))
		request.Header.Set("Authorization", "Bearer "+key)
		answer := httptest.NewRecorder()
		if h.ServeHTTP(answer, request); answer.Code >= 500 {
			t.Errorf("%s: %d %s", line, answer.Code, answer.Body)
		}
	})
}
