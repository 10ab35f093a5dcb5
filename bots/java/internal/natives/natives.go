// Package natives holds the Go bodies of the native methods in java.util and java.math: primitive
// arrays, decimal arithmetic and regular expressions. Each charges for its work before doing it.
package natives

import (
	"maps"

	"botarena/bots/java/internal/vm"
)

// All returns every native method of this package.
func All() vm.Natives {
	all := arrayNatives()
	maps.Copy(all, decimalNatives)
	maps.Copy(all, regexNatives)
	return all
}
