package host

import (
	"fmt"
	"strings"
	"testing"

	"botarena/engine/digiwar"
	"botarena/engine/event"
	"botarena/engine/record"
	"botarena/engine/tournament"
)

// oddStats stand out in any text that gives a pick away.
var oddStats = digiwar.Points{173, 0, 227}

func (c held) pickFor(school Pass) {
	c.Helper()
	desk := parsed[Me](c.is(200, school.Key, "GET /me", nil)).School.Desk
	pick := parsed[tournament.Pick](c.is(200, school.Key, "GET /picks/auto", nil))
	pick[0].Points, pick[1].Points = oddStats, oddStats
	planned := event.Planned{Fight: desk.Fights[0].Number, Pick: &pick}
	for i, choice := range pick {
		planned.Confirmed[i] = desk.Submission.Files[choice.Digimon].SHA256
	}
	c.is(200, school.Key, "PUT /picks", Picks{desk.Fixture, []event.Planned{planned}}, "173,0,227")
}

func (c held) pickAndCall(schools ...Pass) {
	c.Helper()
	for _, school := range schools {
		c.pickFor(school)
	}
	c.console("draw", "null")
	c.console("fight", "null")
}

func (c held) sealed() Airing {
	return Airing{Record: parsed[struct{ Record string }](c.console("sealed", "null")).Record, Cut: "whole", Clock: Clock{Speed: 1}}
}

func (c held) begin() Airing {
	c.console("do", `{"begin":true}`)
	return c.sealed()
}

func TestAPickAndAFightStaySecretUntilTheirTime(t *testing.T) {
	c, north, south := matchDay(openHall(t))
	c.pickFor(north)
	c.restart()
	c.is(200, "", "GET ", nil, `"locked":[true,false]`)
	c.is(400, c.key, "GET /steps", nil)
	for _, told := range []string{
		c.is(200, "", "GET ", nil), c.is(200, south.Key, "GET /me", nil), c.is(200, c.key, "GET /view", nil),
		c.console("view", "null"), c.console("papers", "null"), c.is(200, c.key, "GET /export", nil),
	} {
		if strings.Contains(told, "173,0,227") {
			t.Errorf("the pick is in %.200s", told)
		}
	}

	c.pickAndCall(south)
	sealed := c.sealed()
	seed := fmt.Sprint(must(record.Decode([]byte(sealed.Record))).Replay.(*digiwar.Replay).Record.Seed)
	c.is(409, c.key, "PUT /air", sealed, "has not begun")
	if told := c.is(200, "", "GET ", nil, "173,0,227") + c.is(200, north.Key, "GET /me", nil); strings.Contains(told, seed) {
		t.Errorf("the seed is in %s", told)
	}
	for _, route := range []string{"GET /air", "GET /air/record", "GET /fights/0", "GET /matches/1/2"} {
		c.is(404, north.Key, route, nil)
	}

	airing := c.begin()
	airing.Clock.Since, airing.Now = new(int64(9_000)), 10_000
	c.is(200, c.key, "PUT /air", airing)
	c.is(200, "", "GET ", nil, fmt.Sprintf(`"since":%d`, noon.UnixMilli()-1000))
	c.is(200, "", "GET /air", nil, `"sides":["North","South"]`, `"commentary":[`)
	c.is(200, "", "GET /air/record", nil, seed)
	c.console("do", `{"shown":true}`)
	c.is(200, "", "GET /matches/2/1", nil, seed)
}

func TestSpectatorsPredictUntilAFightBegins(t *testing.T) {
	c, north, south := matchDay(openHall(t))
	due := parsed[State](c.is(200, "", "GET ", nil)).Predictions.Fight
	var fans []string
	for i, side := range []int{1, 0, 1} {
		fans = append(fans, fmt.Sprint("the-key-of-spectator-number-", i))
		seated := c.is(201, "", "POST /spectators", Seat{fans[i]})
		c.is(201, "", "POST /spectators", Seat{fans[i]}, seated)
		c.is(200, fans[i], "PUT /prediction", Prediction{due, 1 - side})
		c.is(200, fans[i], "PUT /prediction", Prediction{due, side}, fmt.Sprintf(`"side":%d`, side))
	}
	c.is(400, fans[0], "PUT /prediction", Prediction{due, 2})
	c.pickAndCall(north, south)
	c.begin()
	c.is(409, fans[0], "PUT /prediction", Prediction{due, 0}, `"closed"`)
	c.restart()
	c.is(200, "", "GET ", nil, `"open":false,"split":[1,2],"best":[]`)
	c.console("do", `{"shown":true}`)
	c.is(409, fans[0], "PUT /prediction", Prediction{due, 0})
	right := parsed[OwnPredictions](c.is(200, fans[1], "GET /prediction", nil, `"place":1,"right":1,"of":1`))
	c.is(200, "", "GET ", nil, `"open":true,"split":[0,0],"best":[{"name":"`+right.Name+`","place":1,"right":1,"of":1}]`)
	c.is(200, fans[0], "GET /prediction", nil, `"place":2,"right":0,"of":1`)
}
