package digiwar

import "github.com/shopspring/decimal"

type fighter struct {
	stats  Stats
	hp, mp pool
}

func (f *fighter) dead() bool { return f.hp.empty() }

type corner struct {
	fighters [2]fighter
	active   int
}

func (c *corner) front() *fighter { return &c.fighters[c.active] }
func (c *corner) bench() *fighter { return &c.fighters[1-c.active] }
func (c *corner) beaten() bool    { return c.fighters[0].dead() && c.fighters[1].dead() }

func (c *corner) totalHP() decimal.Decimal {
	return c.fighters[0].hp.value().Add(c.fighters[1].hp.value())
}

// hundredths is totalHP, with no decimal to allocate.
func (c *corner) hundredths() (hp int) {
	for i := range c.fighters {
		hp += int(c.fighters[i].hp.amount.CoefficientInt64()) + 100*c.fighters[i].hp.gained
	}
	return hp
}

// replaceDead brings on the partner of a dead active digimon.
func (c *corner) replaceDead() bool { return c.front().dead() && c.swap() }

func (c *corner) swap() bool {
	if c.bench().dead() {
		return false
	}
	c.active = 1 - c.active
	return true
}

func (c *corner) regenerate() {
	c.front().mp.gained++
	if bench := c.bench(); !bench.dead() {
		bench.hp.gained++
		bench.mp.gained += 2
	}
}

// dice lets a test force a roll.
type dice interface{ IntN(n int) int }

// ring is a fight's whole position.
type ring struct {
	settings Settings
	corners  [2]corner
	dice     dice
}

func newRing(settings Settings, points [2][2]Points, dice dice) *ring {
	r := &ring{settings: settings, dice: dice}
	for team := range r.corners {
		for i := range points[team] {
			stats := points[team][i].Stats(settings.Rules)
			r.corners[team].fighters[i] = fighter{stats: stats, hp: pool{amount: stats.HP}, mp: pool{amount: stats.MP}}
		}
		r.corners[team].replaceDead()
	}
	return r
}

// Effect is what a move did.
type Effect struct {
	// Amount is the damage worked out, even if blocked, or the HP healed.
	Amount decimal.Decimal `json:"amount"`
	// AttackRoll and DefenceRoll are rolled for every ATTACK.
	AttackRoll   int  `json:"attackRoll"`
	DefenceRoll  int  `json:"defenceRoll"`
	TriedToBlock bool `json:"triedToBlock"`
	Blocked      bool `json:"blocked"`
	// Wasted is a MATTACK without the MP, or a TAG with a dead partner.
	Wasted   bool `json:"wasted"`
	Knockout bool `json:"knockout"`
}

// beginTurn does what comes before a team's move, and reports whether its partner stepped in.
func (r *ring) beginTurn(team int) bool {
	own := &r.corners[team]
	steppedIn := own.replaceDead()
	own.regenerate()
	return steppedIn
}

func (r *ring) apply(team int, move Move) Effect {
	own := &r.corners[team]
	mover, target := own.front(), r.corners[1-team].front()
	effect := Effect{Amount: zero}
	switch move {
	case Attack:
		effect = r.attack(mover, target)
	case MagicAttack:
		if effect.Wasted = !mover.mp.drain(mover.stats.MagicAttack); !effect.Wasted {
			effect.Amount = mover.stats.MagicAttack
			target.hp.drain(effect.Amount)
		}
	case Heal:
		effect.Amount = mover.mp.value()
		mover.hp.set(mover.hp.value().Add(effect.Amount))
		mover.mp.set(zero)
	case Tag:
		effect.Wasted = !own.swap()
	}
	effect.Knockout = target.dead()
	return effect
}

func (r *ring) attack(attacker, defender *fighter) Effect {
	rules := r.settings.Rules
	effect := Effect{
		AttackRoll:  r.dice.IntN(attacker.stats.AttackAccuracy + 1),
		DefenceRoll: r.dice.IntN(rules.defenceRolls()),
	}
	effect.Amount = attacker.stats.rememberedDamage(effect.AttackRoll)
	effect.TriedToBlock = defender.stats.triesToBlock(rules, effect.DefenceRoll)
	effect.Blocked = effect.TriedToBlock && defender.stats.stops(rules, effect.Amount)
	if !effect.Blocked {
		defender.hp.drain(effect.Amount)
	}
	return effect
}

// Reason is how a fight ended.
type Reason string

// The ways for a fight to end.
const (
	Knockout Reason = "knockout"
	Time     Reason = "time"
	Loop     Reason = "loop"
)

// Outcome is a fight's result.
type Outcome struct {
	// Winner is team 0 or 1, or nil for a tie.
	Winner *int   `json:"winner"`
	Reason Reason `json:"reason"`
	Turns  int    `json:"turns"`
}

// outcome is the result after so many turns, if the fight is over by then.
func (r *ring) outcome(turns int) (Outcome, bool) {
	outcome := Outcome{Reason: Knockout, Turns: turns}
	lead := 0
	switch a, b := &r.corners[0], &r.corners[1]; {
	case a.beaten() || b.beaten():
		lead = a.totalHP().Cmp(b.totalHP())
	case turns < r.settings.Turns():
		return Outcome{}, false
	case r.settings.TieOnTime:
		outcome.Reason = Time
	default:
		outcome.Reason, lead = Time, a.totalHP().Cmp(b.totalHP())
	}
	if lead > 0 {
		outcome.Winner = new(0)
	} else if lead < 0 {
		outcome.Winner = new(1)
	}
	return outcome, true
}

func lostByLoop(team, turn int) Outcome {
	return Outcome{Winner: new(1 - team), Reason: Loop, Turns: turn}
}
