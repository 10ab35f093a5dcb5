package host

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"botarena/internal/contest"
	"botarena/internal/refusal"
)

// Route is one thing that can be asked of a host. The page's types are generated from its two.
type Route struct {
	Pattern        string
	Params, Result reflect.Type

	access   access
	status   int
	maxBody  int64
	deadline time.Duration
	compress bool
	serve    func(*call) (any, error)
}

// none is the Params of a route with no body, or the Result of one with nothing to tell.
type none = struct{}

// File is a body that is not JSON, in either direction.
type File struct {
	name string
	data []byte
}

// call is a request that has been let in.
type call struct {
	*Host
	*http.Request
	writer http.ResponseWriter
	room   *room
	who    identity
	// body reads the request's, within its limit.
	body func() ([]byte, error)
}

func route[Params, Result any](pattern string, who access, serve func(*call, Params) (Result, error)) Route {
	return Route{
		Pattern: pattern, Params: reflect.TypeFor[Params](), Result: reflect.TypeFor[Result](),
		access: who, status: http.StatusOK, maxBody: smallBody, deadline: shortDeadline,
		serve: func(c *call) (any, error) {
			var params Params
			switch any(params).(type) {
			case none, File: // a route reads its file when it is ready for it
				return serve(c, params)
			}
			body, err := c.body()
			if err != nil {
				return nil, err
			}
			if err := json.Unmarshal(body, &params); err != nil {
				return nil, refusal.New(contest.Invalid, "the request is not the JSON that this route takes: %w", err)
			}
			return serve(c, params)
		},
	}
}

func (r Route) creating() Route {
	r.status = http.StatusCreated
	return r
}

// compressed is for a bulky answer. Each costs the host memory, so it is not for what a whole hall asks at one moment.
func (r Route) compressed() Route {
	r.compress = true
	return r
}

// heavy is for a route that carries a file or runs code.
func (r Route) heavy(maxBody int64) Route {
	r.maxBody, r.deadline = maxBody, longDeadline
	return r
}

func (h *Host) handler() http.Handler {
	mux := http.NewServeMux()
	for _, served := range Routes() {
		handler := http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
			if err := h.answer(served, w, request); err != nil {
				drain(w, request)
				refuse(w, err)
			}
		})
		if served.compress {
			handler = gzhttp.GzipHandler(handler)
		}
		mux.Handle(served.Pattern, handler)
	}
	mux.HandleFunc("/", h.servePage)
	protection := http.NewCrossOriginProtection()
	protection.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		refuse(w, refusal.New(contest.Forbidden, "a page from elsewhere cannot change anything here"))
	}))
	protected := protection.Handler(mux)
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		setDeadline(w, longDeadline)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Content-Security-Policy", "frame-ancestors 'self'")
		w.Header().Set("Cache-Control", "no-store")
		protected.ServeHTTP(w, request)
	})
}

// drain reads what is left of a refused upload. Most senders would otherwise see a broken connection, and not the reason.
func drain(w http.ResponseWriter, request *http.Request) {
	if request.ContentLength != 0 && request.ContentLength <= maxDrainedBytes && request.Header.Get("Expect") == "" {
		setDeadline(w, shortDeadline)
		_, _ = io.CopyN(io.Discard, request.Body, maxDrainedBytes) // the refusal stands either way
	}
}

// typedCode takes a mistyped one too, for the page to say so. Each of the site's files has a dot.
var typedCode = regexp.MustCompile(`^/([A-Za-z0-9]{4,8})/?$`)

// servePage also takes a bare code, which is short enough to type from the projector.
func (h *Host) servePage(w http.ResponseWriter, request *http.Request) {
	if typed := typedCode.FindStringSubmatch(request.URL.Path); typed != nil {
		http.Redirect(w, request, "/#/contest?code="+strings.ToUpper(typed[1]), http.StatusFound)
	} else if strings.HasPrefix(request.URL.Path, "/api/") {
		refuse(w, refusal.New(contest.NotFound, "there is no such route"))
	} else if h.Site == nil {
		refuse(w, refusal.New(contest.NotFound, "this host serves the API alone: the site has to be built first, with ./build.sh"))
	} else {
		// It tells the page that a host served it, at no request's cost. The value is there as ports share cookies.
		http.SetCookie(w, &http.Cookie{Name: "botarena-host", Value: request.Host, Path: "/", SameSite: http.SameSiteLaxMode})
		h.Site.ServeHTTP(w, request)
	}
}

// setDeadline leaves a moment more to write, so that a request that ran out of time can be told.
func setDeadline(w http.ResponseWriter, allowed time.Duration) {
	controller, end := http.NewResponseController(w), time.Now().Add(allowed)
	_ = errors.Join(controller.SetReadDeadline(end), controller.SetWriteDeadline(end.Add(5*time.Second))) // only a closed connection refuses
}

