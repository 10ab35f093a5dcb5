package main

import (
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestThePagesTypesAreFresh(t *testing.T) {
	want, err := typeScript("../..")
	if err != nil {
		t.Fatal(err)
	}
	kept, err := os.ReadFile("../../" + generated)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(kept), want); diff != "" {
		t.Errorf("%s is stale: go run ./cmd/pagetypes\n%s", generated, diff)
	}
}
