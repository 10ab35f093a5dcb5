package lang

import "botarena/bots/java/internal/vm"

// A rocket bot spends most of its time pushing directions, so that has a Go body.
var lists = vm.Natives{"java.util.LinkedList.push(Object)": push}

// LinkedList's fields. It is a ring whose length is a power of two.
const (
	ringItems = 0

	ringChanges, ringHead, ringSize = 0, 1, 2
)

// Ring is a LinkedList's elements: element i is items[(head+i)&(len(items)-1)].
func Ring(list *vm.Object) (items []*vm.Object, head, size int) {
	return list.Ref(ringItems).Refs(), list.Prim(ringHead).Int(), list.Prim(ringSize).Int()
}

func push(m *machine, a []value) value {
	list := a[0].R
	fields := list.Slots()[:ringSize+1]
	items, head, size := fields[ringItems].R.Refs(), fields[ringHead].Int(), fields[ringSize].Int()
	if size == len(items) {
		larger := m.NewArray(fields[ringItems].R.Class, 2*size)
		copy(larger.Refs()[copy(larger.Refs(), items[head:]):], items[:head])
		fields[ringItems].R, items, head = larger, larger.Refs(), 0
	}
	head = (head - 1) & (len(items) - 1)
	items[head] = a[1].R
	fields[ringHead].N = int64(head)
	fields[ringSize].N++
	fields[ringChanges].N = vm.Int(fields[ringChanges].Int() + 1).N
	return vm.Void
}
