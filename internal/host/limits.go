package host

import (
	"net"
	"net/http"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"botarena/internal/refusal"
)

const (
	// smallBody is the limit for any request that carries no file.
	smallBody = 16 << 10
	// maxBodyBytesAtOnce bounds the memory that uploads take.
	maxBodyBytesAtOnce = 128 << 20
	// maxDrainedBytes of a refused body are read and thrown away.
	maxDrainedBytes = 64 << 20
	maxListeners    = 4000
	// maxSpectators each have an alias of their own.
	maxSpectators = 1024

	// A request has so long to be answered, and longer if it carries a file or runs code.
	shortDeadline = 30 * time.Second
	longDeadline  = 5 * time.Minute
)

// allowance is so many at once, and then a steady rate.
type allowance struct {
	burst int
	every time.Duration
	of    string
}

// A whole school may share one address, so its allowances are a hall's.
var (
	requestsByKey     = allowance{1000, time.Second / 100, "requests"}
	requestsByAddress = allowance{5000, time.Second / 500, "requests from this network"}
	joinsByAddress    = allowance{1000, time.Second / 10, "newcomers from this network"}
	// A hand-in counts once more for every handInBytes of source, so that nobody can fill the contest's file.
	handInsByEntrant = allowance{150, 5 * time.Second, "hand-ins"}
)

const handInBytes = 16 << 10

type bucket struct {
	allowance
	holder string
}

type limits struct {
	buckets *lru.Cache[bucket, *rate.Limiter]
}

func newLimits() *limits {
	const remembered = 20_000
	buckets, _ := lru.New[bucket, *rate.Limiter](remembered) // fails only for a size under 1
	return &limits{buckets}
}

func (l *limits) spend(now time.Time, from allowance, holder string, count int) error {
	limiter, known := l.buckets.Get(bucket{from, holder})
	if !known {
		limiter = rate.NewLimiter(rate.Every(from.every), from.burst)
		l.buckets.Add(bucket{from, holder}, limiter)
	}
	if !limiter.AllowN(now, min(count, from.burst)) {
		return refusal.New("busy", "too many %s: wait a little, and try again", from.of)
	}
	return nil
}

func addressOf(request *http.Request) string {
	address, _, _ := net.SplitHostPort(request.RemoteAddr)
	return address
}
