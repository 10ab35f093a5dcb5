package main

import "slices"

// region is a function or a loop, in an order such that every jump goes forward or to the head of
// a loop that it is in. This is Bourdoncle's weak topological order.
type region struct {
	head   *segment
	parts  []part
	parent *region
	// entered is whether something outside goes to another segment than the head. It does so
	// by way of the top of the loop, with PC_B saying where to, and so all others clear PC_B.
	entered bool
}

// part is a segment, or a loop and its head.
type part struct {
	first *segment
	loop  *region
}

// placement is what ordering notes about a segment.
type placement struct {
	region  *region // the innermost
	entered bool    // from outside that region
	visit   int     // in the search of its region: 0 before it, and done after
}

const done = int(^uint(0) >> 1)

func (f *function) order() *region {
	whole := &region{head: f.segments[0]}
	var starts []*segment
	for _, s := range f.segments {
		if s.resumed {
			starts = append(starts, s)
		}
	}
	whole.arrange(starts)
	for _, s := range starts {
		s.enterFrom(whole)
	}
	whole.markEntries()
	return whole
}

// arrange appends the unvisited segments that the starts lead to, by Tarjan's search for strongly
// connected components. Each cycle becomes a loop, and is searched again without its head.
func (r *region) arrange(starts []*segment) {
	var stack []*segment
	var reversed []part
	var search func(s *segment) int
	search = func(s *segment) int {
		stack = append(stack, s)
		s.visit = len(stack)
		lowest := done
		for _, p := range s.pieces {
			for _, target := range p.targets {
				if target.visit == 0 {
					lowest = min(lowest, search(target))
				} else {
					lowest = min(lowest, target.visit)
				}
			}
		}
		if lowest < s.visit {
			return lowest
		}
		members := stack[s.visit:]
		stack = stack[:s.visit-1]
		s.visit, s.region = done, r
		if lowest == done {
			reversed = append(reversed, part{first: s})
			return done
		}
		for _, member := range members {
			member.visit = 0
		}
		s.region = &region{head: s, parent: r, parts: []part{{first: s}}}
		s.region.arrange(s.successors())
		reversed = append(reversed, part{s, s.region})
		return done
	}
	for _, s := range starts {
		if s.visit == 0 {
			search(s)
		}
	}
	slices.Reverse(reversed)
	r.parts = append(r.parts, reversed...)
}

func (s *segment) successors() (all []*segment) {
	for _, p := range s.pieces {
		all = append(all, p.targets...)
	}
	return all
}

func (r *region) markEntries() {
	for _, p := range r.parts {
		if p.loop != nil {
			p.loop.markEntries()
			continue
		}
		for _, piece := range p.first.pieces {
			for _, target := range piece.targets {
				target.enterFrom(r)
			}
		}
	}
}

func (s *segment) enterFrom(from *region) {
	for r := s.region; !r.holds(from); r = r.parent {
		if r.head != s {
			r.entered, s.entered = true, true
		}
	}
}

func (r *region) holds(inner *region) bool {
	for inner != nil && inner != r {
		inner = inner.parent
	}
	return inner == r
}

// partWith is the first segment of the part of r in which s lies, or nil if s is outside r.
func (r *region) partWith(s *segment) *segment {
	first := s
	for inner := s.region; inner != r; inner = inner.parent {
		if inner == nil {
			return nil
		}
		first = inner.head
	}
	return first
}
