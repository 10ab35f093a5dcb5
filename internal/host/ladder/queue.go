package ladder

import (
	"context"
	"slices"

	"botarena/internal/contest"
)

// queue is one contest's waiting pairings, and what has been learnt of its entries' pace.
type queue struct {
	Contest
	waiting []contest.Pairing
	// entries names each entrant's present version, so that a new one starts with a clean slate.
	entries map[string]string
	paces   map[string]pace
	overran map[contest.Pairing]bool
	running map[contest.Pairing]context.CancelFunc
}

type pace struct {
	// quick is whether its latest pairing fitted the quick lane, and overruns how many in a row did not.
	quick    bool
	overruns int
	// running counts its pairings in the quick lane.
	running int
}

// Either entry may be why a pairing overran, so it takes two in a row to be called slow.
const overrunsOfSlow = 2

func newQueue(c Contest) *queue {
	return &queue{Contest: c, paces: map[string]pace{}, overran: map[contest.Pairing]bool{}, running: map[contest.Pairing]context.CancelFunc{}}
}

// refresh lists the pairings again, and stops those that a hand-in has overtaken.
func (q *queue) refresh() {
	q.waiting, q.entries = q.Waiting()
	wanted := map[contest.Pairing]bool{}
	q.waiting = slices.DeleteFunc(q.waiting, func(p contest.Pairing) bool {
		wanted[p] = true
		return q.running[p] != nil
	})
	for p, stop := range q.running {
		if !wanted[p] {
			stop()
		}
	}
}

func (q *queue) paceOf(p contest.Pairing, side int) pace { return q.paces[q.entries[p.IDs[side]]] }

func (q *queue) isSlow(p contest.Pairing) bool {
	return q.overran[p] || max(q.paceOf(p, 0).overruns, q.paceOf(p, 1).overruns) >= overrunsOfSlow
}

// mayHoldUp is whether an entry that has not shown itself to be quick has a pairing in play already.
func (q *queue) mayHoldUp(p contest.Pairing) bool {
	a, b := q.paceOf(p, 0), q.paceOf(p, 1)
	return !a.quick && a.running > 0 || !b.quick && b.running > 0
}

// doubt is 0 for an entry that has shown itself to be quick.
func (p pace) doubt() int {
	if p.quick {
		return 0
	}
	return 1 + p.overruns
}

// take prefers the pairing that is least in doubt, so an entry is first tried against quick ones.
func (q *queue) take(slow bool) (task, bool) {
	best, least := -1, 0
	for i, p := range q.waiting {
		if q.isSlow(p) != slow || !slow && q.mayHoldUp(p) {
			continue
		}
		if doubt := q.paceOf(p, 0).doubt() + q.paceOf(p, 1).doubt(); best < 0 || doubt < least {
			best, least = i, doubt
		}
		if least == 0 {
			break
		}
	}
	if best < 0 {
		return task{}, false
	}
	taken := task{queue: q, pairing: q.waiting[best], slow: slow}
	q.waiting = slices.Delete(q.waiting, best, best+1)
	for side, id := range taken.pairing.IDs {
		taken.entries[side] = q.entries[id]
	}
	if !slow {
		taken.note(func(p *pace) { p.running++ })
	}
	return taken, true
}

// task is a pairing in play.
type task struct {
	queue   *queue
	pairing contest.Pairing
	entries [2]string
	slow    bool
}

func (t task) note(change func(*pace)) {
	for _, entry := range t.entries {
		noted := t.queue.paces[entry]
		change(&noted)
		t.queue.paces[entry] = noted
	}
}

// end notes how a task went. One that was not played waits again, unless it has been overtaken.
func (t task) end(played, overran bool) {
	q := t.queue
	bothQuick := q.paces[t.entries[0]].quick && q.paces[t.entries[1]].quick
	t.note(func(p *pace) {
		if !t.slow {
			p.running--
		}
		if played && !overran {
			p.quick, p.overruns = true, 0
		} else if overran && !t.slow && (bothQuick || !p.quick) {
			p.quick, p.overruns = false, p.overruns+1
		}
	})
	delete(q.running, t.pairing)
	if delete(q.overran, t.pairing); !played {
		q.overran[t.pairing] = overran
		q.refresh()
	}
}
