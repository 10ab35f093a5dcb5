// Package rocketbots has the built-in Rocket Bots players: the twelve entries of
// the 2015 challenge, rewritten from their behaviour, and flight plans.
package rocketbots

import (
	"strings"

	"botarena/engine/match"
	"botarena/engine/rocket"
)

// Published lists the twelve entries in the order of the challenge's table.
func Published() []rocket.Entrant {
	return []rocket.Entrant{
		{Name: "Simple", Idea: "Fires straight up from the middle slot, every time.", New: cycling(
			rocket.Fire(1, straight(12)))},
		{Name: "Zigzagoon", Idea: "Alternates a volley of weaving attacks with a volley of short blocks.", New: cycling(
			rocket.Fire(2, "1000000007"), rocket.Fire(0, "0"), rocket.Fire(1, "00"),
			rocket.Fire(2, "0"), rocket.Fire(0, "7000000001"), rocket.Fire(1, "0170710170"))},
		{Name: "Wall-E", Idea: "Keeps a wall of fire burning and sneaks every fourth rocket round a random flank.",
			New: func(seat *match.Seat) rocket.Bot { return &wallE{random: &seat.Random} }},
		{Name: "Tortoise", Idea: "Fires one straight volley, then hides behind explosions for good.",
			New: func(*match.Seat) rocket.Bot { return new(tortoise) }},
		{Name: "3 Shot", Idea: "Sends pairs of rockets down the left, the middle and the right.", New: cycling(
			leftZigzag, leftZigzag, middleWeave, middleWeave, rightHook, rightHook)},
		{Name: "HatTrickBot", Idea: "Times three rockets to land on all three slots at once.",
			New: func(*match.Seat) rocket.Bot { return new(hatTrick) }},
		{Name: "Sniper", Idea: "Blocks both corners, then fires three straight shots.",
			New: func(*match.Seat) rocket.Bot { return new(sniper) }},
		{Name: "SideShooter", Idea: "Attacks by random side routes, shielding its middle for the first 30 shots.",
			New: func(seat *match.Seat) rocket.Bot { return &sideShooter{random: &seat.Random} }},
		{Name: "Terminator", Idea: "Mixes short blocking shots with wide sweeps round both flanks.", New: cycling(
			rocket.Fire(1, "000"), rocket.Fire(2, "0111107777"), rocket.Fire(0, "00"),
			rocket.Fire(1, "0077700111"), rocket.Fire(2, "00"), rocket.Fire(0, "0777701111"))},
		{Name: "StraightShot", Idea: "Fires straight ahead from each slot in turn.", New: cycling(
			rocket.Fire(2, straight(100)), rocket.Fire(0, straight(100)), rocket.Fire(1, straight(100)))},
		{Name: "Defender", Idea: "Posts patrolling rockets in front of its slots, and attacks once all are guarded.",
			New: func(seat *match.Seat) rocket.Bot { return &defender{random: &seat.Random} }},
		{Name: "MoreDakka", Idea: "Attacks without pause along five lanes, skipping its wrecked slots.",
			New: func(*match.Seat) rocket.Bot { return new(moreDakka) }},
	}
}

var (
	leftZigzag  = rocket.Fire(0, "7"+strings.Repeat("61", 8)+"1")
	middleWeave = rocket.Fire(1, strings.Repeat("1761", 23))
	rightHook   = rocket.Fire(2, "1"+straight(8)+"7")
)

func straight(moves int) string { return strings.Repeat("0", moves) }
