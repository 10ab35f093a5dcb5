// Package store is a host's data folder. A write that has returned is on disk.
package store

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // the driver
)

// Store is safe for concurrent use.
type Store struct {
	db   *sql.DB
	lock *flock.Flock
}

// Open makes the folder if need be, and refuses one that another host has open.
func Open(folder string) (*Store, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(folder, "host.lock"))
	if locked, err := lock.TryLock(); !locked {
		return nil, cmp.Or(err, fmt.Errorf("another botarena host is using %s: stop it, or give this one a folder of its own with --data", folder))
	}
	path := filepath.Join(folder, "contests.db")
	const pragmas = "?_pragma=journal_mode(wal)&_pragma=synchronous(full)&_pragma=fullfsync(on)&_pragma=foreign_keys(on)&_pragma=secure_delete(on)&_pragma=busy_timeout(5000)"
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(filepath.ToSlash(path))+pragmas)
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	db.SetMaxOpenConns(1)
	s := &Store{db, lock}
	if err := s.inTransaction(migrate); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", path, err), s.Close())
	}
	return s, nil
}

// Close lets the folder go.
func (s *Store) Close() error { return errors.Join(s.db.Close(), s.lock.Close()) }

func (s *Store) inTransaction(work func(*sql.Tx) error) error {
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // nothing is left to roll back after a commit
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// Change is one statement of a write.
type Change struct {
	statement string
	values    []any
}

// Write makes all of the changes or none.
func (s *Store) Write(changes ...Change) error {
	return s.inTransaction(func(tx *sql.Tx) error {
		for _, change := range changes {
			if _, err := tx.Exec(change.statement, change.values...); err != nil {
				return err
			}
		}
		return nil
	})
}

// Contest adds a contest. The request that asked for it may be empty.
func Contest(code, request string) Change {
	return Change{"INSERT INTO contests VALUES (?, nullif(?, ''))", []any{code, request}}
}

// Deletion removes a contest with all that belongs to it.
func Deletion(code string) Change { return Change{"DELETE FROM contests WHERE code = ?", []any{code}} }

// Steps adds the lines from that number on.
func Steps(code string, lines [][]byte, from int) (changes []Change) {
	for number := from; number < len(lines); number++ {
		changes = append(changes, Change{"INSERT INTO steps VALUES (?, ?, ?)", []any{code, number, lines[number]}})
	}
	return changes
}

// Key takes the place of any that the entrant had.
func Key(code, entrant, hash string) Change {
	return Change{"INSERT OR REPLACE INTO entrants VALUES (?, ?, ?)", []any{code, entrant, hash}}
}

// Spectator adds one.
func Spectator(code string, number int, hash string) Change {
	return Change{"INSERT INTO spectators VALUES (?, ?, ?)", []any{code, number, hash}}
}

// Prediction takes the place of any that the spectator had for that fight.
func Prediction(code, fight string, spectator, side int) Change {
	return Change{"INSERT OR REPLACE INTO predictions VALUES (?, ?, ?, ?)", []any{code, fight, spectator, side}}
}

// Cap lets the database grow to so many pages, after which it acts as a full disk does.
func Cap(pages int) Change { return Change{statement: fmt.Sprint("PRAGMA max_page_count = ", pages)} }

// Saved is all that is stored of a contest.
type Saved struct {
	Code, Request string
	Lines         [][]byte
	// Entrants and Spectators go by their keys' hashes.
	Entrants   map[string]string
	Spectators map[string]int
	// Predictions has the side that each spectator backed in each fight.
	Predictions map[string]map[int]int
}

// Blank is a contest with nothing in it yet.
func Blank(code, request string) *Saved {
	return &Saved{Code: code, Request: request, Entrants: map[string]string{}, Spectators: map[string]int{}, Predictions: map[string]map[int]int{}}
}

// Predict notes a prediction in memory.
func (s *Saved) Predict(fight string, spectator, side int) {
	if s.Predictions[fight] == nil {
		s.Predictions[fight] = map[int]int{}
	}
	s.Predictions[fight][spectator] = side
}

// Load reads every contest, the oldest first.
func (s *Store) Load() (all []*Saved, err error) {
	var (
		code, text, hash string
		number, side     int
		line             []byte
		byCode           = map[string]*Saved{}
	)
	err = cmp.Or(
		s.eachRow("SELECT code, coalesce(request, '') FROM contests ORDER BY rowid", func() {
			byCode[code] = Blank(code, text)
			all = append(all, byCode[code])
		}, &code, &text),
		s.eachRow("SELECT contest, line FROM steps ORDER BY contest, number", func() { byCode[code].Lines = append(byCode[code].Lines, line) }, &code, &line),
		s.eachRow("SELECT contest, id, key_hash FROM entrants", func() { byCode[code].Entrants[hash] = text }, &code, &text, &hash),
		s.eachRow("SELECT contest, number, key_hash FROM spectators", func() { byCode[code].Spectators[hash] = number }, &code, &number, &hash),
		s.eachRow("SELECT contest, fight, spectator, side FROM predictions", func() { byCode[code].Predict(text, number, side) }, &code, &text, &number, &side),
	)
	return all, err
}

func (s *Store) eachRow(query string, take func(), columns ...any) error {
	rows, err := s.db.Query(query)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		if err := rows.Scan(columns...); err != nil {
			return err
		}
		take()
	}
	return rows.Err()
}
