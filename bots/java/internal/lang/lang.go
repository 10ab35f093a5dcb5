// Package lang holds the Go bodies of the native methods of java.lang, and of System.out.
package lang

import (
	"maps"

	"botarena/bots/java/internal/vm"
)

// All is every native method of this package.
func All() vm.Natives {
	all := vm.Natives{}
	for _, table := range []vm.Natives{objects, system, stringNatives, builders, characters(), numbers, mathNatives(), lists} {
		maps.Copy(all, table)
	}
	return all
}

// Short names keep the tables readable.
type (
	machine = vm.Machine
	value   = vm.Value
)

const (
	illegalArgument = "java.lang.IllegalArgumentException"
	badStringIndex  = "java.lang.StringIndexOutOfBoundsException"
	numberFormat    = "java.lang.NumberFormatException"
)
