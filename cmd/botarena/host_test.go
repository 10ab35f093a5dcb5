package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
)

// TestMain lets a host start the test binary as its child.
func TestMain(m *testing.M) {
	if os.Args[len(os.Args)-1] == hostChildName {
		main()
	}
	os.Exit(m.Run())
}

func postTo(t *testing.T, url, key, body string) (answer struct{ Code, Key string }) {
	t.Helper()
	request, _ := http.NewRequest(http.MethodPost, url, strings.NewReader(body))
	request.Header.Set("Authorization", "Bearer "+key)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil || response.StatusCode != http.StatusCreated {
		t.Fatal(response.Status, err)
	}
	return answer
}

func TestAnEntrantSubmitsToAHost(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	hosting, status := []string{"host", "--addr", "127.0.0.1:0", "--data", t.TempDir()}, make(chan int)
	go func() { status <- run(newSession(ctx, out, io.Discard), hosting) }()
	line, _ := bufio.NewReader(printed).ReadString('\n')
	found := regexp.MustCompile(`(http://127\.0\.0\.1:\d+/)#/organise\?key=(\w+)`).FindStringSubmatch(line)
	code := postTo(t, found[1]+"api/contests", found[2], `{"title":"9B","game":"rocket","format":"league"}`).Code
	key := postTo(t, found[1]+"api/contests/"+code+"/entrants", "", `{"name":"Pupil A"}`).Key

	const good = "../../bots/examples/rocket/MyBot.java"
	link := found[1] + "#/contest?code=" + code + "&key=" + key
	for _, c := range []struct {
		args []string
		want ran
	}{
		{[]string{"submit", link, good}, ran{0, "version 1.\nFingerprint ", ""}},
		{[]string{"submit", link, writeJava(t, "MyBot", "class MyBot {\n int }")}, ran{1, "", "MyBot.java:2:"}},
		{[]string{"submit", link + "x", good}, ran{1, "", "ask the organiser for a new one"}},
		{[]string{"submit", strings.Split(link, "&")[0], good}, ran{1, "", "needs its quotes"}},
		{hosting, ran{1, "", "another botarena host is using"}},
	} {
		if got := botarena(c.args...); got.status != c.want.status || !strings.Contains(got.out, c.want.out) || !strings.Contains(got.err, c.want.err) {
			t.Errorf("%q: %+v", c.args, got)
		}
	}
	if stop(); <-status != succeeded {
		t.Error("the host did not end cleanly")
	}
	if got := botarena("submit", link, good); got.status != refused || !strings.Contains(got.err, "there is no receipt") {
		t.Errorf("with no host: %+v", got)
	}
}
