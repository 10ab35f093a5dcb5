package java

import (
	_ "embed"
	"strings"
)

//go:embed warm.java
var sampler string

// Warm does ahead of time what would slow the first check and the first completion of someone's own code:
// it reads the parts of the library that bots use most, and has a browser compile the compiler.
func Warm() error {
	p, err := Compile("", []byte(sampler))
	if err != nil {
		return err
	}
	p.Warnings()
	Complete(sampler, strings.Index(sampler, "return path"))
	_, err = p.RocketBot()
	return err
}
