package host

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// sampleFolder is a copy of a data folder in the first format: a league, and a tournament after its first fight.
func sampleFolder(t testing.TB) string {
	folder := t.TempDir()
	must(none{}, os.CopyFS(folder, os.DirFS("testdata/folder-v1")))
	return folder
}

const (
	sampleLeague, samplePupil     = "79KP9P", "the-key-of-pupil-number-0"
	sampleDay, sampleSchool       = "PRFJYX", "FEPGP4J6FO7A2U2QHZGVF36MEG"
	sampleSpectator, samplePrints = "the-key-of-a-spectator", "secret-Pupil A"
)

func TestAFolderOfTheFirstFormatOpensWholeAndCarriesOn(t *testing.T) {
	h := openHall(t)
	h.stop()
	h.start(sampleFolder(t))
	league, day := held{h, sampleLeague}, held{h, sampleDay}

	league.is(200, "", "GET /standings", nil, `"name":"Pupil A","place":1,"mean":6,"score":12`, `"name":"Pupil B","place":2`)
	league.is(200, samplePupil, "GET /me", nil, `"fingerprint":"edcad878102e5539488083eff2878dbb485eb7b1450e9922456e78247c15ce9f"`)
	league.is(200, samplePupil, "GET /matches/1/2", nil, samplePrints)
	league.is(200, samplePupil, putBot, bot(1, "later"), `"version":2`)

	day.is(200, "", "GET ", nil, `"winner":"North","reason":"knockout","turns":31`, `"locked":[true,false]`)
	day.is(200, sampleSchool, "GET /me", nil, "173,0,227")
	day.is(200, sampleSpectator, "GET /prediction", nil, `"name":"Amber Badger","place":1,"right":1,"of":1`)
}

func TestAFolderOfALaterFormatIsRefusedUntouched(t *testing.T) {
	folder := sampleFolder(t)
	path := filepath.Join(folder, "contests.db")
	db := must(sql.Open("sqlite", path))
	must(db.ExecContext(t.Context(), "PRAGMA user_version = 99"))
	must(none{}, db.Close())
	before := must(os.ReadFile(path))

	if _, err := Open(configFor(folder)); err == nil || !strings.Contains(err.Error(), "newer version of Bot Arena (format 99") {
		t.Errorf("opened with %v", err)
	}
	if string(must(os.ReadFile(path))) != string(before) {
		t.Error("the database was changed")
	}
}
