package host

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"botarena/internal/contest"
	"botarena/internal/host/store"
)

// spawnHost gives a host in a process of its own, and the way to kill it.
func spawnHost(t *testing.T, folder string) (*hall, func()) {
	command := exec.CommandContext(t.Context(), must(os.Executable()), folder, "as-host")
	must(command.StdinPipe())
	printed := bufio.NewReader(must(command.StdoutPipe()))
	must(none{}, command.Start())
	h := &hall{T: t, url: strings.TrimSpace(must(printed.ReadString('\n'))), key: must(organiserKey(folder))}
	return h, func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	}
}

func TestEveryReceiptOutlivesAKillAndThePairingsAreFinished(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	h, kill := spawnHost(t, folder)
	c := h.create("rocket", contest.League)
	var passes []Pass
	for i := range 6 {
		passes = append(passes, c.join(fmt.Sprint("Pupil ", i)))
	}
	for round := range 3 {
		receipts, landed := make([][]Receipt, len(passes)), make(chan struct{}, 1000)
		var pupils sync.WaitGroup
		for i, pass := range passes {
			pupils.Go(func() {
				for version := range 20 {
					got := c.ask(pass.Key, c.line(putBot), bot(i%4, fmt.Sprint(round, "-", version)))
					if landed <- struct{}{}; got.status != 200 || !strings.HasSuffix(got.body, "\n") {
						return
					}
					receipts[i] = append(receipts[i], parsed[Receipt](got.body))
				}
			})
		}
		for range 10 + 7*round {
			<-landed
		}
		kill()
		pupils.Wait()
		c.hall, kill = spawnHost(t, folder)
		for i, pass := range passes {
			for _, receipt := range receipts[i] {
				c.is(200, pass.Key, "GET /me", nil, fmt.Sprintf(`"version":%d,"fingerprint":%q`, receipt.Version, receipt.Fingerprint))
			}
		}
	}
	defer kill()
	if standings := c.settled(); !standings.Settled || standings.Played < 10 {
		t.Errorf("the table is %+v", standings)
	}
}

func TestAFullDiskGivesNoReceiptAndLosesNothing(t *testing.T) {
	c, a, _ := lesson(openHall(t))
	before := c.is(200, c.key, "GET /export", nil)
	large := bot(2, "large") + "//" + strings.Repeat("x", 50_000)
	must(none{}, c.host.store.Write(store.Cap(1)))
	c.is(507, a.Key, putBot, large, `"storage"`, "full")
	if after := c.is(200, c.key, "GET /export", nil); after != before {
		t.Errorf("the contest became %s", after)
	}
	must(none{}, c.host.store.Write(store.Cap(1<<20)))
	c.is(200, a.Key, putBot, large, `"version":2`)
	c.restart()
	c.is(200, a.Key, "GET /entrants/1/entry", nil, large)
}

func TestAFolderHasOneHostAndNoEntrantsKey(t *testing.T) {
	c, a, _ := lesson(openHall(t))
	if _, err := Open(configFor(c.host.Folder)); err == nil || !strings.Contains(err.Error(), "another botarena host") {
		t.Errorf("a second host gets %v", err)
	}
	for _, path := range must(filepath.Glob(filepath.Join(c.host.Folder, "contests.db*"))) {
		if data := must(os.ReadFile(path)); bytes.Contains(data, []byte(a.Key)) || bytes.Contains(data, []byte(c.key)) {
			t.Errorf("%s holds a key", path)
		}
	}
	if mode := must(os.Stat(filepath.Join(c.host.Folder, "organiser.key"))).Mode(); mode.Perm() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the organiser's key is %v", mode)
	}
}
