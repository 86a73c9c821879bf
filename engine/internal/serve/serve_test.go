package serve

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arcade/engine/internal/store"
)

func TestClosingSavesScoresAndRestoresTerminals(t *testing.T) {
	withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
		c := a.visit("an\x1b[2Jn", enter, score)
		if err := a.stop(); err != nil || !c.got(mainScreen) || !c.got("The arcade has closed") || a.ranked() != "an[2Jn;" {
			t.Errorf("the scores are %q, or the visitor was not seen out", a.ranked())
		}
	})
}

func TestAHandshakeHasATimeLimit(t *testing.T) {
	withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
		began := time.Now()
		must(io.ReadAll(a.dial()))
		if took := time.Since(began); took != a.Limits.Handshake {
			t.Errorf("a silent client was kept for %v", took)
		}
	})
}

func TestAnIdleVisitorIsToldWhyItEnds(t *testing.T) {
	limits := DefaultLimits
	limits.Idle = time.Minute
	withArcade(t, limits, func(t *testing.T, a *arcade) {
		c := a.visit("ann", enter, score)
		if pass(limits.Idle - 5*time.Second); c.got(mainScreen) {
			t.Fatal("dropped early")
		}
		if pass(10 * time.Second); !c.got("without a key") || a.ranked() != "ann;" {
			t.Errorf("not dropped, or the scores are %q", a.ranked())
		}
	})
}

func TestVisitorsBeyondTheLimitsAreToldSo(t *testing.T) {
	limits := DefaultLimits
	limits.Connections, limits.Rooms = 2, 1
	withArcade(t, limits, func(t *testing.T, a *arcade) {
		ann := a.visit("ann", enter)
		if !a.visit("bob", enter).got("every room is in use") || !a.visit("cy").got("The arcade is full") {
			t.Error("a second room or a third visitor was not refused")
		}
		if ann.press("\x03"); !a.visit("di").got("Settings") {
			t.Error("a leaver's place is not free")
		}
	})
}

func TestNothingButTheArcadeIsGranted(t *testing.T) {
	withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
		c := a.connect("ann")
		failure := func(_ io.Closer, err error) error { return err }
		for what, err := range map[string]error{
			"a subsystem":       c.session.RequestSubsystem("sftp"),
			"a variable":        c.session.Setenv("TERMINFO", "x"),
			"a command":         c.session.Start("true"),
			"a second session":  failure(c.NewSession()),
			"local forwarding":  failure(c.Dial("tcp", "127.0.0.1:0")),
			"remote forwarding": failure(c.Listen("tcp", "127.0.0.1:0")),
		} {
			if err == nil {
				t.Errorf("%s was granted", what)
			}
		}
	})
}

// blockScores makes saving fail, even for root, until it is undone.
func blockScores(a *arcade) (undo func()) {
	path := a.Scores.Path()
	if err := os.MkdirAll(path, 0o700); err != nil {
		a.t.Fatal(err)
	}
	return func() { os.Remove(path) }
}

func TestScoresThatCanNotBeSavedAreTriedAgain(t *testing.T) {
	withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
		undo := blockScores(a)
		a.visit("ann", enter, score, quit)
		undo()
		pass(choreTime)
		if saved := store.OpenScores("scores.json").Tables(); len(saved) != 1 || !a.log.got("have been saved") {
			t.Errorf("the file holds %v", saved)
		}
	})
}

func TestLostScoresAreNamedAndNotCalledSaved(t *testing.T) {
	withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
		blockScores(a)
		ann := a.visit("ann", enter, score)
		if err := a.stop(); err == nil || !a.log.got(`"a score is lost" name=ann score=10`) {
			t.Errorf("the server ends with %v, or does not say what was lost", err)
		}
		if ann.got("Scores are saved") || !ann.got("could not be saved") {
			t.Error("the visitor is misled")
		}
	})
}

func TestALogThatIsNotReadDropsLinesAndCountsThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader, writer := io.Pipe()
		log := NewLog(writer)
		fmt.Fprintln(log, "being written")
		synctest.Wait()
		for range logBacklog + 7 {
			fmt.Fprintln(log, "line")
		}
		log.Close()
		time.AfterFunc(time.Second, func() { writer.Close() })
		if text := string(must(io.ReadAll(reader))); strings.Count(text, "line\n") != logBacklog || !strings.Contains(text, "dropped_lines=7") {
			t.Errorf("the log begins %.200q", text)
		}
	})
}
