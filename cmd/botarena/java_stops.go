package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"botarena/bots/java"
)

// stopsLog shows each stop on a line of its own, among what the program prints.
type stopsLog struct {
	out     io.Writer
	midLine bool
}

func (l *stopsLog) Write(text []byte) (int, error) {
	if len(text) > 0 {
		l.midLine = text[len(text)-1] != '\n'
	}
	return l.out.Write(text)
}

func (l *stopsLog) stop(line int, locals []java.Local) error {
	var values []string
	for _, local := range locals {
		if local.Type == "String" {
			local.Value = strconv.Quote(local.Value)
		}
		values = append(values, local.Name+" = "+local.Value)
	}
	text := strings.TrimSpace(fmt.Sprintf("[line %d] %s", line, strings.Join(values, ", ")))
	if l.midLine {
		text = "\n" + text
	}
	_, err := fmt.Fprintln(l, plain(text))
	return err
}

// mostTraceBytes ends a program that would print or stop for ever.
const mostTraceBytes = 64 << 20

var errLongTrace = fmt.Errorf("the trace has reached %d MB, so the program was ended there", mostTraceBytes>>20)

// stopsTrace gathers what --trace prints.
type stopsTrace struct {
	printed strings.Builder
	stops   []json.RawMessage
	size    int
}

func (t *stopsTrace) Write(text []byte) (int, error) {
	if t.size += len(text); t.size > mostTraceBytes {
		return 0, errLongTrace
	}
	return t.printed.Write(text)
}

// stop keeps the locals in the order in which they were declared, which a map would not.
func (t *stopsTrace) stop(line int, locals []java.Local) error {
	var values []string
	for _, local := range locals {
		name, _ := json.Marshal(local.Name)
		value, _ := json.Marshal(local.Value)
		values = append(values, string(name)+":"+string(value))
	}
	stop := fmt.Appendf(nil, `{"line":%d,"locals":{%s}}`, line, strings.Join(values, ","))
	if t.size += len(stop); t.size > mostTraceBytes {
		return errLongTrace
	}
	t.stops = append(t.stops, stop)
	return nil
}

func (t *stopsTrace) result() any {
	return struct {
		Printed string            `json:"printed"`
		Stops   []json.RawMessage `json:"stops"`
	}{t.printed.String(), append([]json.RawMessage{}, t.stops...)}
}
