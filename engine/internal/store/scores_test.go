package store

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"arcade/engine/internal/base"
	"arcade/engine/internal/rules/catalog"
)

var (
	board = catalog.Board{Game: "pacman", Mode: "classic", Difficulty: "normal", Map: "9f2c41d07a6be385"}
	noon  = time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)
)

func reopen() *Scores { return OpenScores("scores.json") }

func newScores(t testing.TB) *Scores {
	privateHome(t)
	return reopen()
}

func add(t testing.TB, s *Scores, name string, score int) (id string, rank int) {
	t.Helper()
	id, rank, err := s.Add(board, "Classic", Entry{Name: name, Score: score, Level: 1, Date: noon})
	must(t, err)
	return id, rank
}

func wantNames(t *testing.T, s *Scores, want string) {
	t.Helper()
	var names []string
	for _, table := range s.Tables() {
		for _, e := range table.Entries {
			names = append(names, e.Name)
		}
	}
	if got := strings.Join(names, " "); got != want {
		t.Errorf("the names are %q, want %q", got, want)
	}
}

func wantOneNotice(t *testing.T, s *Scores, part string) {
	t.Helper()
	if notice := s.Notice(); !strings.Contains(notice, part) {
		t.Errorf("notice %q lacks %q", notice, part)
	}
	if notice := s.Notice(); notice != "" {
		t.Errorf("a second notice: %q", notice)
	}
}

// wantKeptInMemory plays two games on a disk that can't be used.
func wantKeptInMemory(t *testing.T, s *Scores, why string) {
	t.Helper()
	for _, score := range []int{100000, 200000} {
		id, rank, err := s.Add(board, "Classic", Entry{Score: score})
		wantError(t, err, why)
		wantError(t, s.Rename(id, "Kept"), why)
		if best := s.Tables()[0].Entries[0]; rank != 1 || best.ID != id || best.Name != "Kept" || s.LastName() != "Kept" {
			t.Errorf("rank %d, and the best is %+v", rank, best)
		}
	}
	wantOneNotice(t, s, why)
}

func TestVersion1ScoresAreReadAndWrittenAlike(t *testing.T) {
	s := newScores(t)
	fixture := read(t, "testdata/scores-v1.json")
	write(t, s.Path(), fixture)
	want := []HighScores{{board, "Classic", []Entry{
		{"K5RT2MQ7XW3ZB6NA", "さくら", 12340, 3, time.Date(2026, 3, 1, 18, 30, 0, 0, time.UTC)},
		{"D4HV7CJ2PL5YE3SU", "PLAYER", 870, 1, time.Date(2026, 2, 27, 9, 5, 12, 0, time.UTC)},
	}}}
	if got := s.Tables(); !reflect.DeepEqual(got, want) || s.LastName() != "さくら" {
		t.Errorf("got %+v and %q", got, s.LastName())
	}
	must(t, s.Rename("K5RT2MQ7XW3ZB6NA", "さくら"))
	if got := read(t, s.Path()); got != fixture {
		t.Errorf("written as:\n%s", got)
	}
}

func TestBestComesFirstAndTiesGoToTheEarlier(t *testing.T) {
	s := newScores(t)
	add(t, s, "low", 10)
	add(t, s, "first", 20)
	if _, rank := add(t, s, "second", 20); rank != 2 {
		t.Errorf("a tie has rank %d", rank)
	}
	_, _, err := s.Add(board, "", Entry{Name: "older", Score: 20, Date: noon.Add(-time.Hour)})
	must(t, err)
	wantNames(t, reopen(), "older first second low")
}

func TestTableKeepsThirty(t *testing.T) {
	s := newScores(t)
	last, _ := add(t, s, "", 10)
	for range TableSize - 1 {
		add(t, s, "", 30)
	}
	if _, rank := add(t, s, "", 10); rank != 0 {
		t.Errorf("a tie with the last has rank %d", rank)
	}
	if _, rank := add(t, s, "", 20); rank != TableSize {
		t.Errorf("a score above the last has rank %d", rank)
	}
	must(t, s.Rename(last, "Gone"))
	wantNames(t, reopen(), strings.TrimSpace(strings.Repeat(base.DefaultName+" ", TableSize)))
}

func TestScoresFollowTheBoardNotTheMapsName(t *testing.T) {
	s := newScores(t)
	add(t, s, "a", 1)
	other := board
	other.Options = "fast"
	for _, b := range []catalog.Board{board, other} {
		_, _, err := s.Add(b, "Renamed", Entry{Score: 2})
		must(t, err)
	}
	if got := reopen().Tables(); len(got) != 2 || len(got[0].Entries) != 2 || got[0].MapName != "Renamed" {
		t.Errorf("got %+v", got)
	}
}

