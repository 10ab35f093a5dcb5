package main

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
)

// script is a file of web/scripts, to be run in web.
func script(name string, args ...string) *exec.Cmd {
	command := exec.Command("node", append([]string{"--import", "tsx", "scripts/" + name}, args...)...)
	command.Dir = "web"
	return command
}

func outputOf(command *exec.Cmd) (string, error) {
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", command, err)
	}
	return string(output), nil
}

// numbersFrom runs a program that prints only numbers.
func numbersFrom(command *exec.Cmd) ([]float64, error) {
	output, err := outputOf(command)
	if err != nil {
		return nil, err
	}
	var numbers []float64
	for field := range strings.FieldsSeq(output) {
		number, err := strconv.ParseFloat(field, 64)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", command, err)
		}
		numbers = append(numbers, number)
	}
	return numbers, nil
}
