package rocketbots

import (
	"strings"

	"botarena/engine/rng"
	"botarena/engine/rocket"
)

type defender struct {
	random *rng.Stream
	shots  int
}

// post is a patrol, sent out when none of the tiles it covers is guarded.
type post struct {
	covers []rocket.Point
	patrol rocket.Shot
}

var posts = []post{
	frontPost(0), frontPost(1), frontPost(2),
	{[]rocket.Point{{X: 9}, {X: 10}, {X: 10, Y: 1}}, rocket.Fire(2, "114"+strings.Repeat("62", 50))},
	{[]rocket.Point{{X: 5}, {X: 4}, {X: 4, Y: 1}}, rocket.Fire(0, "774"+strings.Repeat("26", 50))},
}

func frontPost(slot int) post {
	x := rocket.FirstSlotColumn + slot
	return post{[]rocket.Point{{X: x}, {X: x, Y: 1}}, rocket.Fire(slot, "0"+strings.Repeat("04", 50))}
}

// Each raid is listed by how many extra steps it takes along the enemy's front.
var (
	leftRaids  = [3]string{"77000000021", "770000000221", "7700000002221"}
	rightRaids = [3]string{"11000000067", "110000000667", "1100000006667"}
)

func (b *defender) Fire(view *rocket.View) rocket.Shot {
	b.shots++
nextPost:
	for i := range posts {
		post := &posts[i]
		if !view.SlotAlive(post.patrol.Slot) {
			continue
		}
		for _, at := range post.covers {
			if mark := view.At(at.X, at.Y); mark == rocket.Own || mark == rocket.Explosion {
				continue nextPost
			}
		}
		return post.patrol
	}
	if b.shots%2 == 1 && view.SlotAlive(0) {
		return rocket.Fire(0, leftRaids[b.extraSteps(0.2)])
	}
	return rocket.Fire(2, rightRaids[b.extraSteps(0.5)])
}

func (b *defender) extraSteps(chance float64) (steps int) {
	for range 2 {
		if b.random.Float64() < chance {
			steps++
		}
	}
	return steps
}
