package serve

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"
	gossh "golang.org/x/crypto/ssh"

	"arcade/engine"
	"arcade/engine/internal/dev/toy"
	"arcade/engine/internal/live/session"
	"arcade/engine/internal/rules/catalog"
	"arcade/engine/internal/store"
)

// remembering runs a test on a server that remembers any key.
func remembering(t *testing.T, test func(*testing.T, *arcade)) {
	regulars := &store.Regulars{Folder: t.TempDir(), Vocabulary: session.Vocabulary}
	withConfig(t, Config{Limits: DefaultLimits, Regulars: regulars}, test)
}

// choose opens an entry of the menu, by its place from the end.
func (c *client) choose(fromEnd int) *client {
	return c.press(slices.Repeat([]string{up}, fromEnd)...).press(enter)
}

const settingsEntry, boardsEntry, dailyEntry, nightEntry = 1, 4, 6, 8

// playDaily scores some times in today's game, and leaves the server.
func (a *arcade) playDaily(name string, times int) {
	a.visit(name).choose(dailyEntry).press(enter).press(slices.Repeat([]string{score}, times)...).press(quit)
}

func TestAKeyKeepsItsSettingsAndItsStreak(t *testing.T) {
	annKey, _ := newKey(t)
	bobKey, _ := newKey(t)
	remembering(t, func(t *testing.T, a *arcade) {
		a.key = annKey
		a.playDaily("ann", 1)
		pass(24 * time.Hour)
		a.playDaily("ann", 1)
		a.visit("ann", in("party")...).press(quit)
		if ann := a.visit("ann", enter); !ann.got("streak 2") || a.Rooms()[0].Room.Pick.Mode.Name != "party" {
			t.Error("the streak, or the mode that was chosen last, is forgotten")
		}
		a.key = bobKey
		if a.visit("bob").got("streak") {
			t.Error("another key has the streak")
		}
	})
}

// lockedKey is a key that a client offers and then can't use, as when its passphrase is not given.
type lockedKey struct{ gossh.Signer }

func (lockedKey) Sign(io.Reader, []byte) (*gossh.Signature, error) { return nil, errors.New("locked") }

func TestARememberedNameNeedsItsKeyAndOthersNeedNone(t *testing.T) {
	annKey, _ := newKey(t)
	bobKey, _ := newKey(t)
	remembering(t, func(t *testing.T, a *arcade) {
		a.key = annKey
		ann := a.visit("ann")
		for _, a.key = range []gossh.Signer{bobKey, nil, lockedKey{annKey}} {
			if other := a.visit("Ann"); !other.got("belongs to another key") || ann.got(mainScreen) {
				t.Errorf("%T gets the name", a.key)
			}
		}
		a.key = nil
		if cy := a.visit("cy"); !cy.got("Settings") || !cy.got("with an SSH key") {
			t.Error("a client without a key is shut out, or not told what it misses")
		}
	})
}

func TestNoNameMakesAPath(t *testing.T) {
	key, _ := newKey(t)
	remembering(t, func(t *testing.T, a *arcade) {
		a.key = key
		a.playDaily("../../x", 1)
		written := must(filepath.Glob(filepath.Join(a.Regulars.Folder, strings.Repeat("[0-9a-f]", 32), "progress.json")))
		if len(written) != 1 {
			t.Errorf("the progress is in %q", written)
		}
	})
}

func TestAWriteThatIsHeldUpDelaysNoTick(t *testing.T) {
	key, _ := newKey(t)
	remembering(t, func(t *testing.T, a *arcade) {
		a.key = key
		a.visit("ann", in("climb")...).press(quit)
		settings := must(filepath.Glob(filepath.Join(a.Regulars.Folder, "*", "config.toml")))[0]
		ann := a.visit("ann", enter, score) // which is a lesson learned, to be saved when the pause closes
		guard := flock.New(settings + ".lock")
		must(guard.TryLock())
		defer guard.Close()

		before := a.Rooms()[0].Ticks
		ann.press("p", "p", "", "", "")
		if played := a.Rooms()[0].Ticks - before; played != 5*engine.Second {
			t.Errorf("%d ticks were played in five seconds", played)
		}
		if pass(choreTime); !a.log.got("holds the lock") || ann.got(a.Regulars.Folder[:12]) {
			t.Error("the host is not told, or the visitor sees a path")
		}
	})
}

func TestTheBoardsShowEachNameOnceAndOldDaysAreDropped(t *testing.T) {
	withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
		a.playDaily("ann", 2)
		a.playDaily("ann", 3)
		a.playDaily("bob", 1)
		a.evenings.Won("cy", time.Now())
		di := a.visit("di").choose(boardsEntry).screen()
		if di.count("ann") != 1 || !di.got(fmt.Sprint(3*toy.Points)) || !di.got("2 bob") || !di.got("1 cy") {
			t.Errorf("the boards are %q", di.text.String())
		}
		di.press(quit)
		a.visit("eve", enter, score, quit)
		pass(24 * time.Hour)
		if di = a.visit("di").choose(boardsEntry).screen(); di.got("ann") || a.ranked() != "ann;ann;bob;eve;" {
			t.Errorf("the next day, ann still leads, or the scores are %q", a.ranked())
		}
		di.press(quit)
		_, _, _ = a.Scores.Add(must(a.Games[0].PickDaily(catalog.Day(time.Now().AddDate(0, 0, -boardDays)))).Board(), "", store.Entry{Name: "old", Score: 1})
		if pass(choreTime); a.ranked() != "ann;ann;bob;eve;" {
			t.Errorf("the scores are %q", a.ranked())
		}
	})
}

func TestVisitorsPickTheHostsMapsAndLeaveThemAlone(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "attic.txt"), "game: toy\n\n#######\n#     #\n#######\n")
	withConfig(t, Config{Limits: DefaultLimits, Maps: catalog.New(toy.Spec()).MapSetsIn(folder)}, func(t *testing.T, a *arcade) {
		ann := a.visit("ann", "\t", down, down, score, score)
		if !ann.screen().got("Attic") || ann.got("Edit") || ann.got(folder[:12]) {
			t.Errorf("the setup is %q", ann.text.String())
		}
		if ann.press(up, up, enter); a.Rooms()[0].Room.Pick.MapName != "attic" || len(must(os.ReadDir(folder))) != 1 {
			t.Error("the map is not played, or its folder has changed")
		}
	})
}
