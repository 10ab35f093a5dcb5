// Package school knows how a school's name stands in a Java package.
package school

import (
	"fmt"

	"botarena/bots/java"
)

// Model is the package under which each school has its own.
const Model = "ph.softartifact.digiwars.data.model"

// CheckWord refuses a word that Java keeps for itself, such as class. The compiler knows which those are.
func CheckWord(word string) error {
	if _, err := java.Compile("A.java", fmt.Appendf(nil, "package %s.%s; class A {}", Model, word)); err != nil {
		return fmt.Errorf("%.40q is a word of Java's own, so it cannot name a school's package: use a longer name, such as %.40sschool", word, word)
	}
	return nil
}
