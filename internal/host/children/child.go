// Package children runs entrants' code in child processes, so that no bot can stop the host.
// A child answers the service's calls, a line of JSON each way.
package children

import (
	"cmp"
	"context"
	"encoding/json"
	"os/exec"
	"time"

	"botarena/internal/refusal"
)

// Spawn makes the command of a child, which is to call Serve.
type Spawn func() *exec.Cmd

type question struct {
	Method string
	Params any
}

type answer struct {
	Result      json.RawMessage `json:",omitempty"`
	Error, Code string
}

// Child takes one call at a time. Its process starts when needed, and ends when it has been idle for a minute.
type Child struct {
	spawn   Spawn
	process *process
	idle    *time.Timer
}

type process struct {
	command   *exec.Cmd
	questions *json.Encoder
	answers   *json.Decoder
}

// New starts nothing yet.
func New(spawn Spawn) *Child { return &Child{spawn: spawn} }

func start(command *exec.Cmd) (*process, error) {
	in, inErr := command.StdinPipe()
	out, outErr := command.StdoutPipe()
	if err := cmp.Or(inErr, outErr); err != nil {
		return nil, err
	}
	return &process{command, json.NewEncoder(in), json.NewDecoder(out)}, command.Start()
}

func (p *process) kill() { _ = p.command.Process.Kill() } // it may have ended by itself

func (p *process) end() {
	p.kill()
	_ = p.command.Wait() // it was killed
}

// Call kills the process if ctx ends first. The next call starts another.
func (c *Child) Call(ctx context.Context, method string, params, result any) (err error) {
	running := c.take()
	if running == nil {
		if running, err = start(c.spawn()); err != nil {
			return refusal.New("unavailable", "the host cannot start a process to run the code in: %w", err)
		}
	}
	spare := context.AfterFunc(ctx, running.kill)
	var answered answer
	if err = running.questions.Encode(question{method, params}); err == nil {
		err = running.answers.Decode(&answered)
	}
	if !spare() || err != nil {
		running.end()
		return cmp.Or(ctx.Err(), refusal.New("unavailable", "the process that ran the code was stopped, perhaps for taking over %d MB", MaxBytes>>20))
	}
	c.process, c.idle = running, time.AfterFunc(time.Minute, running.end)
	if answered.Code != "" {
		return refusal.New(answered.Code, "%s", answered.Error)
	}
	return json.Unmarshal(answered.Result, result)
}

// take is the process that has been kept from the last call, if it still runs.
func (c *Child) take() *process {
	kept := c.process
	if c.process = nil; kept == nil || !c.idle.Stop() {
		return nil
	}
	return kept
}

// Close ends the process.
func (c *Child) Close() {
	if kept := c.take(); kept != nil {
		kept.end()
	}
}
