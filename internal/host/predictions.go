package host

import (
	"cmp"
	"fmt"
	"slices"

	"botarena/engine/tournament"
	"botarena/internal/alias"
	"botarena/internal/contest"
	"botarena/internal/host/store"
	"botarena/internal/refusal"
)

// Predictions are the hall's.
type Predictions struct {
	// Fight names the one that is due, if any is. It is Open until it begins.
	Fight string `json:"fight"`
	Open  bool   `json:"open"`
	// Split counts who backs each of its sides.
	Split [2]int `json:"split"`
	// Best are the top of the predictors' table.
	Best       []Predictor `json:"best"`
	Spectators int         `json:"spectators"`
}

// Predictor is a spectator, under a generated name.
type Predictor struct {
	Name  string `json:"name"`
	Place int    `json:"place"`
	// Right is out of the fights that it predicted and that had a winner.
	Right  int `json:"right"`
	Of     int `json:"of"`
	number int
}

// OwnPredictions are one spectator's.
type OwnPredictions struct {
	Predictor
	Fight string `json:"fight"`
	// Side is the one that it backs in that fight, if it has chosen.
	Side *int `json:"side"`
}

const bestShown = 10

func fightName(rematch bool, game, number int) string {
	return fmt.Sprintf("%s %d fight %d", map[bool]string{false: "game", true: "rematch"}[rematch], game+1, number)
}

func (r *room) predictions(view contest.View) *Predictions {
	if view.Board == nil {
		return nil
	}
	table := r.predictors()
	table = slices.DeleteFunc(table[:min(len(table), bestShown)], func(p Predictor) bool { return p.Right == 0 })
	predictions := &Predictions{Best: table, Spectators: len(r.Spectators)}
	predictions.Fight, predictions.Open = dueFight(view)
	for _, side := range r.Predictions[predictions.Fight] {
		predictions.Split[side]++
	}
	return predictions
}

// predictors goes by the fights that anyone may see, so a freeze or an undo holds here too.
func (r *room) predictors() []Predictor {
	table, shown := make([]Predictor, len(r.Spectators)), map[int]bool{}
	for _, fight := range r.contest.ShownFights() {
		shown[fight.Result] = true
	}
	report := r.contest.Event().Report()
	for rematch, games := range map[bool][]tournament.GameReport{false: report.Games, true: report.Rematches} {
		for g, game := range games {
			for f, fight := range game.Fights {
				if fight.Winner == nil || !shown[fight.Result] {
					continue
				}
				for number, side := range r.Predictions[fightName(rematch, g, f+1)] {
					if table[number-1].Of++; game.Schools[side] == *fight.Winner {
						table[number-1].Right++
					}
				}
			}
		}
	}
	for i := range table {
		table[i].number, table[i].Name = i+1, alias.Of(uint64(i)*33) // an odd step meets every alias once, and varies both words
	}
	slices.SortStableFunc(table, func(a, b Predictor) int { return cmp.Or(b.Right-a.Right, a.Of-b.Of) })
	for i := range table {
		if table[i].Place = i + 1; i > 0 && table[i].Right == table[i-1].Right {
			table[i].Place = table[i-1].Place
		}
	}
	return table
}

// Seat is a key that the spectator's device made.
type Seat struct {
	Key string `json:"key"`
}

func (c *call) seat(asked Seat) (OwnPredictions, error) {
	if err := cmp.Or(checkKey(asked.Key), c.spendOnJoining()); err != nil {
		return OwnPredictions{}, err
	}
	return locked(c.room, func(held *contest.Contest) (OwnPredictions, error) {
		r, hash := c.room, hashOf(asked.Key)
		switch {
		case held.Event() == nil:
			return OwnPredictions{}, errNoTournament
		case r.Spectators[hash] > 0:
		case len(r.Spectators) == maxSpectators:
			return OwnPredictions{}, refusal.New(contest.Full, "%d spectators are predicting already, which is the limit", maxSpectators)
		default:
			if err := r.save(store.Spectator(r.Code, len(r.Spectators)+1, hash)); err != nil {
				return OwnPredictions{}, err
			}
			r.Spectators[hash] = len(r.Spectators) + 1
		}
		return r.ownPredictions(r.Spectators[hash]), nil
	})
}

func (r *room) ownPredictions(number int) OwnPredictions {
	table := r.predictors()
	own := OwnPredictions{Predictor: table[slices.IndexFunc(table, func(p Predictor) bool { return p.number == number })]}
	own.Fight, _ = dueFight(r.contest.View(contest.Public))
	if side, chosen := r.Predictions[own.Fight][number]; chosen {
		own.Side = &side
	}
	return own
}

func dueFight(view contest.View) (name string, open bool) {
	next := view.Board.Next
	if next == nil {
		return "", false
	}
	return fightName(next.Rematch, next.Game, next.Number), !next.Begun && !view.Frozen
}

func (c *call) ownPredictions(none) (OwnPredictions, error) {
	return locked(c.room, func(*contest.Contest) (OwnPredictions, error) { return c.room.ownPredictions(c.who.spectator), nil })
}

// Prediction backs one side of the fight that is due.
type Prediction struct {
	Fight string `json:"fight"`
	Side  int    `json:"side"`
}

func (c *call) predict(asked Prediction) (OwnPredictions, error) {
	return locked(c.room, func(held *contest.Contest) (OwnPredictions, error) {
		if due, open := dueFight(held.View(contest.Public)); due != asked.Fight || !open {
			return OwnPredictions{}, refusal.New(contest.Closed, "predictions for that fight have closed")
		}
		if asked.Side != 0 && asked.Side != 1 {
			return OwnPredictions{}, refusal.New(contest.Invalid, "the side is 0 or 1")
		}
		if err := c.room.save(store.Prediction(c.room.Code, asked.Fight, c.who.spectator, asked.Side)); err != nil {
			return OwnPredictions{}, err
		}
		c.room.Predict(asked.Fight, c.who.spectator, asked.Side)
		return c.room.ownPredictions(c.who.spectator), nil
	})
}
