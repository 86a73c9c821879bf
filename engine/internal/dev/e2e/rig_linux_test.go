package e2e

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

const (
	patience = 30 * time.Second
	root     = "../../../.."

	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	enter, escape         = "\r", "\x1b"
	ctrlC, ctrlZ          = "\x03", "\x1a"
)

// The programs under test.
var arcade, fragile string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "arcade-e2e")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	arcade, fragile = filepath.Join(folder, "arcade"), filepath.Join(folder, "fragile")
	for program, source := range map[string]string{arcade: root, fragile: "./testdata/fragile"} {
		build := exec.Command("go", "build", "-o", program, "-race="+strconv.FormatBool(racing()), source)
		if out, err := build.CombinedOutput(); err != nil {
			panic(fmt.Sprintf("%v\n%s", err, out))
		}
	}
	// The tests mostly wait, so more of them can run at once than there are cores.
	if err := flag.Set("test.parallel", map[bool]string{false: "8", true: "3"}[racing()]); err != nil {
		panic(err)
	}
	m.Run()
}

// racing reports whether the tests run under the race detector, as the programs then do.
func racing() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// touchSources makes "go test" see that a cached result depends on the whole program.
var touchSources = sync.OnceValue(func() error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == ".git" { // in a worktree it is a file, and all after it would be skipped
			return filepath.SkipDir
		}
		_, err = os.Stat(path)
		return err
	})
})

// home is a player's machine: an empty home folder and an environment.
type home struct {
	t   *testing.T
	dir string
	env []string
}

func newHome(t *testing.T, env ...string) *home {
	t.Parallel()
	if err := touchSources(); err != nil {
		t.Fatal(err)
	}
	h := &home{t: t, dir: t.TempDir()}
	h.env = append([]string{"HOME=" + h.dir, "PATH=/nonexistent", "TERM=xterm-256color", "LANG=C.UTF-8", "GORACE=halt_on_error=1"}, env...)
	return h
}

func (h *home) write(name, content string) string {
	h.t.Helper()
	path := filepath.Join(h.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		h.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		h.t.Fatal(err)
	}
	return path
}

func (h *home) read(name string) string {
	content, _ := os.ReadFile(filepath.Join(h.dir, name))
	return string(content)
}

func (h *home) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env, cmd.Dir = h.env, h.dir
	return cmd
}

// run runs the arcade with no terminal at all.
func (h *home) run(args ...string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	cmd := h.command(arcade, args...)
	cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = &out, &errs, &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Run(); cmd.ProcessState == nil {
		h.t.Fatal(err)
	}
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

// output is run for a command that must succeed.
func (h *home) output(args ...string) string {
	h.t.Helper()
	stdout, stderr, status := h.run(args...)
	if status != 0 {
		h.t.Fatalf("arcade %v: status %d: %s", args, status, stderr)
	}
	return stdout
}

// window is a program running in a terminal.
type window struct {
	t      *testing.T
	cmd    *exec.Cmd
	pty    *os.File
	exited chan struct{}
	cooked unix.Termios // the terminal's modes before the program started

	reading sync.Mutex // held to stop the terminal from reading
	mu      sync.Mutex
	screen  *vt.Emulator
	raw     []byte
	shown   int // how much of raw the emulator has had
}

func (h *home) open(args ...string) *window { return h.start(80, 24, arcade, args...) }

func (h *home) start(cols, rows int, program string, args ...string) *window {
	h.t.Helper()
	master, tty, err := pty.Open()
	if err != nil {
		h.t.Fatal(err)
	}
	defer tty.Close()
	w := &window{t: h.t, cmd: h.command(program, args...), exited: make(chan struct{}), screen: vt.NewEmulator(cols, rows)}
	// Only a descriptor that does not block can be closed during a read.
	fd, err := unix.FcntlInt(master.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil || unix.SetNonblock(fd, true) != nil {
		h.t.Fatal("the pty can't be made non-blocking:", err)
	}
	master.Close()
	w.pty = os.NewFile(uintptr(fd), "pty")
	w.resize(cols, rows)
	w.cooked = w.modes()
	w.cmd.Stdin, w.cmd.Stdout, w.cmd.Stderr = tty, tty, tty
	w.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := w.cmd.Start(); err != nil {
		h.t.Fatal(err)
	}
	drained := make(chan struct{})
	go io.Copy(io.Discard, w.screen) //nolint:errcheck // the emulator blocks unless its replies are taken
	go func() {
		defer close(drained)
		w.read()
	}()
	go func() {
		_ = w.cmd.Wait() // the status is in ProcessState
		<-drained
		close(w.exited)
	}()
	h.t.Cleanup(func() {
		_ = w.cmd.Process.Kill() // fails if it has ended
		w.pty.Close()
		<-w.exited
	})
	return w
}

func (w *window) read() {
	buffer := make([]byte, 1<<16)
	for {
		n, err := w.pty.Read(buffer)
		w.reading.Lock()
		w.mu.Lock()
		w.raw = append(w.raw, buffer[:n]...)
		w.mu.Unlock()
		w.reading.Unlock()
		if err != nil {
			return
		}
	}
}

func (w *window) control(use func(fd int) error) {
	w.t.Helper()
	conn, err := w.pty.SyscallConn()
	if err == nil {
		_ = conn.Control(func(fd uintptr) { err = use(int(fd)) })
	}
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *window) modes() (modes unix.Termios) {
	w.control(func(fd int) error {
		got, err := unix.IoctlGetTermios(fd, unix.TCGETS)
		modes = *got
		return err
	})
	return modes
}

func (w *window) resize(cols, rows int) {
	w.text()
	w.screen.Resize(cols, rows)
	w.control(func(fd int) error {
		return unix.IoctlSetWinsize(fd, unix.TIOCSWINSZ, &unix.Winsize{Col: uint16(cols), Row: uint16(rows)})
	})
}

func (w *window) send(keys string) {
	w.t.Helper()
	if _, err := w.pty.WriteString(keys); err != nil {
		w.t.Fatal(err)
	}
}

func (w *window) signal(signal syscall.Signal) {
	if err := w.cmd.Process.Signal(signal); err != nil {
		w.t.Fatal(err)
	}
}

func (w *window) output() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return string(w.raw)
}

// text returns the screen, as of the last whole frame.
func (w *window) text() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	fresh := w.raw[w.shown:]
	if start := bytes.LastIndex(fresh, []byte("\x1b[?2026h")); start > bytes.LastIndex(fresh, []byte("\x1b[?2026l")) {
		fresh = fresh[:start]
	}
	n, _ := w.screen.Write(fresh)
	w.shown += n
	return w.screen.String()
}

