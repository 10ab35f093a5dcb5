package main

import (
	"encoding/json"
	"os"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The first release saved these events, and printed these traces for them. One has
// withdrawals. The other has sources that would now be refused or stopped.
func TestReleasedEventsReplayAsTheyDid(t *testing.T) {
	for file, trace := range map[string]string{
		"../../engine/event/testdata/event-v1.json": "testdata/event-v1-withdrawals.trace.json",
		"testdata/event-v1-sources.json":            "testdata/event-v1-sources.trace.json",
	} {
		var got, want eventTrace
		printed, err := os.ReadFile(trace)
		if err != nil || json.Unmarshal(printed, &want) != nil {
			t.Fatalf("%s cannot be read: %v", trace, err)
		}
		replayed := botarena("replay", file, "--trace")
		if replayed.status != 0 || json.Unmarshal([]byte(replayed.out), &got) != nil {
			t.Fatalf("%s: %+v", file, replayed)
		}
		if diff := cmp.Diff(want, got, cmp.Exporter(func(reflect.Type) bool { return true })); diff != "" {
			t.Errorf("%s:\n%s", file, diff)
		}
	}
}
