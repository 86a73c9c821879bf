package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"arcade/engine/internal/rules/catalog"
)

var visitDay = time.Date(2026, 12, 29, 20, 0, 0, 0, time.UTC)

func newRegulars(t *testing.T) (r *Regulars, list string) {
	r = &Regulars{Folder: t.TempDir(), Vocabulary: words}
	return r, filepath.Join(r.Folder, "visitors.json")
}

func admit(t *testing.T, r *Regulars, key, name string) *Regular {
	t.Helper()
	regular, err := r.Admit(key, name, visitDay)
	must(t, err)
	return regular
}

func taken(r *Regulars, name string) bool {
	_, err := r.Admit("", name, visitDay)
	return errors.Is(err, ErrNameTaken)
}

func TestVisitorsOfVersion1Open(t *testing.T) {
	r, list := newRegulars(t)
	write(t, list, read(t, "testdata/visitors-v1.json"))
	folder := filepath.Join(r.Folder, "4c93469dd11b18e66f7f5687118e994c")
	write(t, filepath.Join(folder, "config.toml"), "version = 3\nfps = 20\n")
	write(t, filepath.Join(folder, "progress.json"), `{"version": 1, "stars": {"toy": {"a": 2}}}`)
	ann := admit(t, r, "SHA256:uNiVztksCsDhcc0u9e8BujQXVUpKZIDTMczCvj3tD2s", "さくら")
	if !taken(r, "ann") || ann.Settings().FPS != 20 || ann.Progress.Stars("toy", "a") != 2 {
		t.Error("something of the visitor's is lost")
	}
	if got := read(t, list); got != read(t, "testdata/visitors-v1.json") {
		t.Errorf("it is written again as %s", got)
	}
}

func TestANameBelongsToItsKey(t *testing.T) {
	r, _ := newRegulars(t)
	admit(t, r, "key of ann", "Ann Lee")
	for _, name := range []string{"Ann Lee", "ANN LEE", "annlee", "Ann\u200b Lee"} {
		if _, err := r.Admit("another key", name, visitDay); !errors.Is(err, ErrNameTaken) || !taken(r, name) {
			t.Errorf("%q is free: %v", name, err)
		}
	}
	if admit(t, r, "", "bob") != nil || taken(r, "bob") {
		t.Error("someone without a key is remembered")
	}
	for _, name := range []string{"a", "a", "b", "ann lee", "c"} {
		admit(t, r, "key of ann", name)
	}
	if taken(r, "a") || !taken(r, "b") || !taken(r, "Ann Lee") {
		t.Error("a key does not hold just its last three names")
	}
}

func TestOfKeysThatRaceForANameOneGetsIt(t *testing.T) {
	r, _ := newRegulars(t)
	var visits sync.WaitGroup
	winners := make(chan *Regular, 8)
	for key := range cap(winners) {
		visits.Go(func() {
			if regular, err := r.Admit(fmt.Sprint(key), "ann", visitDay); err == nil {
				winners <- regular
			}
		})
	}
	if visits.Wait(); len(winners) != 1 {
		t.Errorf("%d keys have the name", len(winners))
	}
}

func TestAFullListKeepsItsRegulars(t *testing.T) {
	r, list := newRegulars(t)
	book := guestBook{Version: regularsVersion}
	for i := range mostRegulars {
		book.Visitors = append(book.Visitors, guest{fmt.Sprint(i), []string{fmt.Sprint("name", i)}, "2026-12-29"})
	}
	must(t, writeBook(list, book))
	first := r.filesOf("0")
	first.Progress.EarnStars("toy", "a", 1)
	for _, c := range []struct {
		days    int
		replace string // the name that is freed; empty if the newcomer is not remembered
	}{{0, ""}, {daysKeptWithout, ""}, {daysKeptWithout + 1, "name1"}, {daysKeptWithProgress, "name2"}, {daysKeptWithProgress + 1, "name0"}} {
		newcomer, err := r.Admit(fmt.Sprint("new", c.days), fmt.Sprint("new", c.days), visitDay.AddDate(0, 0, c.days))
		must(t, err)
		if (newcomer == nil) != (c.replace == "") || taken(r, c.replace) || taken(r, "name0") == (c.replace == "name0") {
			t.Errorf("after %d days, %q does not make way", c.days, c.replace)
		}
	}
	if _, err := os.Stat(first.folder); err == nil || strings.Count(read(t, list), "seen") != mostRegulars {
		t.Error("more is kept than the limit allows")
	}
}