func (w *window) until(what string, done func(screen string) bool) {
	w.t.Helper()
	for deadline := time.Now().Add(patience); !done(w.text()); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.t.Fatalf("waited in vain for %s:\n%s", what, w.text())
		}
	}
}

func (w *window) see(texts ...string) {
	w.t.Helper()
	for _, text := range texts {
		w.until(strconv.Quote(text), func(screen string) bool { return strings.Contains(screen, text) })
	}
}

func (w *window) seeNo(text string) {
	w.t.Helper()
	w.until("the end of "+strconv.Quote(text), func(screen string) bool { return !strings.Contains(screen, text) })
}

// playing waits for a game in the ASCII look to begin. Other looks draw their banners.
func (w *window) playing() *window {
	w.t.Helper()
	w.see("READY")
	w.seeNo("READY")
	return w
}

// find returns the cell at which some text starts.
func find(screen, text string) (x, y int, found bool) {
	for y, line := range strings.Split(screen, "\n") {
		if before, _, found := strings.Cut(line, text); found {
			return len([]rune(before)), y, true
		}
	}
	return 0, 0, false
}

func (w *window) click(text string) {
	w.t.Helper()
	w.see(text)
	x, y, _ := find(w.text(), text)
	w.send(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1))
}

var scorePattern = regexp.MustCompile(`SCORE +(\d+)`)

// score reads a score that is written as text, as it is in the ASCII look.
func score(screen string) (points int) {
	if match := scorePattern.FindStringSubmatch(screen); match != nil {
		points, _ = strconv.Atoi(match[1])
	}
	return points
}

// scoreWatch tells when a game's score has risen, in any look made of cells.
type scoreWatch struct{ first string }

func (s *scoreWatch) risen(screen string) bool {
	x, y, found := find(screen, "SCORE")
	if !found || scorePattern.MatchString(screen) {
		return score(screen) > 0
	}
	// Block letters can't be read, but they can be seen to change.
	const reach, rows = 7, 3
	lines, digits := strings.Split(screen, "\n"), ""
	for _, line := range lines[y+1 : min(y+1+rows, len(lines))] {
		cells := []rune(line)
		digits += string(cells[min(max(x-reach, 0), len(cells)):])
	}
	s.first = cmp.Or(s.first, digits)
	return digits != s.first
}

func (w *window) scores() {
	w.t.Helper()
	w.until("a score", new(scoreWatch).risen)
}

func (w *window) exit() int {
	w.t.Helper()
	select {
	case <-w.exited:
	case <-time.After(patience):
		w.t.Fatalf("the program is still running:\n%s", w.text())
	}
	return w.cmd.ProcessState.ExitCode()
}

// restored checks that every mode which was switched has been switched back.
func (w *window) restored() {
	w.t.Helper()
	out := w.output()
	for _, mode := range []string{"1049", "1000", "1002", "2004", "1006", "1004", "9001", "2026"} {
		if strings.LastIndex(out, "\x1b[?"+mode+"h") > strings.LastIndex(out, "\x1b[?"+mode+"l") {
			w.t.Errorf("mode %s is left on", mode)
		}
	}
	for _, mode := range []string{"25", "7"} {
		if strings.LastIndex(out, "\x1b[?"+mode+"l") > strings.LastIndex(out, "\x1b[?"+mode+"h") {
			w.t.Errorf("mode %s is left off", mode)
		}
	}
	if strings.LastIndex(out, "\x1b[>4;2m") > strings.LastIndex(out, "\x1b[>4m") {
		w.t.Error("modifyOtherKeys is left on")
	}
	if pushed, popped := strings.Count(out, "\x1b[>31u"), strings.Count(out, "\x1b[<u"); pushed != popped {
		w.t.Errorf("keyboard flags were pushed %d times and popped %d times", pushed, popped)
	}
	if w.modes() != w.cooked {
		w.t.Error("the line discipline is not as it was")
	}
}

// oneLine checks that a failure is reported as one plain line with some words in it.
func oneLine(t *testing.T, text string, status int, words ...string) {
	t.Helper()
	if status == 0 || strings.Count(text, "\n") != 1 || strings.Contains(text, escape) {
		t.Errorf("want a failure and one plain line; got status %d and %q", status, text)
	}
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("%q does not mention %q", text, word)
		}
	}
}
