package check

import (
	"slices"

	"botarena/bots/java/internal/syntax"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// willCreate notes that code in this class constructs another, and so needs whatever that one captures.
func (k *class) willCreate(other *types.Class) {
	if created := declarationOf(other); created.inCode() {
		for ; k != nil && !k.Encloses(other); k = k.outer {
			if !slices.Contains(k.creates, created) {
				k.creates = append(k.creates, created)
			}
		}
	}
}

// needsCaptures notes that code here creates an instance of a class, and so must be able to reach what that captures.
func (s *scope) needsCaptures(at syntax.Span, created *class) {
	if !created.inCode() || s.trusted() {
		return
	}
	created.uses += 1 + s.code.lambdaDepth
	s.last = append(s.last, func() {
		missing := created.Captures()
		s.Spend(len(missing) * s.length / 8)
		for _, v := range missing {
			if !s.reaches(v) {
				s.errorf(at, "%s cannot be created here, because it uses %s, a variable of the method around it", created.Class, v.Name)
			}
		}
	})
}

func (s *scope) reaches(v *typed.Var) bool {
	for link, blocked := range s.links {
		if link.entry == v {
			return blocked != static
		}
	}
	return false
}

// limitCaptures runs once every class's captures are known.
func (c *checker) limitCaptures() {
	for _, class := range c.inCode {
		c.at = class.At
		c.expand(len(class.Captures()) * (class.uses + len(class.Methods(types.Constructor))))
	}
	for _, check := range c.last {
		check()
	}
}

func (k *class) inCode() bool { return k != nil && (k.Local || k.outer.inCode()) }

// Captures must wait until the code that the class is written in has been checked.
func (k *class) Captures() []*typed.Var {
	if k.allCaptures == nil {
		k.allCaptures = k.findCaptures()
	}
	return k.allCaptures
}

func (k *class) findCaptures() []*typed.Var {
	captures := []*typed.Var{}
	seen := map[any]bool{k: true}
	for queue := []*class{k}; len(queue) > 0; queue = queue[1:] {
		k.body.Spend(8 * (len(queue[0].captures) + len(queue[0].creates)))
		for _, v := range queue[0].captures {
			if !seen[v] {
				seen[v], captures = true, append(captures, v)
			}
		}
		for _, other := range queue[0].creates {
			if !seen[other] {
				seen[other], queue = true, append(queue, other)
			}
		}
	}
	return captures
}
