package host

import (
	"encoding/json"
	"time"

	"github.com/tmaxmax/go-sse"

	"botarena/internal/contest"
	"botarena/internal/refusal"
)

// State is all that anyone with the code may know.
type State struct {
	Code string `json:"code"`
	// Stamp changes when anything else in it does.
	Stamp string `json:"stamp"`
	contest.View
	// Air is nil unless the projector is showing a match, and Predictions in a league.
	Air         *Air         `json:"air"`
	Predictions *Predictions `json:"predictions"`
}

// told is a State that is ready to go to every listener.
type told struct {
	stamp   string
	state   json.RawMessage
	message *sse.Message
}

// tell also gives the channel that closes at the next change.
func (r *room) tell() (news *told, changed chan struct{}, err error) {
	news, err = locked(r, func(held *contest.Contest) (*told, error) {
		if changed = r.changed; r.told != nil {
			return r.told, nil
		}
		view := held.View(contest.Public)
		state := State{Code: r.Code, View: view, Air: r.onAir.public(), Predictions: r.predictions(view)}
		written, err := json.Marshal(state)
		if err == nil {
			state.Stamp = hashOf(string(written))[:16]
			written, err = json.Marshal(state)
		}
		if err == nil {
			r.told = &told{state.Stamp, written, new(sse.Message)}
			r.told.message.AppendData(string(written))
		}
		return r.told, err
	})
	return news, changed, err
}

// state is for a phone whose stream does not get through. It is null while its stamp is that of ?unless=.
func (c *call) state(none) (json.RawMessage, error) {
	news, _, err := c.room.tell()
	if err != nil {
		return nil, err
	}
	if news.stamp == c.URL.Query().Get("unless") {
		return json.RawMessage("null"), nil
	}
	return news.state, nil
}

// streamed is the Result of a route that has answered by itself.
type streamed struct{}

const (
	// heartbeat keeps proxies from closing a quiet connection.
	heartbeat = 15 * time.Second
	// A ladder changes hundreds of times a second, and a hall's Wi-Fi could not carry that.
	leastBetweenStates = 400 * time.Millisecond
)

func (c *call) live(none) (streamed, error) {
	defer c.listeners.Add(-1)
	if c.listeners.Add(1) > maxListeners {
		return streamed{}, refusal.New("busy", "the host has all the listeners that it can take: ask for the state instead")
	}
	session, err := sse.Upgrade(c.writer, c.Request)
	if err != nil {
		return streamed{}, err
	}
	c.writer.Header().Set("X-Accel-Buffering", "no")
	send := func(message *sse.Message) bool {
		setDeadline(c.writer, 2*heartbeat)
		return session.Send(message) == nil && session.Flush() == nil
	}
	beat, beats := new(sse.Message), time.Tick(heartbeat)
	beat.AppendComment("still here")
	for sent := new(told); ; {
		news, changed, err := c.room.tell()
		if err != nil || news.stamp != sent.stamp && !send(news.message) {
			return streamed{}, nil
		}
		sent = news
		for rested := time.After(leastBetweenStates); rested != nil || changed != nil; {
			select {
			case <-rested:
				rested = nil
			case <-changed:
				changed = nil
			case <-beats:
				if !send(beat) {
					return streamed{}, nil
				}
			case <-c.Context().Done():
				return streamed{}, nil
			}
		}
	}
}
