package children

import (
	"encoding/json"
	"errors"
	"io"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"botarena/internal/refusal"
	"botarena/internal/service"
)

// MaxBytes is the memory at which a child gives up. Java's own limit keeps a bot far below it.
const MaxBytes = 1 << 30

// Serve is a child's whole life. It returns as soon as its input ends, even in the middle
// of a call, so that a host that was killed leaves nothing running.
func Serve(s *service.Service, in io.Reader, out io.Writer) error {
	runtime.GOMAXPROCS(1)
	debug.SetMemoryLimit(MaxBytes / 4)
	s.Methods = s.JobMethods()
	ended := make(chan error, 1)
	go func() {
		for questions := json.NewDecoder(in); ; {
			var params json.RawMessage
			asked := question{Params: &params}
			if err := questions.Decode(&asked); err != nil {
				ended <- err
				return
			}
			// The host sends one question at a time, and a write that fails means that it has gone.
			go func() { _ = json.NewEncoder(out).Encode(answerOf(s.Call(asked.Method, params))) }()
		}
	}()
	held := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for look := time.Tick(50 * time.Millisecond); ; {
		select {
		case err := <-ended:
			if errors.Is(err, io.EOF) {
				return nil
			}
			return err
		case <-look:
			if metrics.Read(held); held[0].Value.Uint64() > MaxBytes {
				return errors.New("a job took too much memory")
			}
		}
	}
}

func answerOf(result []byte, err error) answer {
	if err != nil {
		return answer{Error: err.Error(), Code: refusal.CodeOf(err)}
	}
	return answer{Result: result}
}
