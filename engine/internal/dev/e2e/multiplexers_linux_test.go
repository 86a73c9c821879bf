package e2e

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// multiplexer finds a program whose version matches a pattern, in the folder
// ARCADE_MULTIPLEXERS or else on the PATH.
func multiplexer(t *testing.T, name, version string) string {
	t.Helper()
	path, err := exec.LookPath(filepath.Join(os.Getenv("ARCADE_MULTIPLEXERS"), name))
	if err == nil {
		if printed, _ := exec.Command(path, "-V").Output(); regexp.MustCompile(version).Match(printed) {
			return path
		}
	}
	stop := t.Skipf
	if os.Getenv("CI") != "" {
		stop = t.Fatalf
	}
	stop("%s is not installed, or is too old: see .ci/run", name)
	return ""
}

// socketFolder returns a folder whose path is short enough for a socket.
func socketFolder(t *testing.T) string {
	folder, err := os.MkdirTemp("", "mux") //nolint:usetesting // see above
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(folder) })
	return folder
}

// outerAnswers are what the terminal round a multiplexer says to its questions.
func outerAnswers(features string) map[string]string {
	return map[string]string{"\x1b[c": features, "\x1b[14t": "\x1b[4;510;800t", "\x1b[16t": "\x1b[6;17;8t"}
}

var (
	imageCode = regexp.MustCompile(`\x1bP[\d;]*q|\x1b_Ga=|SIXEL|"1;1;\d+;\d+`)
	blocks    = regexp.MustCompile(`[─-▟]`)
)

// playsInCells watches a game from outside a multiplexer.
func playsInCells(w *window, features string) {
	w.t.Helper()
	answers := outerAnswers(features)
	var began time.Time
	var points scoreWatch
	w.until("a playfield with a game on it", func(screen string) bool {
		output := w.output()
		for question, answer := range answers {
			if strings.Contains(output, question) {
				w.send(answer)
				delete(answers, question)
			}
		}
		if code := imageCode.FindString(output); code != "" {
			w.t.Fatalf("the terminal was sent %q:\n%s", code, screen)
		}
		if !points.risen(screen) {
			return false
		}
		// Images would begin only once the multiplexer had answered.
		began = cmp.Or(began, time.Now())
		const mazeCells = 200
		return time.Since(began) > time.Second/2 && len(blocks.FindAllString(screen, -1)) > mazeCells
	})
	if strings.Contains(w.output(), "Ctrl-T") {
		w.t.Error("true pixels were offered")
	}
}

func TestMultiplexersShowAPlayfieldAndNoImage(t *testing.T) {
	t.Parallel()
	for outer, features := range map[string]string{"plain": hasNeither, "sixel": "\x1b[?62;4c"} {
		t.Run("tmux in "+outer, func(t *testing.T) {
			tmux := multiplexer(t, "tmux", `^tmux (3\.[6-9]|3\.\d\d|[4-9])`)
			h := newHome(t)
			socket := filepath.Join(socketFolder(t), "socket")
			t.Cleanup(func() { _ = h.command(tmux, "-S", socket, "kill-server").Run() }) // fails if it has ended
			playsInCells(h.start(100, 30, tmux, "-S", socket, "-f", os.DevNull, "new", arcade, "watch", "pacman", "--seed", "1"), features)
		})
		t.Run("zellij in "+outer, func(t *testing.T) {
			zellij, folder := multiplexer(t, "zellij", `^zellij`), socketFolder(t)
			h := newHome(t, "ZELLIJ_SOCKET_DIR="+folder, "TMPDIR="+folder)
			config := h.write("config.kdl", "show_startup_tips false\nshow_release_notes false\nsession_serialization false\n")
			layout := h.write("layout.kdl", `layout { pane command="`+arcade+`" { args "watch" "pacman" "--seed" "1"; }; }`)
			t.Cleanup(func() { _ = h.command(zellij, "kill-session", "test").Run() }) // fails if it has ended
			playsInCells(h.start(100, 30, zellij, "--config", config, "--session", "test", "--new-session-with-layout", layout), features)
		})
	}
}
