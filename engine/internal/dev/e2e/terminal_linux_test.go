package e2e

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode"

	"github.com/charmbracelet/x/vt"
)

func TestEveryEndRestoresTheTerminalAndKeepsTheScore(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*window){
		"Q":       func(w *window) { w.send("qqq") },
		"Ctrl-C":  func(w *window) { w.send(ctrlC) },
		"SIGTERM": func(w *window) { w.signal(syscall.SIGTERM) },
		"SIGHUP":  func(w *window) { w.signal(syscall.SIGHUP) },
		"SIGINT":  func(w *window) { w.signal(syscall.SIGINT) },
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			w := h.open("play", "pacman")
			w.scores()
			end(w)
			w.exit()
			w.restored()
			if got := h.output("scores"); !strings.Contains(got, "PLAYER") {
				t.Errorf("the scores are %q", got)
			}
		})
	}
}

func TestAPanicRestoresTheTerminalAndShowsItsTrace(t *testing.T) {
	t.Parallel()
	for where, key := range map[string]string{"Update": left, "Draw": up} {
		t.Run(where, func(t *testing.T) {
			w := newHome(t).start(200, 100, fragile, "play", "toy", "--option", "fragile")
			w.see("SCORE")
			w.send(key)
			if status := w.exit(); status != 2 {
				t.Errorf("exit status %d", status)
			}
			w.restored()
			w.see("panic: the toy broke in "+where, "toy.go:")
		})
	}
}

func TestCtrlZGivesTheShellBackAndFgReturnsPaused(t *testing.T) {
	w := newHome(t, "PS1=ready> ").start(80, 24, "/bin/bash", "--norc", "--noediting", "-i")
	w.see("ready>")
	w.send(arcade + " play pacman\n")
	w.see("SCORE")
	w.send(ctrlZ)
	w.see("Stopped")
	w.restored()
	w.send("echo $((6*7))\n")
	w.see("42")
	w.send("fg\n")
	w.see("Resume", "SCORE")
	w.send("p")
	w.scores()
	w.send(ctrlC)
	w.see("42")
	w.restored()
}

func TestAClosedTerminalEndsTheProcess(t *testing.T) {
	t.Parallel()
	for name, prelude := range map[string]string{"plainly": "", "with SIGHUP ignored": "trap '' HUP; "} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			w := h.start(80, 24, "/bin/sh", "-c", prelude+"exec "+arcade+" play pacman")
			w.scores()
			w.send("p")
			w.see("Resume")
			w.pty.Close()
			w.exit()
			if got := h.output("scores"); !strings.Contains(got, "PLAYER") {
				t.Errorf("the scores are %q", got)
			}
		})
	}
}

func TestResizing(t *testing.T) {
	t.Parallel()
	for game, need := range map[string]string{"bomber": "26x10", "rallyx": "22x10", "headon": "26x10", "pacman": "26x10"} {
		t.Run(game, func(t *testing.T) {
			w := newHome(t).open("play", game)
			w.see("SCORE")
			w.resize(20, 6)
			w.see("too small", "need "+need)
			for _, size := range [][2]int{{1, 1}, {500, 200}, {2, 90}, {300, 2}, {40, 16}} {
				w.resize(size[0], size[1])
				time.Sleep(50 * time.Millisecond)
			}
			w.see("Resume")
			w.send("p")
			w.seeNo("Resume")
			w.see("SCORE")
			w.resize(160, 50)
			w.see("▀")
		})
	}
}

func TestEveryTerminalPlays(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"xterm-256color", "tmux-256color", "screen", "linux", "vt100", "xterm-kitty", "foot", "wezterm", "nobody-knows"} {
		t.Run(name, func(t *testing.T) {
			w := newHome(t, "TERM="+name).open("play", "pacman")
			w.scores()
			w.send(ctrlC)
			w.exit()
			w.restored()
		})
	}
}

func TestNoUsableTerminalIsOneLine(t *testing.T) {
	h := newHome(t, "TERM=dumb")
	w := h.open()
	status := w.exit()
	oneLine(t, w.output(), status, "dumb")

	h.env = append(h.env, "TERM=xterm")
	stdout, stderr, status := h.run("play", "bomber")
	oneLine(t, stdout+stderr, status, "not a terminal")
}

var colorCode = regexp.MustCompile(`\x1b\[(\d[\d;]*)m`)

