// Package alias makes up names that are fit for any screen.
package alias

import "strings"

var (
	colours = strings.Fields(`Amber Azure Bronze Cedar Cobalt Copper Coral Crimson Frosty Garnet Golden Hazel Indigo Jade Lilac Lunar
		Maple Misty Olive Onyx Opal Polar Ruby Saffron Scarlet Silver Solar Stormy Teal Topaz Velvet Violet`)
	animals = strings.Fields(`Badger Bison Condor Crane Dolphin Eagle Falcon Finch Gazelle Gecko Heron Ibex Jaguar Kestrel Koala Lemur
		Leopard Lynx Marten Narwhal Orca Osprey Otter Owl Panda Puffin Raven Robin Swift Tiger Toucan Wren`)
)

// Of is one of 1,024 names, such as "Amber Falcon".
func Of(number uint64) string {
	return colours[number%uint64(len(colours))] + " " + animals[number/uint64(len(colours))%uint64(len(animals))]
}