func TestRenameIsSeenByOthersButNotInTablesHandedOut(t *testing.T) {
	s := newScores(t)
	other := reopen()
	id, _ := add(t, s, "", 5)
	wantNames(t, other, base.DefaultName)
	before := s.Tables()
	must(t, s.Rename(id, " Ada\x1b "))
	wantNames(t, other, "Ada")
	if other.LastName() != "Ada" || before[0].Entries[0].Name != base.DefaultName {
		t.Errorf("the last name is %q, and the old table %+v", other.LastName(), before)
	}
	wantNames(t, OpenScores("server-scores.json"), "")
}

func TestEditedScoresAreCleanedAndSorted(t *testing.T) {
	s := newScores(t)
	write(t, s.Path(), "\ufeff"+`{"version": 1, "last_name": "\u001bx", "tables": [
		{"game": "g\u0007", "map_name": "m\u009b", "entries": [{"name": "low\u202e", "score": 1}, {"score": 2}]},
		{"game": "empty"}]}`)
	wantNames(t, s, "PLAYER low")
	if got := s.Tables(); len(got) != 1 || got[0].Game != "g" || got[0].MapName != "m" || s.LastName() != "x" {
		t.Errorf("got %+v and %q", got, s.LastName())
	}
}

func TestDamagedFilesAreEachSetAside(t *testing.T) {
	path := newScores(t).Path()
	damaged := []string{
		"", "\x00\x00\x00", read(t, "testdata/scores-v1.json")[:200], "null", "[]", `{"tables": []}`,
		`{"version": 1}`, `{"version": 1, "tables": [{"entries": [{"score": "many"}]}]}`,
	}
	for i, content := range damaged {
		write(t, path, content)
		s := reopen()
		if i%2 == 0 {
			wantNames(t, s, "") // reading finds the damage as well as writing does
		}
		add(t, s, "new", 1)
		wantOneNotice(t, s, fmt.Sprintf("%s.damaged-%d", path, i+1))
		wantNames(t, reopen(), "new")
	}
	for i, content := range damaged {
		if got := read(t, fmt.Sprintf("%s.damaged-%d", path, i+1)); got != content {
			t.Errorf("%q was kept as %q", content, got)
		}
	}
}

func TestDamageDuringPlayLosesNothingAlreadyRead(t *testing.T) {
	s := newScores(t)
	add(t, s, "old", 2)
	write(t, s.Path(), "{")
	add(t, s, "new", 1)
	wantNames(t, reopen(), "old new")
}

func TestDamagedFileStaysIfItCannotBeSetAside(t *testing.T) {
	s := newScores(t)
	write(t, s.Path(), "{")
	holdLock(t, s.Path())
	wantNames(t, s, "")
	wantKeptInMemory(t, s, "damaged")
	if got := read(t, s.Path()); got != "{" {
		t.Errorf("the file became %q", got)
	}
}

func TestNewerScoresAreLeftUntouched(t *testing.T) {
	s := newScores(t)
	const newer = `{"version": 2, "tables": {"of": "another shape"}}`
	write(t, s.Path(), newer)
	wantNames(t, s, "")
	wantKeptInMemory(t, s, "newer version")
	if got := read(t, s.Path()); got != newer {
		t.Errorf("the file became %q", got)
	}
}

func TestScoresWithoutHome(t *testing.T) {
	noHome(t)
	wantKeptInMemory(t, reopen(), "HOME")
}

func TestReadOnlyScoresAreStillShown(t *testing.T) {
	s := newScores(t)
	add(t, s, "old", 1)
	must(t, os.Chmod(s.Path(), 0o400))
	wantKeptInMemory(t, s, "read-only")
	wantNames(t, s, "Kept Kept old")
	wantNames(t, reopen(), "old")
}

func TestUnsavedScoresAreSavedOnceTheFolderWorks(t *testing.T) {
	s := newScores(t)
	obstacle := filepath.Dir(s.Path())
	write(t, obstacle, "")
	wantKeptInMemory(t, s, obstacle)
	must(t, os.Remove(obstacle))
	add(t, reopen(), "other", 2)
	add(t, s, "later", 1)
	wantNames(t, reopen(), "Kept Kept other later")
}

func TestStuckLockIsGivenUpOn(t *testing.T) {
	s := newScores(t)
	unlock := holdLock(t, s.Path())
	wantKeptInMemory(t, s, "holds the lock")
	unlock()
	add(t, s, "later", 1)
	wantNames(t, reopen(), "Kept Kept later")
}

func TestGoroutinesLoseNoEntry(t *testing.T) {
	s := newScores(t)
	var players sync.WaitGroup
	for score := range 20 {
		players.Go(func() {
			id, _, err := s.Add(board, "", Entry{Score: score})
			if err != nil || len(s.Tables()) != 1 || s.Rename(id, "x") != nil || s.Notice() != "" {
				t.Errorf("player %d failed: %v", score, err)
			}
		})
	}
	players.Wait()
	wantNames(t, reopen(), strings.TrimSpace(strings.Repeat("x ", 20)))
}
