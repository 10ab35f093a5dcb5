package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/jedib0t/go-pretty/v6/table"
)

// checkedWriter remembers a failure, so that no command can lose its output and succeed.
type checkedWriter struct {
	io.Writer
	failure error
}

func (w *checkedWriter) Write(data []byte) (int, error) {
	n, err := w.Writer.Write(data)
	w.failure = cmp.Or(w.failure, err)
	return n, err
}

// plain disarms terminal escapes in text that a user or a bot supplied.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\u2068' || r == '\u2069' { // a story's isolates, which most terminals would show as boxes
			return -1
		}
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// printTable lines up rows under a header, numbers to the right.
func printTable(out io.Writer, header table.Row, rows []table.Row) {
	writer := table.NewWriter()
	writer.SetStyle(table.StyleLight)
	writer.Style().Options = table.Options{SeparateHeader: true}
	writer.Style().Format = table.FormatOptions{}
	writer.SuppressTrailingSpaces()
	writer.AppendHeader(header)
	writer.AppendRows(rows)
	fmt.Fprintln(out, plain(writer.Render()))
}

// printJSON writes a value as one line.
func printJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
