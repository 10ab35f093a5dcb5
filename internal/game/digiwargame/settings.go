package digiwargame

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"botarena/engine/digiwar"
	"botarena/internal/game"
)

// SettingsAsText writes settings as a link has them.
func SettingsAsText(settings digiwar.Settings) game.Settings {
	seconds := func(millis int) string { return strconv.FormatFloat(float64(millis)/1000, 'f', -1, 64) }
	text := game.Settings{
		"rules": string(settings.Rules), "clock": seconds(settings.ClockMillis), "turnTime": seconds(settings.TurnMillis),
		"stepsPerSecond": strconv.FormatInt(settings.StepsPerSecond, 10), "liveStats": "off", "onTime": "hp", "first": "toss",
	}
	if settings.LiveStats {
		text["liveStats"] = "on"
	}
	if settings.TieOnTime {
		text["onTime"] = "tie"
	}
	return text
}

// ParseSettings reads and checks settings. Any that are left out or empty are the contest's own.
func ParseSettings(given game.Settings) (digiwar.Settings, error) {
	text := SettingsAsText(digiwar.DefaultSettings())
	for name, value := range given {
		text[name] = cmp.Or(strings.TrimSpace(value), text[name])
	}
	rules, rulesErr := digiwar.ParseRules(text["rules"])
	clock, clockErr := number(text, "clock")
	turn, turnErr := number(text, "turnTime")
	steps, stepsErr := number(text, "stepsPerSecond")
	live, liveErr := choose(text, "liveStats", "off", "on")
	tie, tieErr := choose(text, "onTime", "hp", "tie")
	settings := digiwar.Settings{
		Rules: rules, ClockMillis: digiwar.Millis(clock), TurnMillis: digiwar.Millis(turn),
		StepsPerSecond: int64(max(0, min(steps, digiwar.MaxStepsPerSecond+1))), LiveStats: live == 1, TieOnTime: tie == 1,
	}
	return settings, cmp.Or(rulesErr, clockErr, turnErr, stepsErr, liveErr, tieErr, settings.Check())
}

func number(text game.Settings, name string) (float64, error) {
	value, err := strconv.ParseFloat(text[name], 64)
	if err != nil {
		return 0, fmt.Errorf("%s must be a number, not %.40q", name, text[name])
	}
	return value, nil
}

// choose gives the index of a setting's value among the choices.
func choose(text game.Settings, name string, choices ...string) (int, error) {
	chosen := slices.Index(choices, strings.ToLower(text[name]))
	if chosen < 0 {
		return 0, fmt.Errorf("%s must be %s, not %.40q", name, strings.Join(choices, " or "), text[name])
	}
	return chosen, nil
}
