package main

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/alecthomas/kong"

	"botarena/cmd/botarena/internal/site"
)

type ran struct {
	status   int
	out, err string
}

func botarena(args ...string) ran {
	var out, err bytes.Buffer
	status := run(newSession(context.Background(), &out, &err), args)
	return ran{status, out.String(), err.String()}
}

func TestEveryCommandHasHelpWithAnExample(t *testing.T) {
	for _, command := range kong.Must(new(commands), kong.Vars{"version": ""}).Model.Leaves(true) {
		got := botarena(append(strings.Fields(command.Path()), "--help")...)
		if got.status != 0 || got.err != "" || !regexp.MustCompile(`Example:\s+botarena `+command.Path()).MatchString(got.out) {
			t.Errorf("%s --help: %+v", command.Path(), got)
		}
	}
}

func TestRefusalsAndWrongUsage(t *testing.T) {
	const fighters = "digiwar fight Zipwing Zipwing Zipwing "
	for line, want := range map[string]ran{
		"":                                      {status: 2, err: "expected one of"},
		"rocket duel Simple":                    {status: 2, err: `Run "botarena rocket duel --help"`},
		"duel Simple Simple":                    {status: 2, err: "Example:\n  botarena rocket duel"},
		"digiwar fight Zipwing Zipwing":         {status: 2, err: "Example:\n  botarena digiwar fight"},
		"rocket duel Simple Navigator.java":     {status: 1, err: "download Navigator.java"},
		"rocket duel Simple Simple --rules old": {status: 2, err: `"standard","classic"`},
		"rocket duel Simple Simple --seed x":    {status: 2, err: "--seed"},
		"rocket duel Simple Snipper":            {status: 1, err: "the nearest are Sniper"},
		"rocket duel Simple Missing.JAVA":       {status: 1, err: "cannot read Missing.JAVA"},
		"rocket duel Simple Simple --out no/a":  {status: 1, err: "cannot write no/a"},
		"rocket duel Simple \x1b[2J":            {status: 1, err: `"\x1b[2J"`},
		fighters + "Zipwing@1,2,3,4,5,6,-7":     {status: 1, err: "cannot be negative"},
		fighters + "Zipwing@":                   {status: 1, err: "seven stats after the @"},
		fighters + "Zipwing --turn-time 0":      {status: 1, err: "a turn must take at least 0.05 seconds"},
		"replay main.go":                        {status: 1, err: "main.go: this is not a Bot Arena record"},
		"replay \x1b[2J":                        {status: 1, err: "cannot read �[2J"},
		"serve":                                 {status: 1, err: "the site has to be built first"},
	} {
		if got := botarena(strings.Fields(line)...); got.status != want.status || got.out != "" || !strings.Contains(got.err, want.err) {
			t.Errorf("%q: %+v, want %+v", line, got, want)
		}
	}
}

