package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"botarena/internal/host"
)

type submitCommand struct {
	Link string `arg:"" help:"Your entrant's link, in quotes."`
	File string `arg:"" help:"A .java file, or a .zip or .rar archive."`
}

func (submitCommand) Help() string {
	return example(`botarena submit "http://192.168.1.20:8090/#/contest?code=CODE&key=KEY" MyBot.java`)
}

func (c *submitCommand) Run(s *session) error {
	request, err := c.request(s)
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: 6 * time.Minute}).Do(request)
	if err != nil {
		return fmt.Errorf("cannot reach the host at %s, so there is no receipt: %w", request.URL.Host, errors.Unwrap(err))
	}
	defer func() { _ = response.Body.Close() }()
	var answer struct {
		host.Receipt
		host.Refusal
	}
	const longestAnswer = 1 << 20
	if err := json.NewDecoder(io.LimitReader(response.Body, longestAnswer)).Decode(&answer); err != nil || answer.Fingerprint+answer.Error == "" {
		return fmt.Errorf("%s did not answer as a botarena host does (%s), so there is no receipt", request.URL.Host, response.Status)
	}
	for _, problem := range answer.Problems {
		fmt.Fprintln(s.err, plain(problem.String()))
	}
	if len(answer.Problems) > 0 {
		return errors.New("not accepted: your earlier version, if you have one, still counts")
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("not accepted: %s", answer.Error)
	}
	for _, note := range answer.Notes {
		fmt.Fprintln(s.err, plain(note))
	}
	fmt.Fprintf(s.out, "Handed in as version %d.\nFingerprint %s\n", answer.Version, plain(answer.Fingerprint))
	return nil
}

func (c *submitCommand) request(s *session) (*http.Request, error) {
	address, fragment, _ := strings.Cut(strings.TrimSpace(c.Link), "#")
	_, query, _ := strings.Cut(strings.ReplaceAll(fragment, "&amp;", "&"), "?")
	link, queryErr := url.ParseQuery(query)
	target, err := url.Parse(address)
	if cmp.Or(err, queryErr) != nil || target.Host == "" || link.Get("code") == "" || link.Get("key") == "" {
		return nil, errors.New(`that is not a whole entrant's link: it looks like "http://HOST/#/contest?code=CODE&key=KEY", and needs its quotes`)
	}
	data, err := readFile(c.File, host.MaxEntryBytes)
	if err != nil {
		return nil, notFound(c.File, err)
	}
	if len(data) > host.MaxEntryBytes {
		return nil, fmt.Errorf("%s is over %d MB, the limit for a hand-in", c.File, host.MaxEntryBytes>>20)
	}
	target = target.ResolveReference(&url.URL{Path: "api/contests/" + link.Get("code") + "/entry", RawQuery: url.Values{"name": {filepath.Base(c.File)}}.Encode()})
	request, err := http.NewRequestWithContext(s.parent, http.MethodPut, target.String(), bytes.NewReader(data))
	if err == nil {
		request.Header.Set("Authorization", "Bearer "+link.Get("key"))
	}
	return request, err
}
