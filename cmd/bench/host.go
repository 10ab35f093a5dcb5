package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/tmaxmax/go-sse"

	"botarena/bots/examples"
	"botarena/engine/record"
	"botarena/internal/contest"
	"botarena/internal/host"
)

// hosted is a league on a host of the built binary, on loopback.
type hosted struct {
	ctx                    context.Context
	url, organiser, routes string
	pid                    int
	keys                   []string
}

const classSize, listenerCount, handInsAMinute = 30, 500, 120

func benchHost() error {
	ctx, stop := context.WithTimeout(context.Background(), 5*time.Minute)
	defer stop()
	folder, err := os.MkdirTemp("", "bench-host")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	command := exec.CommandContext(ctx, "dist/botarena", "host", "--addr", "127.0.0.1:0", "--data", folder)
	printed, err := command.StdoutPipe()
	if err = cmp.Or(err, command.Start()); err != nil {
		return err
	}
	defer func() { stop(); _ = command.Wait() }()
	line, err := bufio.NewReader(printed).ReadString('\n')
	link := regexp.MustCompile(`(http://\S+)/#.*key=(\w+)`).FindStringSubmatch(line)
	if link == nil {
		return errors.Join(errors.New("the host printed no link"), err)
	}
	h := &hosted{ctx: ctx, url: link[1], organiser: link[2], routes: "/api/contests", pid: command.Process.Pid}
	for _, stage := range []func() error{h.enrol, h.timeRanking, h.timeListeners} {
		if err := stage(); err != nil {
			return err
		}
	}
	return nil
}

func (h *hosted) send(key, method, route, body string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(h.ctx, method, h.url+h.routes+route, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+key)
	return http.DefaultClient.Do(request)
}

func (h *hosted) ask(key, method, route, body string, answer any) error {
	response, err := h.send(key, method, route, body)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode >= http.StatusBadRequest {
		return fmt.Errorf("%s %s: %s", method, route, response.Status)
	}
	return json.NewDecoder(response.Body).Decode(answer)
}

// handIn makes a new version of one of the examples.
func (h *hosted) handIn(pupil, version int) error {
	all := examples.Of(record.Rocket)
	example := all[(pupil+version)%len(all)]
	source := fmt.Sprintf("%s// version %d of %d\n", example.Source, version, pupil)
	return h.ask(h.keys[pupil], http.MethodPut, "/entry?name="+example.Name+".java", source, new(host.Receipt))
}

func (h *hosted) awaitSettled() (err error) {
	for standings := new(contest.Standings); !standings.Settled && err == nil; time.Sleep(20 * time.Millisecond) {
		err = h.ask("", http.MethodGet, "/standings", "", standings)
	}
	return err
}

func (h *hosted) enrol() error {
	var made host.Listed
	if err := h.ask(h.organiser, http.MethodPost, "", `{"title":"Bench","game":"rocket","format":"league"}`, &made); err != nil {
		return err
	}
	h.routes += "/" + made.Code
	for pupil := range classSize {
		var pass host.Pass
		err := h.ask("", http.MethodPost, "/entrants", fmt.Sprintf(`{"name":"Pupil %d"}`, pupil), &pass)
		if h.keys = append(h.keys, pass.Key); err == nil {
			err = h.handIn(pupil, 0)
		}
		if err != nil {
			return err
		}
	}
	return h.awaitSettled()
}

func (h *hosted) timeRanking() error {
	var seconds []float64
	for pupil := range examples.Of(record.Rocket) {
		start := time.Now()
		if err := cmp.Or(h.handIn(pupil, 1), h.awaitSettled()); err != nil {
			return err
		}
		seconds = append(seconds, time.Since(start).Seconds())
	}
	figure("A hand-in among 30 is ranked in", "%.2f s, and %.2f s at worst", median(seconds), slices.Max(seconds))
	return nil
}

// timeListeners changes the title while a class hands in as fast as it ever would.
func (h *hosted) timeListeners() error {
	var listening, pupils sync.WaitGroup
	heard, errs := make(chan time.Time, listenerCount), make([]error, handInsAMinute+1)
	listening.Add(listenerCount)
	for range listenerCount {
		go h.listen(sync.OnceFunc(listening.Done), sync.OnceFunc(func() { heard <- time.Now() }))
	}
	listening.Wait()
	var changed time.Time
	var waits [handInsAMinute]float64
	megabytes := 0
	for i, tick := 0, time.Tick(time.Minute/handInsAMinute); i < handInsAMinute; i++ {
		start := <-tick
		pupils.Go(func() {
			errs[i] = h.handIn(i%classSize, 2+i)
			waits[i] = time.Since(start).Seconds()
		})
		if megabytes = max(megabytes, residentKB(h.pid)>>10); i == handInsAMinute/2 {
			changed = time.Now()
			errs[len(errs)-1] = h.ask(h.organiser, http.MethodPost, "/steps", `{"do":"retitle","with":{"title":"Changed"}}`, new(host.Revision))
		}
	}
	pupils.Wait()
	if err := cmp.Or(errs...); err != nil || len(heard) < listenerCount {
		return cmp.Or(err, fmt.Errorf("only %d listeners heard the change", len(heard)))
	}
	var last time.Time
	for range listenerCount {
		last = <-heard
	}
	figure("120 hand-ins in a minute are answered in", "%.2f s, and %.2f s at worst", median(waits[:]), slices.Max(waits[:]))
	figure("Meanwhile 500 listeners have heard a change in", "%.2f s", last.Sub(changed).Seconds())
	figure("The host and its children hold at most", "%d MB", megabytes)
	return nil
}

// listen goes on to the end of the benchmark. One that fails never hears.
func (h *hosted) listen(connected, heard func()) {
	defer connected()
	response, err := h.send("", http.MethodGet, "/live", "")
	if err != nil {
		return
	}
	defer func() { _ = response.Body.Close() }()
	for event := range sse.Read(response.Body, nil) {
		if connected(); strings.Contains(event.Data, `"title":"Changed"`) {
			heard()
		}
	}
}

// residentKB counts a process and its children, on Linux. Pages that they share count once.
func residentKB(pid int) (total int) {
	usage, _ := os.ReadFile(fmt.Sprintf("/proc/%d/smaps_rollup", pid))
	if found := regexp.MustCompile(`Pss:\s+(\d+)`).FindSubmatch(usage); found != nil {
		total, _ = strconv.Atoi(string(found[1]))
	}
	statuses, _ := filepath.Glob("/proc/[0-9]*/status")
	for _, path := range statuses {
		if status, _ := os.ReadFile(path); strings.Contains(string(status), fmt.Sprintf("\nPPid:\t%d\n", pid)) {
			child, _ := strconv.Atoi(filepath.Base(filepath.Dir(path)))
			total += residentKB(child)
		}
	}
	return total
}
