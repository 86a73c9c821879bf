package e2e

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// host is "arcade serve" on a free port of the loopback address.
type host struct {
	*home
	server    *window
	ssh, port string
}

func needProgram(t *testing.T, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") == "" {
		t.Skipf("%s is not installed; it comes with the OpenSSH client", name)
	} else if err != nil {
		t.Fatal(err)
	}
	return path
}

func (h *home) serve(flags ...string) *host {
	h.t.Helper()
	s := &host{home: h, ssh: needProgram(h.t, "ssh")}
	s.server = h.start(200, 60, arcade, append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...)...)
	s.server.see("SHA256:", "@127.0.0.1")
	s.port = regexp.MustCompile(`ssh -p (\d+)`).FindStringSubmatch(s.server.text())[1]
	return s
}

func (s *host) args(name string, more ...string) []string {
	return append([]string{
		"-F", "/dev/null", "-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=/dev/null", "-o", "LogLevel=ERROR",
		"-o", "BatchMode=yes", "-o", "IdentitiesOnly=yes", "-o", "IdentityFile=" + filepath.Join(s.dir, name),
		"-p", s.port, "-l", name, "127.0.0.1",
	}, more...)
}

func (s *host) visit(name string) *window { return s.start(80, 24, s.ssh, s.args(name)...) }

// The keys that lead from the top of the menu to a mode for several, and to one for one.
const toSurvival, toPacMan = right, down + down + down

// join visits and starts the game that some keys lead to.
func (s *host) join(name, way string) *window {
	s.t.Helper()
	w := s.visit(name)
	w.see("Rooms")
	w.send(way + enter)
	w.see("SCORE")
	return w
}

func TestVisitorsShareARoom(t *testing.T) {
	s := newHome(t).serve()
	ann, bob := s.join("ann", toSurvival), s.join("bob", toSurvival)
	ann.see("▸ann", "bob")
	bob.see("▸bob", "ann")

	cat := s.visit("cat")
	cat.see("2 playing", "ann", "bob")
	cat.send("f")
	s.join("dan", toSurvival)
	ann.seeNo("NPC")

	eve := s.join("eve", toSurvival)
	eve.see("WATCHING", "N new room", "ann", "bob", "cat", "dan")
	ann.see("eve")

	ann.send("p")
	ann.see("Resume")
	ann.send("p")

	bob.send("\x03")
	ann.see("NPC")
	ann.seeNo("bob")
	eve.see("takes a seat")
	eve.send(" ")
	eve.see("▸eve")
	eve.seeNo("WATCHING")

	fay := s.join("fay", toSurvival)
	fay.see("WATCHING")
	fay.send("n")
	fay.see("▸fay", "NPC 003")
}

func TestASoloGameIsWatchedAndRankedApartFromTheHosts(t *testing.T) {
	s := newHome(t).serve()
	ann := s.join("ann", toPacMan)
	ann.scores()
	bob := s.visit("bob")
	bob.see("1 playing")
	bob.click("Rooms")
	bob.see("Enter watch", "ann")
	bob.send(enter)
	bob.see("WATCHING", "ann")
	ann.see("bob")

	s.server.signal(syscall.SIGTERM)
	if status := s.server.exit(); status != 0 {
		t.Errorf("the server's exit status is %d", status)
	}
	for _, visitor := range []*window{ann, bob} {
		visitor.exit()
		visitor.restored()
		visitor.see("The arcade has closed")
	}
	if visitors, own := s.output("scores", "--server"), s.output("scores"); !strings.Contains(visitors, "ann") || strings.Contains(own, "ann") {
		t.Errorf("the server's scores:\n%s\nthe host's:\n%s", visitors, own)
	}
}

func TestAVisitorsSettingsTouchNoFile(t *testing.T) {
	s := newHome(t).serve()
	w := s.visit("ann")
	w.click("Settings")
	w.send(left)
	w.see("< ascii >")
	w.send("qq")
	w.exit()
	if _, err := os.Stat(filepath.Join(s.dir, ".config")); err == nil {
		t.Error("the host's config folder was made")
	}
}