func TestTenYearsOfDailyGamesTakeUnderAMegabyte(t *testing.T) {
	r, _ := newRegulars(t)
	p := admit(t, r, "key", "ann").Progress
	for days := range 3653 {
		for _, game := range []string{"bomber", "rallyx", "headon", "pacman"} {
			date := catalog.Day(visitDay.AddDate(0, 0, days))
			p.book.Daily.note(game, date, 999999, greater)
			p.book.Days.note(game, date, Day{999999, "257x31x..257x31x..", 99, catalog.Medals{20000, 40000, 70000}}, mergedDay)
		}
	}
	p.EarnStars("toy", "a", 1)
	if size := len(read(t, p.path)); size > megabyte {
		t.Errorf("the file has %d bytes", size)
	}
}

func TestVisitorsFilesAreSetAsideIfDamagedAndLeftIfNewer(t *testing.T) {
	for _, c := range []struct{ file, content, survivesAs, notice string }{
		{"../visitors.json", `{"version": 1, "visitors": [{`, ".damaged-1", "set aside"},
		{"../visitors.json", `{"version": 2}`, "", "newer"},
		{"config.toml", "look = \"neon\"", ".damaged-1", "set aside"},
		{"config.toml", "\x00[", ".damaged-1", "set aside"},
		{"config.toml", "version = 99", "", "newer"},
	} {
		r, _ := newRegulars(t)
		path := filepath.Join(r.filesOf("key").folder, c.file)
		write(t, path, c.content)
		if ann := admit(t, r, "key", "ann"); ann != nil {
			err := ann.SaveSettings(ann.Settings(), fixtureSettings())
			if (err != nil) != (c.survivesAs == "") || err != nil && strings.Contains(err.Error(), r.Folder) {
				t.Errorf("%q: the visitor is told %v", c.content, err)
			}
		}
		if notice := r.Notice(); read(t, path+c.survivesAs) != c.content || !strings.Contains(notice, c.notice) {
			t.Errorf("%q: the host is told %q", c.content, notice)
		}
	}
}

func TestAListThatCannotBeWrittenStillKnowsItsRegulars(t *testing.T) {
	r, list := newRegulars(t)
	admit(t, r, "key", "ann")
	holdLock(t, list)
	if admit(t, r, "key", "ann") == nil || !taken(r, "ann") || admit(t, r, "new", "bob") != nil || r.Notice() == "" {
		t.Error("a regular is lost, a newcomer is kept off the list, or the host is not told")
	}
}

func TestAVisitorIsForgottenByNameOrKey(t *testing.T) {
	for _, who := range []string{"ANN", "key"} {
		r, _ := newRegulars(t)
		admit(t, r, "key", "ann").Progress.EarnStars("toy", "a", 1)
		admit(t, r, "other", "bob")
		names, err := r.Forget(who)
		must(t, err)
		if !slices.Equal(names, []string{"ann"}) || taken(r, "ann") || !taken(r, "bob") || admit(t, r, "key", "ann").Progress.Stars("toy", "a") > 0 {
			t.Errorf("forgetting %s: %v", who, names)
		}
	}
}

func TestEveningsOfVersion1OpenAndCountOn(t *testing.T) {
	privateHome(t)
	write(t, OpenEvenings().Path(), read(t, "testdata/evenings-v1.json"))
	OpenEvenings().Won("bob", visitDay)
	OpenEvenings().Won("ann", visitDay)
	if got := OpenEvenings().Winners(); len(got) != 2 || got[0].Name != "ann" || got[0].Score != 3 || got[1].Score != 1 {
		t.Errorf("the winners are %+v", got)
	}
}

func TestAFirstWinGetsOnAFullBoardOfEvenings(t *testing.T) {
	privateHome(t)
	e := OpenEvenings()
	for i := range TableSize + 1 {
		e.Won(fmt.Sprint(i), visitDay.Add(time.Duration(i)*time.Hour))
	}
	if got := e.Winners(); len(got) != TableSize || got[0].Name != "0" || got[TableSize-1].Name != fmt.Sprint(TableSize) {
		t.Errorf("the winners are %+v", got)
	}
}
