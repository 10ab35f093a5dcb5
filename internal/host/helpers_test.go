package host

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"botarena/bots/handin"
	"botarena/internal/contest"
	"botarena/internal/host/children"
	"botarena/internal/service"
)

// TestMain lets the test binary be a host's child, or a whole host that can be killed.
func TestMain(m *testing.M) {
	switch os.Args[len(os.Args)-1] {
	case "as-child":
		must(none{}, children.Serve(service.New(), os.Stdin, os.Stdout))
	case "as-host":
		server := httptest.NewServer(must(Open(configFor(os.Args[1]))))
		fmt.Println(server.URL)
		must(io.ReadAll(os.Stdin))
	default:
		os.Exit(m.Run())
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func configFor(folder string) Config {
	return Config{
		Folder: folder, Service: service.New(), Addresses: func() []string { return nil }, Warn: func(error) {},
		Spawn: func() *exec.Cmd { return exec.Command(must(os.Executable()), "as-child") },
	}
}

// hall is a host on loopback, with a clock that only the test moves.
type hall struct {
	*testing.T
	url, key string
	host     *Host
	passed   *atomic.Int64
	stop     func()
}

var noon = time.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC)

func openHall(t *testing.T) *hall {
	t.Parallel()
	h := &hall{T: t, passed: new(atomic.Int64)}
	h.start(t.TempDir())
	t.Cleanup(func() { h.stop() })
	return h
}

func (h *hall) start(folder string) {
	config := configFor(folder)
	config.Service.Now = func() time.Time { return noon.Add(time.Duration(h.passed.Load())) }
	h.host = must(Open(config))
	server := httptest.NewServer(h.host)
	h.url, h.key, h.stop = server.URL, h.host.OrganiserKey, func() {
		must(none{}, h.host.Close())
		server.Close()
	}
}

func (h *hall) restart() {
	h.stop()
	h.start(h.host.Folder)
}

type answer struct {
	status int
	body   string
}

func (h *hall) request(key, line string, body any) *http.Request {
	data, isRaw := body.([]byte)
	if text, isText := body.(string); isText {
		data = []byte(text)
	} else if !isRaw && body != nil {
		data = must(json.Marshal(body))
	}
	method, path, _ := strings.Cut(line, " ")
	request := must(http.NewRequestWithContext(h.Context(), method, h.url+path, bytes.NewReader(data)))
	if key != "" {
		request.Header.Set("Authorization", "Bearer "+key)
	}
	return request
}

func send(request *http.Request) answer {
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return answer{body: err.Error()}
	}
	defer func() { _ = response.Body.Close() }()
	if response.Header.Get("Content-Type") == "text/event-stream" {
		return answer{status: response.StatusCode}
	}
	body, _ := io.ReadAll(response.Body)
	return answer{response.StatusCode, string(body)}
}

func (h *hall) ask(key, line string, body any) answer { return send(h.request(key, line, body)) }

// expect holds an answer to its status, and to having each of the texts.
func (h *hall) expect(status int, key, line string, body any, texts ...string) string {
	h.Helper()
	got := h.ask(key, line, body)
	if got.status != status {
		h.Fatalf("%s: %d, not %d: %.400s", line, got.status, status, got.body)
	}
	for _, text := range texts {
		if !strings.Contains(got.body, text) {
			h.Errorf("%s: no %q in %.600s", line, text, got.body)
		}
	}
	return got.body
}

func parsed[T any](text string) (value T) {
	must(none{}, json.Unmarshal([]byte(text), &value))
	return value
}

// held is one contest, whose routes go by their endings.
type held struct {
	*hall
	code string
}

func (h *hall) create(game string, format contest.Format) held {
	made := h.expect(201, h.key, "POST /api/contests", Form{Title: "9B", Game: game, Format: format, Duels: new(1)})
	return held{h, parsed[Listed](made).Code}
}

func (c held) line(short string) string {
	method, ending, _ := strings.Cut(short, " ")
	return method + " /api/contests/" + c.code + ending
}

func (c held) is(status int, key, short string, body any, texts ...string) string {
	c.Helper()
	return c.expect(status, key, c.line(short), body, texts...)
}

func (c held) join(name string) Pass {
	c.Helper()
	return parsed[Pass](c.is(201, c.key, "POST /entrants", Joining{Name: name}))
}

func (c held) step(do, with string) {
	c.Helper()
	c.is(200, c.key, "POST /steps", Step{do, json.RawMessage(with)})
}

// settled follows the changes until no pairing waits.
func (c held) settled() contest.Standings {
	c.Helper()
	for revision := (Revision{}); ; {
		revision = parsed[Revision](c.is(200, c.key, fmt.Sprint("GET /changes?after=", revision.Revision), nil))
		if parsed[contest.View](c.is(200, c.key, "GET /view", nil)).Waiting == 0 {
			return parsed[contest.Standings](c.is(200, "", "GET /standings", nil))
		}
	}
}

const putBot = "PUT /entry?name=MyBot.java"

// bot fires straight from so many of its slots in turn, and prints a secret.
func bot(slots int, secret string) string {
	return fmt.Sprintf(`import java.util.*;
public class MyBot extends Bot {
    int shots;
    public String name() { return "%[2]s"; }
    public LinkedList<Integer> fireRocket(Rocket[][] grid) {
        if (shots == 0) System.out.println("%[2]s");
        curSlot = shots++ %% Math.max(1, %[1]d);
        return %[1]d == 0 ? null : new LinkedList<>(Collections.nCopies(10, 0));
    }
}`, slots, secret)
}

// lesson is a league in which two pupils have handed in.
func lesson(h *hall) (c held, a, b Pass) {
	c = h.create("rocket", contest.League)
	a, b = c.join("Pupil A"), c.join("Pupil B")
	c.is(200, a.Key, putBot, bot(3, "secret-a"))
	c.is(200, b.Key, putBot, bot(0, "secret-b"))
	c.settled()
	return c, a, b
}

func squad(school, move, secret string) []byte {
	var classes []handin.Class
	for i := range 10 {
		name := fmt.Sprintf("%s%dmon", school, i)
		classes = append(classes, handin.Class{Name: name, Source: fmt.Sprintf(`import ph.softartifact.digiwars.data.model.*;
public class %s extends Digimon {
    public DigiMove executeTurn() { System.out.println("%s"); return DigiMove.%s; }
}`, name, secret, move)})
	}
	_, archive, err := handin.Pack(school, classes)
	return must(archive, err)
}

func (c held) console(method, params string) string {
	c.Helper()
	return c.is(200, c.key, "POST /event/event."+method, params)
}

// matchDay is a tournament that has started. North always beats South.
func matchDay(h *hall) (c held, north, south Pass) {
	c = h.create("digiwar", contest.Tournament)
	north, south = c.join("North"), c.join("South")
	c.is(200, north.Key, "PUT /entry?name=NORTH.zip", squad("North", "ATTACK", "secret-a"), `"version":1`)
	c.is(200, south.Key, "PUT /entry?name=SOUTH.zip", squad("South", "TAG", "secret-b"))
	c.console("do", `{"start":true}`)
	return c, north, south
}
