//go:build !starter

package service

import (
	"cmp"
	"strconv"

	"botarena/bots/rocketbots"
	"botarena/engine/rocket"
	"botarena/internal/game"
	"botarena/internal/game/rocketgame"
	"botarena/internal/refusal"
)

func (s *Service) drawingMethods() Methods {
	return Methods{
		"plan.java":    method(s.planToJava),
		"plan.preview": method(previewPlan),
		"plan.extend":  method(extendShot),
	}
}

type planParams struct {
	Game string `json:"game"`
	Name string `json:"name"`
	// Steps are shots or moves, written as they are after "plan:".
	Steps string `json:"steps"`
	Stats string `json:"stats"`
	Rules string `json:"rules"`
}

func (s *Service) planToJava(params planParams) (string, error) {
	g, err := s.Games.Find(params.Game)
	if transcriber, can := g.(game.Transcriber); can {
		return transcriber.Transcribe(params.Name, params.Steps, params.Stats)
	}
	return "", cmp.Or(err, refusal.New("other-game", "that game has no plans"))
}

// planPreview is the field, and each shot of a plan flown alone across it on its first go.
type planPreview struct {
	Columns int                           `json:"columns"`
	Rows    int                           `json:"rows"`
	Slots   [2][rocket.Slots]rocket.Point `json:"slots"`
	Shots   []shotPreview                 `json:"shots"`
}

type shotPreview struct {
	Fired int            `json:"fired"`
	Route []rocket.Point `json:"route"`
	Path  string         `json:"path"`
	Fate  string         `json:"fate"`
	// Outcome is "hold", "hit", "own goal", "spent" or "left".
	Outcome string `json:"outcome"`
}

func previewPlan(params planParams) (planPreview, error) {
	preview := planPreview{Columns: rocket.Columns, Rows: rocket.Rows}
	rules, err := rocket.ParseRules(params.Rules)
	if err != nil {
		return preview, err
	}
	for side := range preview.Slots {
		for slot := range rocket.Slots {
			preview.Slots[side][slot] = rocket.SlotPoint(side, slot)
		}
	}
	shots, err := rocketbots.ParsePlan(params.Steps)
	for i, shot := range shots {
		preview.Shots = append(preview.Shots, previewShot(rules, shot, 2*i))
	}
	return preview, err
}

func previewShot(rules rocket.Rules, shot rocket.Shot, turnsBefore int) shotPreview {
	flight := rocket.Preview(rules, rocket.Bottom, shot)
	flight.Fired, flight.Ended = turnsBefore+1, flight.Ended+turnsBefore
	preview := shotPreview{Fired: flight.Fired, Route: flight.Route, Fate: "Holds fire.", Outcome: "hold"}
	if shot.Fired {
		told := rocketgame.FlightOf(flight)
		preview.Path, preview.Fate, preview.Outcome = told.Path, told.Fate, flight.Fate.String()
	}
	if flight.Hit != nil && flight.Hit.Side == rocket.Bottom {
		preview.Outcome = "own goal"
	}
	return preview
}

type extendParams struct {
	Shot  rocket.Shot  `json:"shot"`
	To    rocket.Point `json:"to"`
	Rules string       `json:"rules"`
}

// extendShot lengthens a path by the most direct moves to a tile, as far as a rocket
// could fly them. A path that has already ended its flight stays as it is.
func extendShot(params extendParams) (rocket.Shot, error) {
	rules, err := rocket.ParseRules(params.Rules)
	if err != nil || !params.Shot.Fired {
		return params.Shot, err
	}
	shot := params.Shot
	for {
		closer := stepTowards(rules, shot, params.To)
		if closer == shot {
			return shot, nil
		}
		shot = closer
	}
}

// stepTowards tries each direction on the engine, and keeps the one that ends nearest.
// It does not cut across a slot on the way to somewhere else.
func stepTowards(rules rocket.Rules, shot rocket.Shot, to rocket.Point) rocket.Shot {
	distance := func(candidate rocket.Shot) (squared int, strays bool) {
		flight := rocket.Preview(rules, rocket.Bottom, candidate)
		end := flight.Route[len(flight.Route)-1]
		squared = (end.X-to.X)*(end.X-to.X) + (end.Y-to.Y)*(end.Y-to.Y)
		return squared, flight.Fate != rocket.Spent && squared > 0
	}
	best := shot
	nearest, _ := distance(shot)
	for direction := range 8 {
		candidate := rocket.Fire(shot.Slot, shot.Path+strconv.Itoa(direction))
		if squared, strays := distance(candidate); squared < nearest && !strays {
			best, nearest = candidate, squared
		}
	}
	return best
}
