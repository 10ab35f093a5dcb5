package main

import "os"

// benchPage leaves the measuring and the printing to a script.
func benchPage() error {
	command := script("bench-stage.ts")
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	return command.Run()
}
