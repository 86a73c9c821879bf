package sound

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/creack/pty"
)

// screenLog gathers all that a program writes to its terminal.
type screenLog struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *screenLog) follow(terminal *os.File) {
	for buffer := make([]byte, 4096); ; {
		n, err := terminal.Read(buffer)
		if err != nil {
			return
		}
		l.mu.Lock()
		l.text.Write(buffer[:n])
		l.mu.Unlock()
	}
}

func (l *screenLog) has(word string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return strings.Contains(l.text.String(), word)
}

// playPacMan runs a game with the music turned down, so that any sound is an
// effect. It returns the function that quits.
func playPacMan(t *testing.T, binary string, flags ...string) (quit func()) {
	config := filepath.Join(os.Getenv("XDG_CONFIG_HOME"), "arcade")
	must(t, os.MkdirAll(config, 0o700))
	must(t, os.WriteFile(filepath.Join(config, "config.toml"), []byte("music = 0\n"), 0o600))

	game := exec.CommandContext(t.Context(), binary, append([]string{"play", "pacman", "--seed", "1"}, flags...)...)
	game.Env = append(os.Environ(), "TERM=xterm-256color", "LC_ALL=C.UTF-8")
	terminal, err := pty.StartWithSize(game, &pty.Winsize{Cols: 80, Rows: 24})
	must(t, err)
	t.Cleanup(func() { terminal.Close() })
	var screen screenLog
	go screen.follow(terminal)
	eventually(t, "the game is on screen", func() bool { return screen.has("SCORE") })
	return func() {
		_, err := terminal.WriteString("\x03")
		must(t, err)
		_ = game.Wait() // the status after Ctrl-C is not this test's subject
	}
}

func TestTheGameIsHeardUnlessMuted(t *testing.T) {
	need(t, "pulseaudio", "go")
	binary := filepath.Join(t.TempDir(), "arcade")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", binary, "..").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	sink := startNullSink(t)

	quit := playPacMan(t, binary, "--mute")
	const longerThanReady = 4000 // ms
	if pcm := sink.awaitSilence(t, len(sink.heard)+longerThanReady); len(pcm) > 0 {
		t.Errorf("a muted game played %d bytes", len(pcm))
	}
	sink.awaitStreams(t, 0, 0)
	quit()

	quit = playPacMan(t, binary)
	sink.awaitSound(t)
	quit()
	sink.awaitStreams(t, 0, 0)
}
