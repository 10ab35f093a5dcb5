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
				{"Tinklet", digiwar.Points{210, 0, 190, 0, 0, 0, 0}, bellRinger},
				{"Tollusk", digiwar.Points{230, 0, 170, 0, 0, 0, 0}, bellRinger}}},
		{"Wildfire", "Opens with spells that no guard stops, and fights on with what is left.",
			"Its MP is on show. What can it do once that is gone?", [2]half{
				{"Kindlewisp", digiwar.Points{110, 72, 38, 180, 0, 0, 0}, arsonist},
				{"Ashmoth", digiwar.Points{200, 0, 200, 0, 0, 0, 0}, striker}}},
		{"Hourglass", "Blocks in front while a giant grows on the bench, and waits for the clock.",
			"Nothing grows on the bench once the one in front has fallen.", [2]half{
				{"Sandgrub", digiwar.Points{80, 0, 29, 0, 191, 0, 100}, timekeeper},
				{"Dunelord", digiwar.Points{270, 0, 130, 0, 0, 0, 0}, striker}}},
		{"Bulwark", "Blocks every blow of 21 or less, and chips away from behind its shields.",
			"Whoever pays for such a shield has little left for health.", [2]half{
				{"Flintshell", digiwar.Points{12, 0, 77, 0, 211, 0, 100}, striker},
				{"Slatehide", digiwar.Points{12, 0, 77, 0, 211, 0, 100}, striker}}},
		{"Sphinx", "Works out your strength from your HP and MP, and sends in a shield if you cannot break it.",
			"It only asks how hard you could hit, and never what with.", [2]half{
				{"Riddlepaw", digiwar.Points{170, 0, 230, 0, 0, 0, 0}, riddler},
				{"Stonemane", digiwar.Points{4, 0, 70, 0, sphinxGuard, 0, 100}, striker}}},
		{"Landslide", "Trades blow for blow, with stats and one heal that are counted out to win by a single move.",
			"Its blows are always the same size, and it throws them at anything.", [2]half{
				{"Screefang", digiwar.Points{212, 0, 188, 0, 0, 0, 0}, striker},
				{"Rubblejaw", digiwar.Points{189, 0, 211, 0, 0, 0, 0}, healingOn(3)}}},
		{"Checkmate", "Wins the race of blows, and outlasts any shield that stops two in a row.",
			"It leaves nothing to chance, so count the fight out. A digimon that is about to fall is worth more on the bench.", [2]half{
				{"Gambitail", digiwar.Points{210, 0, 190, 0, 0, 0, 0}, outlasting(striker)},
				{"Rookhorn", digiwar.Points{188, 0, 212, 0, 0, 0, 0}, outlasting(healingOn(8))}}},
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
