// Package table holds what every table of results needs: a distinct label for
// each entrant, and CSV that a spreadsheet opens safely.
package table

import (
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"

	"botarena/engine/match"
	"botarena/engine/rng"
)

// Labels cleans the names and numbers any that repeat: "Sniper", "Sniper (2)".
// Names that differ only in letter case count as one.
func Labels(names []string) []string {
	labels := make([]string, len(names))
	taken := map[string]bool{}
	var repeats []int
	for i, name := range names {
		labels[i] = match.CleanName(name)
		key := strings.ToLower(labels[i])
		if taken[key] {
			repeats = append(repeats, i)
		}
		taken[key] = true
	}
	for _, i := range repeats {
		name := labels[i]
		for n := 2; taken[strings.ToLower(labels[i])]; n++ {
			labels[i] = numbered(name, n)
		}
		taken[strings.ToLower(labels[i])] = true
	}
	return labels
}

func numbered(name string, n int) string {
	suffix, runes := fmt.Sprintf(" (%d)", n), []rune(name)
	return strings.TrimSpace(string(runes[:min(len(runes), match.MaxName-len(suffix))])) + suffix
}

// Rows is a table, headings first. A cell is a string, an int, a float64 or a seed.
type Rows [][]any

// CSV writes the rows as RFC 4180 does. Text that a spreadsheet would run as a
// formula gets an apostrophe in front; numbers stay numbers.
func (rows Rows) CSV() string {
	var text strings.Builder
	writer := csv.NewWriter(&text)
	writer.UseCRLF = true
	for _, row := range rows {
		fields := make([]string, len(row))
		for i, cell := range row {
			fields[i] = field(cell)
		}
		_ = writer.Write(fields) // a strings.Builder takes everything
	}
	writer.Flush()
	return text.String()
}

func field(cell any) string {
	switch cell := cell.(type) {
	case string:
		return inert(cell)
	case float64:
		return strconv.FormatFloat(cell, 'f', 3, 64)
	case rng.Seed:
		return seedField(cell)
	default:
		return fmt.Sprint(cell)
	}
}

// seedField makes text of a seed that a spreadsheet would round, as they keep 15 digits.
// Whatever reads a seed passes over the underscore.
func seedField(seed rng.Seed) string {
	digits := fmt.Sprint(seed)
	if len(digits) > 15 {
		return digits[:8] + "_" + digits[8:]
	}
	return digits
}

const formulaSigns = "=+-@＝＋－＠"

// inert also guards a sign that follows a semicolon, because spreadsheets in
// much of Europe start a new cell there.
func inert(text string) string {
	parts := strings.Split(text, ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, " \t\r\n\""), formulaSigns) == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