func TestAMisnamedFileIsPointedOutAndABotIsNeverWrittenOver(t *testing.T) {
	t.Chdir(t.TempDir())
	const source = "class Mine extends Bot {}"
	for _, name := range []string{"Mine.java", "Noted.java.txt"} {
		if err := os.WriteFile(name, []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for line, want := range map[string]string{
		"rocket duel mine Simple":                   "did you mean Mine.java?",
		"digiwar gauntlet Mine.class":               "did you mean Mine.java?",
		"java Mine":                                 "did you mean Mine.java?",
		"rocket gauntlet Noted.java":                "rename Noted.java.txt",
		"rocket gauntlet Noted.java.txt":            "rename Noted.java.txt",
		"rocket duel Simple Simple --out Mine.java": "left alone",
	} {
		if got := botarena(strings.Fields(line)...); got.status != 1 || !strings.Contains(got.err, want) {
			t.Errorf("%q: %+v, want %q", line, got, want)
		}
	}
	if held, _ := os.ReadFile("Mine.java"); string(held) != source {
		t.Errorf("the bot became %.40q", held)
	}
	for range 2 {
		if got := botarena("rocket", "duel", "Simple", "Simple", "--out", "duel.json"); got.status != 0 {
			t.Errorf("saving a record: %+v", got)
		}
	}
}

func TestReplayPrintsWhatTheOriginalCommandDid(t *testing.T) {
	for _, line := range []string{"rocket duel Wall-E Defender", "digiwar fight Dicehorn Ironmite plan:ATTACK,TAG Dewmoss@300,200,0,0,0,0,0"} {
		for _, view := range [][]string{{"--trace"}, {"--log"}, nil} {
			file := filepath.Join(t.TempDir(), "más partidas.JSON")
			played := botarena(append(append(strings.Fields(line), "--out", file), view...)...)
			replayed := botarena(append([]string{"replay", file}, view...)...)
			if played.status != 0 || played.out == "" || played.out != replayed.out {
				t.Errorf("%s %v: played %+v, replayed %+v", line, view, played, replayed)
			}
		}
	}
}

func TestAFreshSeedIsShownAndPlaysTheSameMatchAgain(t *testing.T) {
	args := strings.Fields("rocket duel Wall-E SideShooter --trace")
	first := botarena(args...)
	seed := strings.TrimSpace(strings.TrimPrefix(first.err, "seed "))
	if again := botarena(append(args, "--seed", seed)...); again.out != first.out || again.err != "" || !json.Valid([]byte(first.out)) {
		t.Errorf("seed %q gave another match: %+v", seed, again)
	}
}

func TestTracesHaveTheFixedFormat(t *testing.T) {
	for line, want := range map[string]string{
		"rocket duel plan:0:,1:,2: plan:-": `{"bottom":"plan","top":"plan","score":[0,6],"turns":5,"shots":[["0:","1:","2:"],["-","-","-"]],` +
			`"boards":["011 111 X6,-1","011 111 X6,-1","001 111 X6,-1 X7,-1","001 111 X6,-1 X7,-1","000 111 X6,-1 X7,-1 X8,-1"]}`,
		"digiwar fight plan:ATTACK@9,0,105,0,0,0,0 plan:TAG@0,0,0,0,0,0,0 plan:HEAL@9,0,0,0,0,0,0 plan:TAG@0,0,0,0,0,0,0 --first b": `{"winner":0,"reason":"knockout","turns":[` +
			`{"team":1,"active":0,"move":"HEAL","hp":[["9","0"],["10","0"]],"mp":[["0","0"],["0","0"]]},` +
			`{"team":0,"active":0,"move":"ATTACK","attackRoll":0,"defenseRoll":ROLL,"hp":[["9","0"],["0","0"]],"mp":[["1","0"],["0","0"]]}]}`,
		"digiwar fight" + strings.Repeat(" Zipwing@0,0,0,0,0,0,0", 4): `{"winner":null,"reason":"knockout","turns":[]}`,
	} {
		got := botarena(strings.Fields(line + " --seed 1 --trace")...).out
		if got = regexp.MustCompile(`"defenseRoll":\d+`).ReplaceAllString(got, `"defenseRoll":ROLL`); got != want+"\n" {
			t.Errorf("%s:\n got %swant %s", line, got, want)
		}
	}
}

func TestWhatABotPrintsOrThrowsCannotDriveTheTerminal(t *testing.T) {
	file := filepath.Join(t.TempDir(), "Loud.java")
	source := `import java.util.*;
public class Loud extends Bot {
    public String name() { return "\033]0;title\007"; }
    public LinkedList<Integer> fireRocket(Rocket[][] g) {
        System.out.println("\033[2J");
        throw new IllegalStateException("\033[31m");
    }
}`
	if err := os.WriteFile(file, []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	got := botarena("rocket", "duel", file, "Tortoise", "--seed", "1")
	if strings.ContainsAny(got.out+got.err, "\x1b\x07") || !strings.Contains(got.out, "prints: �[2J") || !strings.Contains(got.err, "Loud.java:6") {
		t.Errorf("%+v", got)
	}
}

func TestServeSendsWasmCompressedWithItsType(t *testing.T) {
	handler := site.Handler(fstest.MapFS{
		"index.html": {Data: []byte("home")}, "assets/a.wasm": {Data: []byte("plain")},
		"assets/a.wasm.br": {Data: []byte("br")}, "assets/a.wasm.gz": {Data: []byte("gzip")},
	})
	for _, c := range []struct{ path, accepts, want string }{
		{"/", "br", "200 OK|text/html; charset=utf-8||home"},
		{"/assets/a.wasm", "gzip, br", "200 OK|application/wasm|br|br"},
		{"/assets/a.wasm", "gzip", "200 OK|application/wasm|gzip|gzip"},
		{"/assets/a.wasm", "", "200 OK|application/wasm||plain"},
		{"/assets/b.wasm", "br", "404 Not Found|text/plain; charset=utf-8||404 page not found\n"},
	} {
		request, recorder := httptest.NewRequest(http.MethodGet, c.path, nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", c.accepts)
		handler.ServeHTTP(recorder, request)
		header := recorder.Header()
		if got := strings.Join([]string{recorder.Result().Status, header.Get("Content-Type"), header.Get("Content-Encoding"), recorder.Body.String()}, "|"); got != c.want {
			t.Errorf("%s accepting %q: %q, want %q", c.path, c.accepts, got, c.want)
		}
	}
}

func TestServeExplainsAPortInUse(t *testing.T) {
	other := httptest.NewServer(http.NotFoundHandler())
	defer other.Close()
	_, err := listen(other.Listener.Addr().String())
	if err == nil || !strings.Contains(err.Error(), "already in use") || !strings.Contains(err.Error(), "--addr") {
		t.Errorf("got %v", err)
	}
}
