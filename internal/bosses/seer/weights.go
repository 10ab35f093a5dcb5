package seer

// What every seer believes, out of 256. The values come from a hill climb against the published bots,
// the challengers in the bosses' tests, and flight plans that were bred to beat the seer of the round before.

// Of defence.
const (
	// nextShotUrgency is for a rocket that the next shot is the last chance to stop.
	nextShotUrgency = 87
	// foresightHalfLife is in turns.
	foresightHalfLife = 5
	// A hit counts for so much less where the duel should be won by then, or a second rocket is as close.
	wonDiscount   = 83
	besetDiscount = 148
	// friendlyFire is the cost of stopping an own rocket.
	friendlyFire = 40
	// hunchSpread is how far chance may move the weight of a gate, against a wholly erratic enemy.
	hunchSpread = 57
)

// Of attack.
const (
	// lateBoldness is how much of the gap to a whole slot's worth has closed by the last turn.
	lateBoldness = 358
	// lastSlotBonus is added to Boldness for the hit that ends the duel.
	lastSlotBonus = 24
	// doomedDiscount is for a slot that an earlier rocket should destroy.
	doomedDiscount = 186
	// delayCost is for each turn of flight.
	delayCost = 7
	// gateRisk is the chance of being stopped at any enemy gate, and repelledWeight scales what has been seen there.
	gateRisk       = 10
	repelledWeight = 134
	// These bound the chance that is added to a prize, a gate's risk, and that of being seen above a slot.
	prizeNoise   = 16
	gateNoise    = 55
	watchedNoise = 24
)

// Of the enemy's flying.
const (
	// wasteWeight turns the share of legs that wasted a move into the chance for one move.
	wasteWeight = 53
	// dawdlesOn is the chance that a dawdling rocket repeats its last leg.
	dawdlesOn = 86
	// holdsCourse is the chance that a steady enemy's drift is favoured more than usual.
	holdsCourse = 64
	// swerveWeight turns the share of legs that swerved into how erratic the enemy is.
	swerveWeight = 386
)
