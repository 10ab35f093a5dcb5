package java

import (
	"fmt"
	"sync"

	"github.com/shopspring/decimal"

	"botarena/bots/java/internal/vm"
	"botarena/engine/digiwar"
	"botarena/engine/match"
)

const (
	digimonClass = "ph.softartifact.digiwars.data.model.Digimon"
	statsClass   = digimonClass + "Stats"
)

// digimonAPI is the library's side of Digiwar.
type digimonAPI struct {
	newStats, setStats, executeTurn *vm.Method
	opponentHP, opponentMP, ordinal int
}

var digimonLinks = sync.OnceValue(func() *digimonAPI {
	l := library()
	return &digimonAPI{
		newStats:    l.Caller(libraryClass(statsClass).Method("<init>(int,long,long,long,long,long,int,int)")),
		setStats:    libraryMethod(digimonClass, "setStats("+statsClass+")"),
		executeTurn: libraryMethod(digimonClass, "executeTurn()"),
		opponentHP:  l.Named(digimonClass).Slot("opponentHp"),
		opponentMP:  l.Named(digimonClass).Slot("opponentMp"),
		ordinal:     l.Named("java.lang.Enum").Slot("ordinal"),
	}
})

// Digimon enters the program in Digiwar, under its class's name and with its Points. Any error is a *CompileError.
func (p *Program) Digimon() (digiwar.Entrant, error) { return p.digimon(nil) }

func (p *Program) digimon(watch *Watch) (digiwar.Entrant, error) {
	constructor, err := p.constructor(Digiwar)
	if err != nil {
		return digiwar.Entrant{}, err
	}
	points, err := p.Points()
	return digiwar.Entrant{Name: match.CleanName(p.Class), Points: points, New: func(seat *match.Seat, stats digiwar.Stats) digiwar.Digimon {
		d := &digimon{player: player{seat: seat, program: p, watch: watch}, api: digimonLinks(), constructor: constructor, stats: stats}
		d.join()
		return d
	}}, err
}

type digimon struct {
	player
	api         *digimonAPI
	constructor *vm.Method // nil once it has been run
	stats       digiwar.Stats
	partner     *digimon // if that is written in Java too
	broken      bool
}

// join seats the digimon. Partners from the same source share their static fields, as one class's instances do.
func (d *digimon) join() {
	first, _ := d.seat.Shared.(*digimon)
	if first != nil {
		d.partner, first.partner = first, d
	}
	if first != nil && first.program.digest == d.program.digest {
		d.program, d.machine, d.constructor = first.program, first.machine, first.constructor
		return
	}
	d.machine, d.seat.Shared = vm.NewMachine(d.program.linker, seatHost{d.seat}), d
	d.watch.adopt(d.machine, d.seat)
}

// Move implements digiwar.Digimon.
func (d *digimon) Move(view *digiwar.View) (answer digiwar.Answer) {
	if d.watch.isOver(d.seat) {
		return answer
	}
	for _, member := range []*digimon{d, d.partner} {
		if member != nil && member.constructor != nil && !member.setUp(view, &answer) {
			return answer
		}
	}
	if !d.broken {
		d.think(view, &answer)
	}
	return answer
}

// setUp makes the digimon and hands it its stats. It reports whether the fight goes on.
func (d *digimon) setUp(view *digiwar.View, answer *digiwar.Answer) bool {
	m, left := d.machine, view.StepsLeft-answer.SetupSteps
	m.Allow(left, left)
	before := m.Steps()
	fault := d.construct(d.constructor)
	if d.constructor = nil; fault == nil {
		fault = d.hand(d.stats, 0)
	}
	answer.SetupSteps += m.Steps() - before
	d.watch.meet(&d.player)
	if d.broken = fault != nil; d.broken {
		d.fail(fault, answer, ", so "+d.program.Class+" loses every move")
	}
	return !isLimit(fault)
}

// hand calls setStats with a fresh copy, whose HP and MP have the given number of decimal places.
func (d *digimon) hand(stats digiwar.Stats, scale int32) *vm.Fault {
	copied, fault := d.machine.Call(d.api.newStats, vm.Int(int(scale)), unscaled(stats.HP, scale), unscaled(stats.MP, scale),
		unscaled(stats.PhysicalAttack, 2), unscaled(stats.MagicAttack, 2), unscaled(stats.PhysicalDefence, 2),
		vm.Int(stats.AttackAccuracy), vm.Int(stats.DefenceAccuracy))
	if fault == nil {
		_, fault = d.machine.Call(d.api.setStats, vm.Ref(d.self), copied)
	}
	return fault
}

func unscaled(amount decimal.Decimal, scale int32) vm.Value {
	if amount.Exponent() == -scale {
		return vm.Long(amount.CoefficientInt64())
	}
	return vm.Long(amount.Shift(scale).IntPart())
}

func (d *digimon) think(view *digiwar.View, answer *digiwar.Answer) {
	m, left := d.machine, view.StepsLeft-answer.SetupSteps
	d.self.SetPrim(d.api.opponentHP, unscaled(view.OpponentHP(), 2))
	d.self.SetPrim(d.api.opponentMP, unscaled(view.OpponentMP(), 2))
	m.Allow(view.StepsPerMove, left)
	before := m.Steps()
	move, fault := d.execute(view)
	answer.Steps = m.Steps() - before
	d.watch.note(&d.player, before)
	switch {
	case fault != nil:
		d.fail(fault, answer, "")
	case answer.Steps == left:
		d.fail(&vm.Fault{Kind: vm.OutOfSteps}, answer, "")
	case m.Slow() != nil:
		d.seat.Fault(overran(m, *m.Slow(),
			fmt.Sprintf("thought for %s steps, and a move may take %s", thousands(answer.Steps), thousands(view.StepsPerMove))))
	case move == nil:
		d.seat.Fault(match.Fault{Kind: match.FaultAnswer, Message: "executeTurn() returned null", File: m.File(), Line: d.turnLine()})
	default:
		answer.Move = digiwar.Attack + digiwar.Move(move.Prim(d.api.ordinal).N)
	}
}

func (d *digimon) execute(view *digiwar.View) (move *vm.Object, fault *vm.Fault) {
	if stats, live := view.LiveStats(); live {
		if fault := d.hand(stats, 2); fault != nil {
			return nil, fault
		}
	}
	answer, fault := d.machine.Call(d.api.executeTurn, vm.Ref(d.self))
	return answer.R, fault
}

func (d *digimon) turnLine() int {
	return d.program.player.Dispatch(libraryClass(digimonClass).Method("executeTurn()")).Line
}

var loopLimit = fmt.Sprintf("used up all %d seconds of its team's thinking", digiwar.ThinkingSeconds)

func (d *digimon) fail(fault *vm.Fault, answer *digiwar.Answer, consequence string) {
	answer.OutOfMemory = fault.Kind == vm.OutOfMemory
	if isLimit(fault) {
		consequence = ", so the team loses"
	}
	d.report(fault, loopLimit, consequence)
}
