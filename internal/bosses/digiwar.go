package bosses

import (
	"botarena/engine/digiwar"
	"botarena/engine/match"
)

type digiwarBoss struct {
	name, habit, hint string
	team              [2]half
}

type half struct {
	name   string
	points digiwar.Points
	choose func(*fighter) digiwar.Move
}

func digiwarLadder() []digiwarBoss {
	return []digiwarBoss{
		{"Carillon", "Two blows and a swap, over and over, like a pair of bells.",
			"Count the turns on which it does you no harm.", [2]half{
				{"Tinklet", digiwar.Points{200, 0, 110, 0, 0, 90, 0}, bellRinger},
				{"Tollusk", digiwar.Points{220, 0, 100, 0, 0, 80, 0}, bellRinger}}},
		{"Wildfire", "Opens with spells that no guard stops, and fights on with what is left.",
			"Its MP is on show. What can it do once that is gone?", [2]half{
				{"Kindlewisp", digiwar.Points{110, 72, 38, 180, 0, 0, 0}, arsonist},
				{"Ashmoth", digiwar.Points{190, 0, 120, 0, 0, 90, 0}, striker}}},
		{"Hourglass", "Soaks up blows in front while a giant grows on the bench, and waits for the clock.",
			"Nothing grows on the bench once the one in front has fallen.", [2]half{
				{"Sandgrub", digiwar.Points{340, 0, 60, 0, 0, 0, 0}, timekeeper},
				{"Dunelord", digiwar.Points{290, 0, 110, 0, 0, 0, 0}, striker}}},
		{"Sphinx", "Works out your strength from your HP and MP, and sends in a shield if you cannot break it.",
			"It only asks how hard you could hit, and never what with.", [2]half{
				{"Riddlepaw", digiwar.Points{170, 0, 230, 0, 0, 0, 0}, riddler},
				{"Stonemane", digiwar.Points{4, 0, 70, 0, sphinxGuard, 0, 100}, striker}}},
		{"Bulwark", "Chips away from behind a shield that stops every blow of 21 or less, while a bruiser waits.",
			"Whoever pays for such a shield has little left for health.", [2]half{
				{"Flintshell", digiwar.Points{12, 0, 77, 0, 211, 0, 100}, striker},
				{"Slatehide", digiwar.Points{220, 0, 180, 0, 0, 0, 0}, striker}}},
		{"Landslide", "Trades blow for blow, with stats and one heal that are counted out to win by a single move.",
			"Its blows are always the same size, and it throws them at anything.", [2]half{
				{"Screefang", digiwar.Points{212, 0, 188, 0, 0, 0, 0}, striker},
				{"Rubblejaw", digiwar.Points{189, 0, 211, 0, 0, 0, 0}, healingOn(3)}}},
		{"Checkmate", "Wins the race of blows, and answers a shield with a pinprick of a spell.",
			"It leaves nothing to chance, so count the fight out. How many pinpricks can a shield take?", [2]half{
				{"Gambitail", digiwar.Points{182, 0, 218, 0, 0, 0, 0}, shieldBreaker(healingOn(12))},
				{"Rookhorn", digiwar.Points{206, 0, 191, 3, 0, 0, 0}, shieldBreaker(healingOn(8))}}},
	}
}

// Digiwar lists the Digiwar bosses, easiest first.
func Digiwar() (bosses []Boss) {
	for _, boss := range digiwarLadder() {
		var team []string
		for _, member := range boss.team {
			team = append(team, member.name+"@"+member.points.String())
		}
		bosses = append(bosses, Boss{boss.name, team, boss.habit, boss.hint})
	}
	return bosses
}

// Digimons are the halves of every Digiwar boss.
func Digimons() (digimons []digiwar.Entrant) {
	for _, boss := range digiwarLadder() {
		for _, member := range boss.team {
			digimons = append(digimons, digiwar.Entrant{
				Name: member.name, Idea: "Half of the boss " + boss.name + ". " + boss.habit, Points: member.points,
				New: func(_ *match.Seat, stats digiwar.Stats) digiwar.Digimon {
					return &fighter{choose: member.choose, stats: stats, mp: hundredths(stats.MP)}
				},
			})
		}
	}
	return digimons
}
