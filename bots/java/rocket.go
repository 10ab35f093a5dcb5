package java

import (
	"sync"

	"botarena/bots/java/internal/lang"
	"botarena/bots/java/internal/look"
	"botarena/bots/java/internal/vm"
	"botarena/engine/match"
	"botarena/engine/rocket"
)

// StepsPerShot is how long a rocket bot may think about one shot, or take to be made.
const StepsPerShot = 2_000_000

const botClass = "mechanics.Bot"

// botAPI is the library's side of Rocket Bots.
type botAPI struct {
	name, fire                  *vm.Method
	rocket, row, grid, integers *vm.Class
	curSlot, firstAlive         int
	marks                       map[rocket.Mark]*vm.Object
}

var botLinks = sync.OnceValue(func() *botAPI {
	l := library()
	api := &botAPI{
		name: libraryMethod(botClass, "name()"), fire: libraryMethod(botClass, "fireRocket(mechanics.Rocket[][])"),
		rocket: l.Named("mechanics.Rocket"), row: l.Named("mechanics.Rocket[]"), grid: l.Named("mechanics.Rocket[][]"),
		integers: l.Named("java.lang.Integer"),
		curSlot:  l.Named(botClass).Slot("curSlot"), firstAlive: l.Named(botClass).Slot("leftAlive"),
		marks: map[rocket.Mark]*vm.Object{},
	}
	for _, mark := range []rocket.Mark{rocket.Own, rocket.Enemy, rocket.Explosion} {
		api.marks[mark] = l.Constant(string(rune(mark)))
	}
	return api
})

// RocketBot enters the program in Rocket Bots. It is named by the name() of an instance made for
// the purpose, or failing that by its class. Any error is a *CompileError.
func (p *Program) RocketBot() (rocket.Entrant, error) { return p.rocketBot(nil) }

func (p *Program) rocketBot(watch *Watch) (rocket.Entrant, error) {
	constructor, err := p.constructor(Rocket)
	if err != nil {
		return rocket.Entrant{}, err
	}
	api := botLinks()
	readsGrid := p.linker.Class(p.player).ReadsArgument(api.fire)
	start := func(seat *match.Seat, watch *Watch) (*bot, *vm.Object) {
		b := &bot{api: api, readsGrid: readsGrid}
		b.player = player{seat: seat, machine: vm.NewMachine(p.linker, seatHost{seat}), program: p, watch: watch}
		watch.adopt(b.machine, seat)
		return b, b.start(constructor)
	}
	entrant := rocket.Entrant{Name: p.Class, New: func(seat *match.Seat) rocket.Bot {
		b, _ := start(seat, watch)
		return b
	}}
	if _, name := start(new(match.NewSeat(0, 0, false)), nil); name != nil && name.Len() > 0 {
		entrant.Name = look.Excerpt(name, maxExcerpt)
	}
	entrant.Name = match.CleanName(entrant.Name)
	return entrant, nil
}

type bot struct {
	player
	api       *botAPI
	readsGrid bool
	holdsFire bool
	lastPath  string
}

func (b *bot) start(constructor *vm.Method) (name *vm.Object) {
	defer b.watch.note(&b.player, 0)
	b.machine.Allow(StepsPerShot, StepsPerShot)
	if fault := b.construct(constructor); fault != nil {
		b.fail(fault, true)
		return nil
	}
	answer, fault := b.machine.Call(b.api.name, vm.Ref(b.self))
	if fault != nil {
		b.fail(fault, isLimit(fault))
		return nil
	}
	return answer.R
}

var shotLimit = "thought for more than " + thousands(StepsPerShot) + " steps"

func (b *bot) fail(fault *vm.Fault, forGood bool) {
	consequence := ""
	if b.holdsFire = forGood; forGood {
		consequence = ", so it holds fire for the rest of the duel"
	}
	b.report(fault, shotLimit, consequence)
}

// Fire implements rocket.Bot.
func (b *bot) Fire(view *rocket.View) rocket.Shot {
	if b.holdsFire || b.watch.isOver(b.seat) {
		return rocket.Shot{}
	}
	for slot := range rocket.Slots {
		b.self.SetPrim(b.api.firstAlive+slot, vm.Bool(view.SlotAlive(slot)))
	}
	path, fault := b.ask(view)
	if fault != nil {
		b.fail(fault, isLimit(fault))
	}
	if fault != nil || path == nil {
		return rocket.Shot{}
	}
	return rocket.Fire(b.self.Prim(b.api.curSlot).Int(), b.directions(path, view))
}

func (b *bot) ask(view *rocket.View) (path *vm.Object, fault *vm.Fault) {
	m := b.machine
	var grid *vm.Object
	if b.readsGrid {
		if fault := m.Do(func() { grid = b.grid(m, view) }); fault != nil {
			return nil, fault
		}
	} else if b.watch != nil {
		m.Withhold(func(aside *vm.Machine) *vm.Object { return b.grid(aside, view) })
	}
	m.Allow(StepsPerShot, StepsPerShot)
	before := m.Steps()
	answer, fault := m.Call(b.api.fire, vm.Ref(b.self), vm.Ref(grid))
	b.watch.note(&b.player, before)
	return answer.R, fault
}

// grid is made anew for each shot, as a bot may keep it or change it.
func (b *bot) grid(m *vm.Machine, view *rocket.View) *vm.Object {
	grid := m.NewArray(b.api.grid, view.Rows())
	for y := range grid.Refs() {
		row := m.NewArray(b.api.row, rocket.Columns)
		for x := range rocket.Columns {
			if mark := view.At(x, y); mark != rocket.Empty {
				seen := m.New(b.api.rocket)
				seen.SetRef(0, b.api.marks[mark])
				row.Refs()[x] = seen
			}
		}
		grid.Refs()[y] = row
	}
	return grid
}

// directions reads a path in flying order, which is from the list's last element to its first.
func (b *bot) directions(list *vm.Object, view *rocket.View) string {
	var digits [rocket.MaxPath]byte
	items, head, size := lang.Ring(list)
	count := min(size, len(digits))
	for i := range count {
		digits[i] = rocket.InvalidDirection
		if box := items[(head+size-1-i)&(len(items)-1)]; box != nil && box.Class == b.api.integers {
			digits[i] = view.Direction(int32(box.Prim(0).N))
		}
	}
	if b.lastPath != string(digits[:count]) {
		b.lastPath = string(digits[:count])
	}
	return b.lastPath
}
