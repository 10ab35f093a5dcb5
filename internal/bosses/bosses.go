// Package bosses has each game's ladder of opponents. A boss is an ordinary entrant: it sees
// the view that a student's bot sees, and draws on its seat's random numbers.
package bosses

// Boss is an opponent to work up to.
type Boss struct {
	Name string `json:"name"`
	// Team is each member as the command line takes it.
	Team []string `json:"team"`
	// Habit is what anyone can see it do, and Hint points at how to use that.
	Habit string `json:"habit"`
	Hint  string `json:"hint"`
}
