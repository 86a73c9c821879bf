package store

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"arcade/engine/internal/rules/catalog"
)

// progressFile returns the path of a new file of progress, with any content given.
func progressFile(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "progress.json")
	if content != "" {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return path
}

func TestProgressOfVersion1Opens(t *testing.T) {
	p := &Progress{path: "testdata/progress-v1.json"}
	if p.Stars("pacman", "feast") != 3 || p.Stars("bomber", "corner") != 1 || p.DailyBest("pacman", "2026-12-31") != 4210 || p.Notice() != "" {
		t.Errorf("got %+v", p.book)
	}
	for today, want := range map[string]int{"2026-12-28": 1, "2026-12-31": 2, "2027-01-01": 3, "2027-01-02": 3, "2027-01-03": 0} {
		if got := p.Streak("pacman", today); got != want {
			t.Errorf("the streak on %s is %d, want %d", today, got, want)
		}
	}
}

func TestProgressOfVersion1IsWholeOnceItHasBeenWrittenAgain(t *testing.T) {
	const fixture = "testdata/progress-v1.json"
	content, err := os.ReadFile(fixture)
	must(t, err)
	path := progressFile(t, string(content))
	(&Progress{path: path}).ScoreMode("toy", "solo/easy", 5)
	old, now := (&Progress{path: fixture}).current(), (&Progress{path: path}).current()
	if !reflect.DeepEqual(now.Stars, old.Stars) || !reflect.DeepEqual(now.Daily, old.Daily) || now.Scores["toy"]["solo/easy"] != 5 {
		t.Errorf("%+v became %+v", old, now)
	}
}

func TestProgressOfVersion2Opens(t *testing.T) {
	p := &Progress{path: "testdata/progress-v2.json"}
	best := Best{Ticks: 754, Stars: 2, Count: 3, Replay: "headon-20261231-201500-abcd"}
	day := Day{Score: 4210, Strip: "257x31x..", Tries: 3, Medals: catalog.Medals{2000, 4000, 7000}}
	if p.Best("headon", "change-lanes") != best || p.Day("pacman", "2026-12-31") != day || p.ModeScore("pacman", "arcade/normal") != 12340 ||
		p.Best("headon", "grand-prix/normal/meadow").Ticks != 1700 || p.Stars("headon", "change-lanes") != 2 || p.Streak("pacman", "2026-12-31") != 1 {
		t.Errorf("got %+v", p.book)
	}
}

func TestABestIsByStarsThenTimeThenCount(t *testing.T) {
	var p Progress
	for i, c := range []struct {
		run    Best
		isBest bool
	}{
		{Best{Stars: 1}, false}, {Best{Ticks: 90, Stars: 1}, true}, {Best{Ticks: 90, Stars: 1, Replay: "later"}, false},
		{Best{Ticks: 99, Stars: 2}, true}, {Best{Ticks: 10, Stars: 1}, false}, {Best{Ticks: 98, Stars: 2}, true}, {Best{Ticks: 98, Stars: 2, Count: 1}, true},
	} {
		before := p.Best("toy", "a")
		p.NoteBest("toy", "a", c.run)
		if got := p.Best("toy", "a") != before; got != c.isBest {
			t.Errorf("run %d: got %v", i, got)
		}
	}
}

func TestOnlyTheLatestDaysAreKept(t *testing.T) {
	var p Progress
	date := func(days int) string { return time.Date(2026, 1, 1+days, 0, 0, 0, 0, time.UTC).Format(time.DateOnly) }
	for days := range mostDays + 1 {
		p.NoteDay("toy", date(days), Day{Tries: 1})
	}
	if p.Day("toy", date(0)).Tries != 0 || p.Day("toy", date(1)).Tries != 1 {
		t.Errorf("%d days are kept", len(p.book.Days["toy"]))
	}
}

func TestProgressKeepsTheBestOfEveryWriter(t *testing.T) {
	path := progressFile(t, "")
	var writers sync.WaitGroup
	for stars, name := range []string{"a", "b", "c"} {
		writers.Go(func() {
			p := &Progress{path: path}
			p.EarnStars("toy", name, stars+1)
			p.EarnStars("toy", name, 1)
			p.ScoreDaily("toy", "2026-01-01", 10-stars)
		})
	}
	writers.Wait()
	p := &Progress{path: path}
	if p.Stars("toy", "a") != 1 || p.Stars("toy", "b") != 2 || p.Stars("toy", "c") != 3 || p.DailyBest("toy", "2026-01-01") != 10 {
		t.Errorf("got %+v", p.book)
	}
}

func TestDamagedProgressIsSetAsideAndNewerLeftAlone(t *testing.T) {
	for _, c := range []struct{ content, survivesAs, notice string }{
		{`{"version": 1, "stars": {"toy"`, ".damaged-1", "set aside"},
		{`{"version": 3, "stars": 7}`, "", "newer version"},
	} {
		p := &Progress{path: progressFile(t, c.content)}
		p.EarnStars("toy", "a", 2)
		kept, _ := os.ReadFile(p.path + c.survivesAs)
		if notice := p.Notice(); string(kept) != c.content || !strings.Contains(notice, c.notice) || p.Stars("toy", "a") != 2 {
			t.Errorf("%s became %q, with the notice %q", c.content, kept, notice)
		}
	}
}

func TestAnEntryWithAKnownIDLeavesItsOldBoard(t *testing.T) {
	scores := &Scores{path: filepath.Join(t.TempDir(), "scores.json")}
	for score, options := range []string{"", "", "together"} {
		if _, _, err := scores.Add(catalog.Board{Game: "toy", Options: options}, "", Entry{ID: "run", Score: score + 1}); err != nil {
			t.Fatal(err)
		}
	}
	tables := (&Scores{path: scores.path}).Tables()
	if len(tables) != 1 || len(tables[0].Entries) != 1 || tables[0].Entries[0].Score != 3 {
		t.Errorf("got %+v", tables)
	}
}

func TestAScoreThatMetAFullDiskIsWrittenLaterAndSeenElsewhere(t *testing.T) {
	p := &Progress{path: progressFile(t, "")}
	elsewhere := &Progress{path: p.path}
	obstacle := p.path + ".new" // where the next file is written
	must(t, os.MkdirAll(filepath.Join(obstacle, "full"), 0o700))
	p.ScoreDaily("toy", "2026-01-01", 20)
	if p.Retry() == nil || elsewhere.DailyBest("toy", "2026-01-01") != 0 {
		t.Fatal("the write did not fail")
	}
	must(t, os.RemoveAll(obstacle))
	p.ScoreDaily("toy", "2026-01-01", 10)
	if elsewhere.Refresh(); elsewhere.DailyBest("toy", "2026-01-01") != 20 {
		t.Errorf("another window has %+v", elsewhere.book)
	}
}