func TestNoTerminalOrACommandGetsAHelpfulLine(t *testing.T) {
	s := newHome(t).serve()
	for _, more := range [][]string{{"-T"}, {"echo", "ran"}} {
		out, err := s.command(s.ssh, s.args("ann", more...)...).CombinedOutput()
		if err == nil || !strings.Contains(string(out), "ssh -t") || strings.Contains(string(out), "ran") {
			t.Errorf("ssh %v: %v, %q", more, err, out)
		}
	}
}

func TestOnlyAuthorizedKeysGetInAndTheHostKeyStays(t *testing.T) {
	h := newHome(t)
	for _, name := range []string{"ann", "bob"} {
		if out, err := h.command(needProgram(t, "ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", name).CombinedOutput(); err != nil {
			t.Fatal(err, string(out))
		}
	}
	s := h.serve("--authorized-keys", h.write("friends", "\ufeff# friends\r\n"+strings.TrimSpace(h.read("ann.pub"))+"\r\n"))
	s.visit("ann").see("Bomber")
	s.visit("bob").see("Permission denied")

	h.serve().server.see(regexp.MustCompile(`SHA256:\S+`).FindString(s.server.text()))
	info, err := os.Stat(filepath.Join(h.dir, ".local/share/arcade/ssh_host_ed25519_key"))
	if err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the host key: %v, %v", info, err)
	}
}

func TestALogThatIsClosedOrNeverReadStopsNothing(t *testing.T) {
	for name, neglect := range map[string]func(reader, writer *os.File) error{
		"closed": func(reader, _ *os.File) error { return reader.Close() },
		"full":   func(_, writer *os.File) error { return fillPipe(writer) },
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			s := &host{home: h, ssh: needProgram(t, "ssh")}
			reader, writer, err := os.Pipe()
			if err != nil {
				t.Fatal(err)
			}
			defer reader.Close()
			defer writer.Close()
			server := h.command(arcade, "serve", "--listen", "127.0.0.1:0")
			server.Stdout, server.Stderr = writer, writer
			if err := server.Start(); err != nil {
				t.Fatal(err)
			}
			hung := time.AfterFunc(2*patience, func() { _ = server.Process.Kill() })
			t.Cleanup(func() { hung.Reset(0) }) // it has ended, if all went well
			greeting := make([]byte, 1024)
			n, _ := reader.Read(greeting)
			if _, err := fmt.Sscanf(string(greeting[:n]), "Listening on 127.0.0.1:%s", &s.port); err != nil {
				t.Fatal(err)
			}
			if err := neglect(reader, writer); err != nil {
				t.Fatal(err)
			}

			s.visit("ann").see("Rooms")
			s.visit("bob").see("Rooms")
			if err := errors.Join(server.Process.Signal(syscall.SIGTERM), server.Wait()); err != nil {
				t.Errorf("the server ends with %v", err)
			}
		})
	}
}

// fillPipe leaves no room in an empty pipe.
func fillPipe(pipe *os.File) error {
	size, err := unix.FcntlInt(pipe.Fd(), unix.F_GETPIPE_SZ, 0)
	if err == nil {
		_, err = pipe.Write(make([]byte, size))
	}
	return err
}

func TestAServerThatLostScoresSaysSoAndFails(t *testing.T) {
	h := newHome(t)
	h.write(".local/share/arcade/server-scores.json/in-the-way", "")
	s := h.serve()
	ann := s.join("ann", toPacMan)
	ann.scores()
	s.server.signal(syscall.SIGTERM)
	ann.see("could not be saved")
	s.server.see("a score is lost", "name=ann")
	if status := s.server.exit(); status != 1 {
		t.Errorf("the server's exit status is %d", status)
	}
}

func TestAVisitorWhoIsCutOffComesBackToTheSameSeat(t *testing.T) {
	s := newHome(t).serve()
	ann, bob := s.join("ann", toSurvival), s.join("bob", toSurvival)
	bob.signal(syscall.SIGKILL)
	ann.see("bob (away)")
	s.visit("bob").see("▸bob", "ann")
	ann.seeNo("(away)")
}
