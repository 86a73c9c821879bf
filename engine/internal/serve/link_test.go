package serve

import (
	"io"
	"path/filepath"
	"testing"
	"time"

	"arcade/engine"
	"arcade/engine/internal/dev/toy"
)

func TestASoloGameWaitsOutAStall(t *testing.T) {
	for _, silent := range []bool{false, true} {
		withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
			a.silent = silent
			ann := a.visit("ann", enter, score)
			before := a.Rooms()[0].Ticks
			ann.wire.stall()
			pass(time.Minute)
			ann.forget()
			ann.wire.resume()
			pass(2 * checkTime)
			if played := a.Rooms()[0].Ticks - before; played > 3*engine.Second {
				t.Errorf("%d ticks were played meanwhile", played)
			}
			if !ann.got("Resume") || !ann.got("SCORE") || ann.got(mainScreen) {
				t.Error("the paused game is not painted afresh")
			}
		})
	}
}

func TestABotMindsASharedSeatAndItsPointsDoNotCount(t *testing.T) {
	withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
		ann := a.visit("ann", in("party")...).press(score)
		bob := a.visit("bob", in("party")...)
		before := a.Rooms()[0].Ticks
		ann.wire.stall()
		pass(20 * time.Second)
		if played := a.Rooms()[0].Ticks - before; played != 20*engine.Second || !bob.screen().got("ann (away)") {
			t.Errorf("%d ticks were played, or the others are not told", played)
		}
		points := a.Rooms()[0].Seats[0].Score
		ann.wire.resume()
		pass(2 * checkTime)
		ann.press(score, quit)
		if ranked := a.Scores.Tables()[0].Entries[0]; points <= toy.Points || ranked.Score != 2*toy.Points {
			t.Errorf("the bot took the seat to %d points, and %+v is ranked", points, ranked)
		}
	})
}

func TestWhenAStallIsGivenUpOnTheTerminalIsStillRestored(t *testing.T) {
	withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
		ann := a.visit("ann", enter, score)
		ann.wire.stall()
		pass(3 * time.Minute)
		if len(a.Rooms()) != 0 || a.ranked() != "ann;" {
			t.Errorf("the room is kept, or the scores are %q", a.ranked())
		}
		ann.wire.resume()
		ann.press(score)
		if !ann.got(mainScreen) || !ann.got("without an answer") {
			t.Error("the terminal is left raw, or not told why")
		}
	})
}

func TestFramesDoNotPileUpOnASlowLink(t *testing.T) {
	const bytesPerSecond, mostLag = 8000, 300 * time.Millisecond
	for _, silent := range []bool{false, true} {
		withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
			a.silent, a.byteTime = silent, time.Second/bytesPerSecond
			// In the menu a key may change the logo, and that one frame takes as long as mostLag.
			ann := a.visit("ann").choose(settingsEntry)
			pass(5 * time.Second)
			ann.forget()
			for range 10 * visitorFPS { // more frames than the link can carry
				must(io.WriteString(ann.keys, down))
				pass(time.Second / visitorFPS)
			}
			pass(mostLag)
			shown := ann.count(frameEnd)
			pass(time.Minute)
			if late := ann.count(frameEnd) - shown; shown < 10 || late > 0 {
				t.Errorf("silent %v: %d frames come in time, and %d late", silent, shown, late)
			}
		})
	}
}

func TestOnlyTheSameKeyGetsASeatAndScoreBack(t *testing.T) {
	file := filepath.Join(t.TempDir(), "keys")
	annKey, annLine := newKey(t)
	bobKey, bobLine := newKey(t)
	write(t, file, annLine+"\n"+bobLine)
	for _, drop := range []func(wire){func(w wire) { w.Close() }, wire.stall} {
		withKeyFile(t, DefaultLimits, must(OpenKeyFile(file)), func(t *testing.T, a *arcade) {
			a.key = annKey
			drop(a.visit("ann", in("party")...).press(score).wire)
			pass(returnTime - 5*time.Second)
			a.key = bobKey
			if !a.visit("ann").got("Settings") {
				t.Error("another key gets the seat")
			}
			a.key, a.from = annKey, "127.0.0.2"
			a.visit("ann", score, quit)
			if entries := a.Scores.Tables()[0].Entries; len(entries) != 1 || entries[0].Score != 2*toy.Points {
				t.Errorf("the scores are %+v", entries)
			}
		})
	}
}

