package contest

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"time"

	"botarena/engine/match"
	"botarena/engine/rng"
)

// Pairing is two entrants, by their IDs.
type Pairing struct {
	IDs [2]string `json:"ids"`
	// Stamp stands for all that decides its result, so it changes when either hands in.
	Stamp string `json:"stamp"`
}

// Result is how a pairing went. Each array is in the order of its IDs.
type Result struct {
	Pairing
	// Score and Wins are over all its matches.
	Score [2]int `json:"score"`
	Wins  [2]int `json:"wins"`
	// Played counts the matches that were really played: one that used no chance stands for all from that side.
	Played int       `json:"played"`
	Worst  [2]*Loss  `json:"worst,omitzero"`
	Faults [2]*Fault `json:"faults,omitzero"`
}

// Loss is a lost match. A pairing's matches are numbered from 0 for each of the two
// entrants, who has the first side in the even ones.
type Loss struct {
	Match   int `json:"match"`
	Score   int `json:"score"`
	Against int `json:"against"`
	Turns   int `json:"turns"`
}

// worseThan puts the lowest score first, then the quickest defeat. Any loss is worse than nil.
func (l *Loss) worseThan(other *Loss) bool {
	return l != nil && (other == nil || cmp.Or(l.Score-other.Score, l.Turns-other.Turns, l.Match-other.Match) < 0)
}

// Fault is an entrant's first in a pairing.
type Fault struct {
	Match   int             `json:"match"`
	Turn    int             `json:"turn"`
	Kind    match.FaultKind `json:"kind"`
	Message string          `json:"message"`
	File    string          `json:"file"`
	Line    int             `json:"line"`
}

// pair is two entrants' numbers, the lower first.
type pair [2]int

func pairOf(a, b *entrant) pair { return pair{min(a.number, b.number), max(a.number, b.number)} }

func (c *Contest) forget(e *entrant) {
	c.unkept = true
	for _, other := range c.entrants {
		delete(c.results, pairOf(e, other))
	}
}

// Player is an entrant as a job needs it.
type Player struct {
	// Key is from its name as first entered.
	Key         rng.Seed `json:"key"`
	Fingerprint string   `json:"fingerprint"`
	Files       []File   `json:"files"`
}

func keyOf(firstName string) rng.Seed {
	sum := sha256.Sum256([]byte(firstName))
	return rng.Seed(binary.BigEndian.Uint64(sum[:])) & rng.MaxSeed
}

func playerOf(e *entrant, entry *Entry) Player { return Player{e.key, entry.Fingerprint, entry.Files} }

// seedOf is the same for a match and for its return from the other side, whoever is named first.
func seedOf(contest rng.Seed, players [2]Player, match int) rng.Seed {
	return contest.Derive(uint64(min(players[0].Key, players[1].Key)), uint64(max(players[0].Key, players[1].Key)), uint64(match/2))
}

func pairingOf(seed rng.Seed, a, b *entrant, entries [2]*Entry) Pairing {
	return Pairing{[2]string{a.id, b.id}, shortHash(fmt.Sprint(seed, a.key, entries[0].Fingerprint, b.key, entries[1].Fingerprint))}
}

// due is whether a pairing is still the one to play, and has no result yet.
func (c *Contest) due(p Pairing) bool {
	a, b := c.byID[p.IDs[0]], c.byID[p.IDs[1]]
	return a != nil && b != nil && a.number < b.number && a.counting() != nil && b.counting() != nil &&
		c.results[pairOf(a, b)] == nil && p == pairingOf(c.setup.Seed, a, b, [2]*Entry{a.counting(), b.counting()})
}

// Waiting lists the pairings that have no result, in rounds, so that the table fills in evenly.
func (c *Contest) Waiting() []Pairing {
	waiting, players := []Pairing{}, c.live().players
	for gap := 1; 2*gap <= len(players); gap++ {
		for i, a := range players {
			b := players[(i+gap)%len(players)]
			if 2*gap == len(players) && i >= gap || c.results[pairOf(a.entrant, b.entrant)] != nil {
				continue
			}
			if a.number > b.number {
				a, b = b, a
			}
			waiting = append(waiting, pairingOf(c.setup.Seed, a.entrant, b.entrant, [2]*Entry{a.entry, b.entry}))
		}
	}
	return waiting
}

// Job is some pairings to play. It holds all that they need.
type Job struct {
	Setup    Setup             `json:"setup"`
	Players  map[string]Player `json:"players"`
	Pairings []Pairing         `json:"pairings"`
}

// Job makes the job for those of the pairings that are waiting still.
func (c *Contest) Job(pairings []Pairing) Job {
	job := Job{Setup: c.setup, Players: map[string]Player{}, Pairings: []Pairing{}}
	for _, p := range pairings {
		if !c.due(p) {
			continue
		}
		job.Pairings = append(job.Pairings, p)
		for _, id := range p.IDs {
			job.Players[id] = playerOf(c.byID[id], c.byID[id].counting())
		}
	}
	return job
}

// Played takes in what a Job gave. Results that have been overtaken by a hand-in are passed over.
type Played struct {
	Results []Result `json:"results"`
}

func (p *Played) apply(c *Contest, _ time.Time) error {
	taken := errNoChange
	for i := range p.Results {
		if result := &p.Results[i]; c.due(result.Pairing) {
			c.results[pairOf(c.byID[result.IDs[0]], c.byID[result.IDs[1]])] = result
			c.unkept, taken = true, nil
		}
	}
	return taken
}