func TestColoursSuitTheDepth(t *testing.T) {
	t.Parallel()
	for env, allowed := range map[string]string{
		"TERM=xterm-256color": `^([34]8;5;\d+;?)+$`,
		"TERM=xterm-16color":  `^(3|4|9|10)[0-7]$`,
		"TERM=screen":         `^[34][0-7]$`,
		"NO_COLOR=1":          `^$`,
	} {
		t.Run(env, func(t *testing.T) {
			w := newHome(t, env).open("play", "bomber")
			w.see("SCORE")
			pattern := regexp.MustCompile(allowed)
			for _, code := range colorCode.FindAllStringSubmatch(w.output(), -1) {
				if !pattern.MatchString(code[1]) {
					t.Fatalf("colour code %s", code[1])
				}
			}
			for y := 0; y < 24 && env != "NO_COLOR=1"; y++ {
				for x := range 80 {
					if w.screen.CellAt(x, y).Style.Bg == nil {
						t.Fatalf("cell %d,%d has the theme's background", x, y)
					}
				}
			}
		})
	}
}

func TestLocalesWithoutUnicodeGetASCII(t *testing.T) {
	t.Parallel()
	for _, env := range []string{"LANG=C", "LANG=de_DE.ISO-8859-1", "LC_ALL=POSIX", "RUNEWIDTH_EASTASIAN=1"} {
		t.Run(env, func(t *testing.T) {
			w := newHome(t, "LANG=ja_JP.UTF-8", env).open()
			for range 4 {
				w.see("Settings")
				w.send(enter)
				w.seeNo("Settings")
				w.see("SCORE")
				if screen := w.text(); strings.Contains(strings.ReplaceAll(screen, "? help", ""), "?") {
					t.Errorf("a missing glyph:\n%s", screen)
				}
				w.send("qq" + down)
			}
			if at := strings.IndexFunc(w.output(), func(r rune) bool { return r > unicode.MaxASCII }); at >= 0 {
				t.Errorf("not ASCII: %.10q", w.output()[at:])
			}
		})
	}
}

