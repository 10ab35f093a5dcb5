package host

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"botarena/internal/contest"
	"botarena/internal/refusal"
	"botarena/internal/wholefile"
)

// keyShape has room for 128 bits in base64, and for nothing that a header cannot carry.
var keyShape = regexp.MustCompile(`^[!-~]{22,200}$`)

// newKey has 130 random bits.
func newKey() string { return rand.Text() }

func checkKey(key string) error {
	if !keyShape.MatchString(key) {
		return refusal.New(contest.Invalid, "a key is 22 to 200 random letters, digits or signs")
	}
	return nil
}

// hashOf needs no salt, as a key cannot be guessed.
func hashOf(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:])
}

func organiserKey(folder string) (string, error) {
	path := filepath.Join(folder, "organiser.key")
	held, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		key := newKey()
		return key, wholefile.Write(path, []byte(key+"\n"), 0o600)
	}
	key := strings.TrimSpace(string(held))
	if err == nil && checkKey(key) != nil {
		err = fmt.Errorf("%s does not hold a key: delete it to get a new one", path)
	}
	return key, err
}

// identity is whose key a request carries, in the contest that it is about.
type identity struct {
	contest.Audience
	// spectator counts from 1.
	spectator int
	// hash is empty unless the key is known, here or in another contest.
	hash string
}

func (h *Host) identify(request *http.Request, about *room) identity {
	scheme, key, _ := strings.Cut(request.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return identity{}
	}
	hash := hashOf(strings.TrimSpace(key))
	if hash == hashOf(h.OrganiserKey) {
		return identity{Audience: contest.Organiser, hash: hash}
	}
	if about != nil {
		if who := about.identify(hash); who.hash != "" {
			return who
		}
	}
	for _, other := range h.allRooms() {
		if other.identify(hash).hash != "" {
			return identity{hash: hash}
		}
	}
	return identity{}
}

func (r *room) identify(hash string) (who identity) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if id := r.Entrants[hash]; r.contest.Has(id) {
		who.Entrant, who.hash = id, hash
	}
	if who.spectator = r.Spectators[hash]; who.spectator > 0 {
		who.hash = hash
	}
	return who
}

// access is who may use a route.
type access string

const (
	anyone    access = "anyone"
	spectator access = "a spectator"
	entrant   access = "an entrant"
	owner     access = "that entrant and the organiser"
	organiser access = "the organiser"
)

func (a access) check(who identity, id string) error {
	allowed := map[access]bool{
		anyone: true, spectator: who.spectator > 0, entrant: who.Entrant != "",
		owner: who.Organiser || who.Entrant != "" && who.Entrant == id, organiser: who.Organiser,
	}
	switch {
	case allowed[a]:
		return nil
	case who.hash == "":
		return refusal.New("unknown-key", "this needs a key that the host knows: use your latest link, or ask the organiser for a new one")
	}
	return refusal.New(contest.Forbidden, "that is for %s alone", a)
}
