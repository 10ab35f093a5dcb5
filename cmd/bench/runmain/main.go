// Command runmain compiles and runs the Java program on its standard input. The benchmarks build
// it for WebAssembly, as the page's engine has no use for a main method.
package main

import (
	"io"
	"log"
	"os"

	"botarena/bots/java"
)

func main() {
	source, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	program, err := java.Compile("", source)
	if err != nil {
		log.Fatal(err)
	}
	if err := program.RunMain(os.Stdout, os.Stderr, 1); err != nil {
		log.Fatal(err)
	}
}
