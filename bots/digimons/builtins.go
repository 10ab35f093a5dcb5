// Package digimons has the built-in Digiwar players and move plans. They know
// only what a student's digimon would: their starting stats and the opponent's
// HP and MP.
package digimons

import (
	"botarena/engine/digiwar"
	"botarena/engine/match"
)

// BuiltIn lists the built-in digimons.
func BuiltIn() []digiwar.Entrant {
	return []digiwar.Entrant{
		builtIn("Knucklebur", "Brawler: splits its points between health and fists, and only ever attacks.",
			digiwar.Points{200, 0, 130, 0, 0, 70, 0}, brawler),
		builtIn("Emberwick", "Caster: throws spells that cannot be blocked, and rests on the bench when it runs dry.",
			digiwar.Points{80, 160, 0, 160, 0, 0, 0}, caster),
		builtIn("Bastolith", "Wall: blocks nearly every blow, and slowly grinds attackers down.",
			digiwar.Points{40, 15, 45, 0, 200, 0, 100}, wall),
		builtIn("Dewmoss", "Healer: turns its store of MP into health at once, then tops up between blows.",
			digiwar.Points{110, 145, 85, 0, 0, 60, 0}, healer),
		builtIn("Zipwing", "Tag relay: strikes five times, then swaps out to recover on the bench.",
			digiwar.Points{110, 10, 150, 0, 0, 130, 0}, relay),
		builtIn("Grimsickle", "Finisher: attacks until a spell can end it, then casts that spell.",
			digiwar.Points{135, 10, 135, 120, 0, 0, 0}, finisher),
		builtIn("Mirrowl", "Adapts: attacks while its blows land, and turns to spells once they are blocked.",
			digiwar.Points{165, 30, 115, 90, 0, 0, 0}, adapter),
		builtIn("Dicehorn", "Gambler: swings wildly, and leaves its other moves to chance.",
			digiwar.Points{100, 20, 130, 0, 0, 150, 0}, gambler),
		builtIn("Glassfang", "Glass cannon: hits too hard for any guard, and flees after its opening burst.",
			digiwar.Points{65, 0, 265, 0, 0, 70, 0}, glassCannon),
		builtIn("Slumbear", "Hoarder: looks weak, and wakes with one huge heal in mid-fight.",
			digiwar.Points{110, 150, 95, 0, 0, 45, 0}, hoarder),
		builtIn("Voltadpole", "All-rounder: alternates blows and spells, so no one defence answers it.",
			digiwar.Points{150, 35, 125, 90, 0, 0, 0}, allRounder),
		builtIn("Tidecoil", "Skirmisher: casts in waves of three, and slips back to the bench between them.",
			digiwar.Points{110, 130, 0, 160, 0, 0, 0}, skirmisher),
		builtIn("Ironmite", "Counter: blocks lighter blows, and hands over to its partner when it meets a caster.",
			digiwar.Points{75, 10, 60, 0, 155, 0, 100}, counter),
		builtIn("Puffcap", "Staller: heals and swaps behind a huge pool of health, playing for the clock.",
			digiwar.Points{330, 20, 35, 0, 0, 15, 0}, staller),
	}
}

func builtIn(name, idea string, points digiwar.Points, choose strategy) digiwar.Entrant {
	return digiwar.Entrant{Name: name, Idea: idea, Points: points, New: func(seat *match.Seat, stats digiwar.Stats) digiwar.Digimon {
		return &mind{choose: choose, random: &seat.Random, stats: stats, mp: tenths(stats.MP), spellCost: tenths(stats.MagicAttack)}
	}}
}
