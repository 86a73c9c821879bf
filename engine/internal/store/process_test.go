//go:build unix

package store

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"arcade/engine/internal/rules/catalog"
)

// roleVariable makes the test binary act as another arcade process.
const roleVariable = "STORE_TEST_ROLE"

func TestMain(m *testing.M) {
	switch os.Getenv(roleVariable) {
	case "":
		os.Exit(m.Run())
	case "finish":
		fmt.Println("ready")
		_, _ = io.Copy(io.Discard, os.Stdin) // wait for the others
		id, _, err := reopen().Add(board, "", Entry{Score: 1})
		exitOn(err)
		exitOn(reopen().Rename(id, "x"))
		mine := DefaultSettings()
		mine.Choices[fmt.Sprint("game", os.Getpid())] = catalog.Choice{Mode: "x"}
		exitOn(words.SaveSettings(DefaultSettings(), mine))
	case "churn":
		for s := reopen(); ; {
			score := s.Tables()[0].Entries[0].Score + 1
			_, _, err := s.Add(board, "", Entry{Score: score})
			exitOn(err)
			fmt.Println(score)
		}
	case "full":
		exitOn(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 100, Max: 100}))
		s := reopen()
		_, rank, _ := s.Add(board, "", Entry{Score: 9})
		fmt.Println(rank, s.Notice())
	}
	syscall.Exit(0) // without the race detector's pause, or a coverage file
}

func exitOn(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func spawn(t *testing.T, role string, stdin io.Reader) (*exec.Cmd, *bufio.Reader) {
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env, cmd.Stdin, cmd.Stderr = append(os.Environ(), roleVariable+"="+role), stdin, os.Stderr
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	return cmd, bufio.NewReader(out)
}

func TestTwentyProcessesLoseNothing(t *testing.T) {
	const count = 20
	s := newScores(t)
	gate, opener, err := os.Pipe()
	must(t, err)
	defer gate.Close()
	var players []*exec.Cmd
	for range count {
		cmd, out := spawn(t, "finish", gate)
		_, err := out.ReadString('\n')
		must(t, err)
		players = append(players, cmd)
	}
	opener.Close()
	for _, cmd := range players {
		must(t, cmd.Wait())
	}
	named := 0
	for _, e := range s.Tables()[0].Entries {
		if e.Name == "x" {
			named++
		}
	}
	if games := len(load(t).Choices); named != count || games != count {
		t.Errorf("%d scores and %d choices of %d were kept", named, games, count)
	}
}

func TestKillLeavesAWholeFile(t *testing.T) {
	s := newScores(t)
	add(t, s, "", 0)
	for round := range 20 {
		cmd, out := spawn(t, "churn", nil)
		var saved int
		_, err := fmt.Fscan(out, &saved)
		must(t, err)
		// Each round strikes at another point of a write, and reads until then.
		for until := time.Now().Add(time.Duration(round) * 170 * time.Microsecond); time.Now().Before(until); {
			_, err := readScorebook(s.Path())
			must(t, err)
		}
		must(t, cmd.Process.Kill())
		wantError(t, cmd.Wait(), "killed")

		book, err := readScorebook(s.Path())
		must(t, err)
		if best := book.Tables[0].Entries[0].Score; best < saved {
			t.Fatalf("the best is %d after %d was saved", best, saved)
		}
	}
	add(t, s, "", 0)
	wantNoLitter(t, s)
}

func TestFullDiskKeepsTheOldFile(t *testing.T) {
	s := newScores(t)
	add(t, s, "old", 1)
	cmd, out := spawn(t, "full", nil)
	said, _ := out.ReadString('\n')
	must(t, cmd.Wait())
	if want := "1 Scores can't be saved: write " + s.Path() + ".new: file too large\n"; said != want {
		t.Errorf("it said %q, want %q", said, want)
	}
	wantNames(t, reopen(), "old")
	wantNoLitter(t, s)
}

func wantNoLitter(t *testing.T, s *Scores) {
	t.Helper()
	if files, _ := filepath.Glob(s.Path() + ".*"); len(files) != 1 || files[0] != s.Path()+".lock" {
		t.Errorf("beside the scores are %v", files)
	}
}

func TestSpecialFilesAreRefusedAtOnce(t *testing.T) {
	path := configWith(t, "")
	must(t, os.Remove(path))
	must(t, syscall.Mkfifo(path, 0o600))
	_, err := words.LoadSettings()
	wantError(t, err, path, "not a regular file")
}

func TestSymlinkedSettingsStayLinked(t *testing.T) {
	path := configWith(t, "")
	target := filepath.Join(path, "../../dotfile.toml")
	must(t, os.Remove(path))
	must(t, os.Symlink("../dotfile.toml", path))
	change(t, func(s *Settings) { s.FPS = 20 }) // the link still dangles
	must(t, os.Chmod(target, 0o640))
	change(t, func(s *Settings) { s.FPS = 25 })

	settings, err := words.parseSettings(read(t, target))
	must(t, err)
	info, err := os.Stat(target)
	must(t, err)
	if _, err := os.Readlink(path); err != nil || settings.FPS != 25 || info.Mode() != 0o640 {
		t.Errorf("link: %v, fps %d, mode %v", err, settings.FPS, info.Mode())
	}
}
