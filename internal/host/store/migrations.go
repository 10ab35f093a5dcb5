package store

import (
	"database/sql"
	"fmt"
)

// migrations take the database from each version to the next. One that has been released never changes.
var migrations = []string{`
	CREATE TABLE contests (
		code TEXT PRIMARY KEY,
		request TEXT UNIQUE
	) STRICT;
	CREATE TABLE steps (
		contest TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
		number INTEGER NOT NULL,
		line BLOB NOT NULL,
		PRIMARY KEY (contest, number)
	) STRICT;
	CREATE TABLE entrants (
		contest TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
		id TEXT NOT NULL,
		key_hash TEXT NOT NULL,
		PRIMARY KEY (contest, id)
	) STRICT;
	CREATE TABLE spectators (
		contest TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
		number INTEGER NOT NULL,
		key_hash TEXT NOT NULL,
		PRIMARY KEY (contest, number)
	) STRICT;
	CREATE TABLE predictions (
		contest TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
		fight TEXT NOT NULL,
		spectator INTEGER NOT NULL,
		side INTEGER NOT NULL,
		PRIMARY KEY (contest, fight, spectator)
	) STRICT;`,
}

func migrate(tx *sql.Tx) error {
	var version int
	if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return err
	}
	if version > len(migrations) {
		return fmt.Errorf("it is from a newer version of Bot Arena (format %d; this one reads up to %d): update to open it", version, len(migrations))
	}
	for ; version < len(migrations); version++ {
		if _, err := tx.Exec(fmt.Sprintf("%s PRAGMA user_version = %d;", migrations[version], version+1)); err != nil {
			return err
		}
	}
	return nil
}
