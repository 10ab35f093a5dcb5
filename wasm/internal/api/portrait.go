package api

import "botarena/render/creature"

func init() {
	method("digiwar.portrait", func(name string) (string, error) { return creature.Portrait(name), nil })
}