func (h *Host) admit(served Route, c *call) (err error) {
	var roomErr error
	if code := c.PathValue("code"); code != "" {
		c.room, roomErr = h.room(code)
	}
	if c.who = h.identify(c.Request, c.room); c.who.hash != "" {
		err = h.limits.spend(h.Service.Now(), requestsByKey, c.who.hash, 1)
	} else {
		err = h.limits.spend(h.Service.Now(), requestsByAddress, addressOf(c.Request), 1)
	}
	return cmp.Or(err, roomErr, served.access.check(c.who, c.PathValue("id")))
}

func (h *Host) answer(served Route, w http.ResponseWriter, request *http.Request) error {
	ctx, cancel := context.WithCancel(request.Context())
	defer cancel()
	defer context.AfterFunc(h.closing, cancel)()
	if served.deadline > 0 {
		setDeadline(w, served.deadline)
		ctx, cancel = context.WithTimeout(ctx, served.deadline)
		defer cancel()
	}
	c := &call{Host: h, Request: request.WithContext(ctx), writer: w}
	if err := h.admit(served, c); err != nil {
		return err
	}
	var held int64
	defer func() { h.bodies.Release(held) }()
	c.body = func() ([]byte, error) { return c.readBody(served.maxBody, &held) }
	result, err := served.serve(c)
	if err != nil {
		return err
	}
	switch result := result.(type) {
	case streamed:
	case json.RawMessage:
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(result) // the asker has gone
	case File:
		w.Header().Set("Content-Type", "application/octet-stream")
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": result.name}))
		_, _ = w.Write(result.data) // the asker has gone
	default:
		reply(w, served.status, result)
	}
	return nil
}

// readBody waits until there is memory for a large one, and notes how much it holds.
func (c *call) readBody(limit int64, held *int64) ([]byte, error) {
	tooLarge := refusal.New("too-large", "that is over the limit of %d KB", limit>>10)
	if limit >= 1<<20 {
		tooLarge = refusal.New("too-large", "that is over the limit of %d MB", limit>>20)
	}
	size := c.ContentLength
	if size > limit {
		return nil, tooLarge
	} else if size < 0 {
		size = limit
	}
	if size = min(size, maxBodyBytesAtOnce); size > smallBody {
		if err := c.bodies.Acquire(c.Context(), size); err != nil {
			return nil, err
		}
		*held = size
	}
	body, err := io.ReadAll(http.MaxBytesReader(c.writer, c.Body, limit))
	if _, is := errors.AsType[*http.MaxBytesError](err); is {
		return nil, tooLarge
	}
	if err != nil {
		return nil, refusal.New(contest.Invalid, "the request was cut short: send it again")
	}
	return body, nil
}

// number is a parameter of the path or the query, and 0 if it is left out.
func (c *call) number(name string) (int, error) {
	text := cmp.Or(c.PathValue(name), c.URL.Query().Get(name), "0")
	number, err := strconv.Atoi(text)
	if err != nil || number < 0 {
		return 0, refusal.New(contest.Invalid, "%s must be a whole number, not %.20q", name, text)
	}
	return number, nil
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the asker has gone
}

// Refusal is the body of every error.
type Refusal struct {
	Error string `json:"error"`
	Code  string `json:"code"`
	// Problems are a hand-in's.
	Problems []contest.Problem `json:"problems,omitempty"`
}

// statuses has every code that is not simply a bad request.
var statuses = map[string]int{
	"unknown-key": http.StatusUnauthorized, contest.Forbidden: http.StatusForbidden,
	contest.NotFound: http.StatusNotFound, "unsupported": http.StatusNotFound,
	contest.Closed: http.StatusConflict, contest.NameTaken: http.StatusConflict, contest.Full: http.StatusConflict, "key-taken": http.StatusConflict,
	"too-large": http.StatusRequestEntityTooLarge, "problems": http.StatusUnprocessableEntity, "busy": http.StatusTooManyRequests,
	"internal": http.StatusInternalServerError, "unavailable": http.StatusServiceUnavailable, "storage": http.StatusInsufficientStorage,
}

func refuse(w http.ResponseWriter, err error) {
	if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled) {
		err = refusal.New("unavailable", "the host could not finish that in time: try again")
	}
	body := Refusal{Error: err.Error(), Code: refusal.CodeOf(err)}
	body.Problems, _ = errors.AsType[problems](err)
	switch body.Code {
	case "unknown-key":
		w.Header().Set("WWW-Authenticate", "Bearer")
	case "busy":
		w.Header().Set("Retry-After", "5")
	}
	reply(w, cmp.Or(statuses[body.Code], http.StatusBadRequest), body)
}