func TestAJapaneseLocaleLinesUp(t *testing.T) {
	h := newHome(t)
	paused := func(lang string) string {
		h.env = append(h.env, "LANG="+lang)
		w := h.open("play", "headon", "--seed", "1")
		w.see("SCORE")
		w.send("p")
		w.see("Resume")
		return w.text()
	}
	if want, got := paused("C.UTF-8"), paused("ja_JP.UTF-8"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestASlowTerminalDropsFramesAndNotTicks(t *testing.T) {
	w := newHome(t).start(200, 60, arcade, "play", "headon", "--seed", "1")
	w.see("SCORE")
	w.reading.Lock()
	before := len(w.output())
	// With nobody steering, the game ends by itself, and saves its score, unseen.
	w.until("the end of the game", func(string) bool {
		_, err := os.Stat(w.cmd.Dir + "/.local/share/arcade/scores.json")
		return err == nil
	})
	w.reading.Unlock()
	w.see("play again")
	if frames := strings.Count(w.output()[before:], "\x1b[?2026h"); frames > 200 {
		t.Errorf("%d frames were kept for a terminal that was not reading", frames)
	}
}

// wakeUps counts the times that a process's threads have gone to sleep.
func wakeUps(t *testing.T, pid int) (total int) {
	threads, err := os.ReadDir(fmt.Sprintf("/proc/%d/task", pid))
	if err != nil {
		t.Fatal(err)
	}
	for _, thread := range threads {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/task/%s/status", pid, thread.Name()))
		if match := regexp.MustCompile(`\nvoluntary_ctxt_switches:\s+(\d+)`).FindSubmatch(status); match != nil {
			n, _ := strconv.Atoi(string(match[1]))
			total += n
		}
	}
	return total
}

func TestAPausedGameIsSilentAndAsleep(t *testing.T) {
	w := newHome(t).open("play", "rallyx")
	w.see("SCORE")
	w.send("p")
	w.see("Resume")
	written := len(w.output())
	w.until("half a second without a wake-up", func(string) bool {
		before := wakeUps(t, w.cmd.Process.Pid)
		time.Sleep(500 * time.Millisecond)
		return wakeUps(t, w.cmd.Process.Pid) == before
	})
	if extra := w.output()[written:]; extra != "" {
		t.Errorf("a paused game wrote %q", extra)
	}
}

func TestDoctorReportsWhatItFinds(t *testing.T) {
	w := newHome(t, "TERM=screen", "SSH_CONNECTION=x").start(200, 40, arcade, "doctor")
	w.until("the query", func(string) bool { return strings.Contains(w.output(), "\x1b[c") })
	w.send("\x1b[?31u\x1b[?62c")
	w.exit()
	w.restored()
	w.see("200x40", "colours   8", "look      text", "the kitty keyboard protocol", "audio     none", "config.toml", "scores.json", "TERM=xterm-256color", "ObscureKeystrokeTiming")
}

func TestDoctorBelievesWin32ModeOnlyOnceAKeyShowsIt(t *testing.T) {
	const listed = "\x1b[?9001;2$y\x1b[?62c" // as WezTerm answers on any system
	h := newHome(t)
	w := h.start(200, 40, arcade, "doctor")
	w.until("the query", func(string) bool { return strings.Contains(w.output(), "\x1b[c") })
	w.send(listed)
	w.see("key-up    unknown", "doctor --keys")

	w = h.start(200, 40, arcade, "doctor", "--keys")
	w.until("the query", func(string) bool { return strings.Contains(w.output(), "\x1b[?9001$p") })
	w.send(listed + "\x1b[81;30;113;1;0;1_")
	w.see("q, in the place of a   left")
	time.Sleep(50 * time.Millisecond)
	w.send("\x1b[81;30;113;0;0;1_" + ctrlC)
	w.exit()
	w.restored()
	w.see("Key releases arrived")
}

func TestDoctorNamesTheTerminalAndExplainsItsLook(t *testing.T) {
	t.Parallel()
	const cell, sixel = "\x1b[6;15;8t", "\x1b[?62;4c"
	for name, c := range map[string][]string{
		"kitty":    {hasKitty, "bitmap, because our images work in kitty"},
		"zellij":   {"\x1b[?1u\x1bP>|Zellij(4301)\x1b\\" + cell + sixel, "mosaic, because zellij drops images", "not offered", "outside tmux and zellij"},
		"contour":  {"\x1bP>|contour 0.4\x1b\\" + cell + sixel, "because contour has not been tried", "Set Look to bitmap"},
		"xterm.js": {cell + "\x1b[4;360;600t\x1b[8;24;80t\x1b[>0;276;0c" + sixel, "not a whole number of pixels", "make the font"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newHome(t).start(200, 40, arcade, "doctor")
			w.until("the query", func(string) bool { return strings.Contains(w.output(), "\x1b[c") })
			w.send(c[0])
			w.see(append(c[1:], name+", with TERM=xterm-256color")...)
		})
	}
}

func TestAKeyReleasedWhileQuittingDoesNotReachTheShell(t *testing.T) {
	const receipt = "\x1b[0n"
	w := newHome(t).start(80, 24, "/bin/sh", "-c", arcade+`; echo DONE; read -r typed; echo "got ${#typed} bytes"`)
	w.see("Bomber")
	w.send("\x1b[?31u" + hasNeither + receipt + "\x1b[99;5u")
	w.until("the end of the protocol", func(string) bool { return strings.Contains(w.output(), "\x1b[<u") })
	time.Sleep(200 * time.Millisecond) // the terminal is slow to read that
	w.send("\x1b[99;1:3u" + receipt)
	w.see("DONE")
	w.send("\n")
	w.see("got 0 bytes")
}

// As macOS's Terminal is reported to, this one prints what it does not know.
func TestQuestionsLeaveNoTextOnATerminalThatPrintsThem(t *testing.T) {
	h := newHome(t)
	for args, shown := range map[string]string{"doctor": "scores", "play pacman": "SCORE"} {
		w := h.start(30, 100, arcade, strings.Fields(args)...)
		w.see(shown)
		printing := strings.NewReplacer("\x1b_", "", "\x1b[?9001$p", "p").Replace(w.output())
		frames := strings.Split(printing, "\x1b[?2026h")
		beforeAnyFrame, _, _ := strings.Cut(frames[0], "version")
		screen := vt.NewEmulator(30, 100)
		go io.Copy(io.Discard, screen) //nolint:errcheck // the emulator blocks unless its replies are taken
		if _, err := screen.WriteString(beforeAnyFrame); err != nil || strings.TrimSpace(screen.String()) != "" {
			t.Errorf("%s leaves %q: %v", args, strings.TrimSpace(screen.String()), err)
		}
	}
}
