package host

import (
	"reflect"

	"botarena/bots/submission"
	"botarena/engine/record"
	"botarena/internal/contest"
)

const (
	// MaxEntryBytes is the largest hand-in of either format.
	MaxEntryBytes = max(contest.MaxEntryBytes, submission.MaxBytes)
	// A step can carry a whole class's download, and the console a school's archive, in base64.
	maxStepBytes = 64 << 20
)

// Routes is the whole API, by who may use it.
func Routes() []Route {
	const one = " /api/contests/{code}"
	state := route("GET"+one, anyone, (*call).state)
	state.Result = reflect.TypeFor[State]() // which is written once for all who ask
	live := route("GET"+one+"/live", anyone, (*call).live)
	live.deadline = 0 // each of its writes has one
	return []Route{
		route("GET /api/hello", anyone, (*call).hello),
		route("POST /api/questions/{question}", anyone, (*call).question).compressed(),
		state,
		live,
		route("GET"+one+"/standings", anyone, (*call).standings),
		route("GET"+one+"/entrants/{id}/report", anyone, (*call).report),
		route("GET"+one+"/matches/{id}/{other}", anyone, (*call).match).heavy(0),
		route("GET"+one+"/fights", anyone, (*call).fights),
		route("GET"+one+"/fights/{result}", anyone, (*call).fight).heavy(0),
		route("GET"+one+"/air", anyone, (*call).script),
		route("GET"+one+"/air/record", anyone, (*call).recordOnAir),
		route("POST"+one+"/entrants", anyone, (*call).join).creating(),
		route("POST"+one+"/spectators", anyone, (*call).seat).creating(),

		route("GET"+one+"/prediction", spectator, (*call).ownPredictions),
		route("PUT"+one+"/prediction", spectator, (*call).predict),

		route("GET"+one+"/me", entrant, (*call).me),
		route("GET"+one+"/me/matches/{other}", entrant, (*call).leagueRematch).heavy(0),
		route("GET"+one+"/me/fights/{result}", entrant, (*call).fightRematch),
		route("PUT"+one+"/entry", entrant, (*call).handIn).heavy(MaxEntryBytes),
		route("PUT"+one+"/picks", entrant, (*call).pick),
		route("GET"+one+"/picks/auto", entrant, (*call).pickForMe),
		route("GET"+one+"/entrants/{id}/entry", owner, (*call).entry),

		route("GET /api/network", organiser, (*call).network),
		route("GET /api/contests", organiser, (*call).list),
		route("POST /api/contests", organiser, (*call).create).creating(),
		route("POST /api/contests/import", organiser, (*call).importFile).creating().heavy(contest.MaxBytes),
		route("DELETE"+one, organiser, (*call).delete),
		route("GET"+one+"/export", organiser, (*call).export).heavy(0),
		route("GET"+one+"/view", organiser, (*call).view),
		route("GET"+one+"/invitations", organiser, (*call).invitations),
		route("GET"+one+"/changes", organiser, (*call).awaitChange),
		route("GET"+one+"/steps", organiser, (*call).steps).heavy(0),
		route("POST"+one+"/steps", organiser, (*call).step).heavy(maxStepBytes),
		route("POST"+one+"/entrants/{id}/key", organiser, (*call).issueKey),
		route("POST"+one+"/event/{method}", organiser, (*call).console).heavy(maxStepBytes),
		route("PUT"+one+"/air", organiser, (*call).putOnAir).heavy(2 * record.MaxBytes),
	}
}