func TestWithoutKeysASeatGoesBackToTheSameNameAndAddress(t *testing.T) {
	withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
		a.visit("ann", in("party")...).press(score).wire.Close()
		a.from = "127.0.0.2"
		if !a.visit("ann").got("Settings") {
			t.Error("another address gets the seat")
		}
		a.from = "127.0.0.1"
		if !a.visit("bob").got("Settings") || a.visit("ann").got("Settings") {
			t.Error("another name gets the seat, or its owner does not")
		}
	})
}

func TestASeatIsKeptForAMinute(t *testing.T) {
	withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
		a.visit("ann", in("party")...).press(score).wire.Close()
		pass(returnTime + time.Second)
		if len(a.Rooms()) != 0 || a.ranked() != "ann;" || !a.visit("ann").got("Settings") {
			t.Errorf("the seat is still kept, or the scores are %q", a.ranked())
		}
	})
}

func TestNothingThatAVisitorSendsLiftsTheFrameCap(t *testing.T) {
	const seconds, sendsPerSecond = 3, 90
	for what, send := range map[string]func(*client, int){
		"Ctrl-L":  func(c *client, _ int) { must(io.WriteString(c.keys, redraw)) },
		"arrows":  func(c *client, _ int) { must(io.WriteString(c.keys, down)) },
		"resizes": func(c *client, i int) { _ = c.session.WindowChange(24, 80+i%7) },
	} {
		withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
			ann := a.visit("ann")
			ann.forget()
			for i := range seconds * sendsPerSecond {
				send(ann, i)
				pass(time.Second / sendsPerSecond)
			}
			frames, repaints := ann.count(frameEnd), ann.count("Press Right")
			if frames == 0 || frames > seconds*visitorFPS+2 || repaints > seconds+resizeBurst {
				t.Errorf("%s cause %d frames and %d repaints", what, frames, repaints)
			}
		})
	}
}

func TestAWaitingRoomStartsWhenAllAreReadyOrHaveHadTheirTime(t *testing.T) {
	withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
		ticks := func() int { return a.Rooms()[0].Ticks }
		ann := a.visit("ann", in("bout")...)
		if !ann.got("Rounds to win: 2") || ticks() != 0 {
			t.Fatal("there is no waiting room")
		}
		if ann.press(enter); ticks() == 0 {
			t.Fatal("someone alone has to wait")
		}
		ann.press(quit)

		for _, bobSays := range []string{enter, "x"} {
			ann, bob := a.visit("ann", in("bout")...), a.visit("bob", in("bout")...)
			if ann.press(enter); ticks() != 0 || !bob.screen().got("READY") || !bob.got("ann") {
				t.Fatal("it starts without bob, or he can't see who is ready")
			}
			if bob.press(bobSays); (ticks() > 0) != (bobSays == enter) {
				t.Fatalf("after %q the match is at tick %d", bobSays, ticks())
			}
			if pass(20 * time.Second); ticks() == 0 {
				t.Fatal("one visitor holds the others up")
			}
			ann.press(quit)
			bob.press(quit)
		}
	})
}

func TestAFullWaitingRoomLeadsToAnother(t *testing.T) {
	withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
		for _, name := range []string{"ann", "bob", "cy"} {
			a.visit(name, in("bout")...)
		}
		a.visit("di", in("bout")...).press(enter)
		if rooms := a.Rooms(); len(rooms) != 2 || len(rooms[1].Players) != 1 {
			t.Errorf("the rooms are %+v", rooms)
		}
	})
}

func TestTheSameKeyTakesOverBeforeTheLinkCountsAsDown(t *testing.T) {
	file := filepath.Join(t.TempDir(), "keys")
	key, line := newKey(t)
	write(t, file, line)
	for _, frozen := range []bool{true, false} {
		withKeyFile(t, DefaultLimits, must(OpenKeyFile(file)), func(t *testing.T, a *arcade) {
			a.key = key
			old := a.visit("ann", in("party")...).press(score)
			if frozen {
				old.wire.stall()
				pass(time.Second)
			}
			a.visit("ann", score, quit)
			if entries := a.Scores.Tables()[0].Entries; len(entries) != 1 || entries[0].Score != 2*toy.Points {
				t.Errorf("frozen %v: the scores are %+v", frozen, entries)
			}
			if !frozen && (!old.got("your other connection") || !old.got(mainScreen)) {
				t.Error("the old terminal is not told, or not restored")
			}
		})
	}
}
