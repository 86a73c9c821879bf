package e2e

import (
	"strings"
	"syscall"
	"testing"
)

// makeKey makes the key that a name's visits use.
func (h *home) makeKey(name string) {
	h.t.Helper()
	if out, err := h.command(needProgram(h.t, "ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", name).CombinedOutput(); err != nil {
		h.t.Fatal(err, string(out))
	}
}

// visitWithoutKey leaves out BatchMode, in which ssh gives up once it has no key to offer.
func (s *host) visitWithoutKey(name string) *window {
	return s.start(80, 24, s.ssh, append([]string{"-o", "BatchMode=no", "-o", "PubkeyAuthentication=no"}, s.args(name)...)...)
}

func TestARegularIsKnownAfterARestartUntilForgotten(t *testing.T) {
	h := newHome(t)
	h.makeKey("ann")
	s := h.serve("--authorized-keys", "ann.pub")
	ann := s.visit("ann")
	ann.click("Settings")
	ann.send(left)
	ann.see("< ascii >")
	ann.send("q\x03")
	ann.exit()
	s.server.signal(syscall.SIGTERM)
	s.server.exit()

	s = h.serve("--remember")
	ann = s.visit("ann")
	ann.click("Settings")
	ann.see("< ascii >")
	s.visitWithoutKey("ann").see("belongs to another key")
	s.visitWithoutKey("bob").see("Settings", "with an SSH key")
	s.visit("guest-cy").see("Settings", "with an SSH key") // in BatchMode

	if out := h.output("serve", "--forget", "ann"); !strings.Contains(out, "Forgot") {
		t.Errorf("--forget says %q", out)
	}
	s.visitWithoutKey("ann").see("Settings")
}

func TestAFrozenClientLosesItsSeatToTheSameKey(t *testing.T) {
	h := newHome(t)
	h.makeKey("ann")
	s := h.serve("--remember")
	s.join("ann", toSurvival).signal(syscall.SIGSTOP)
	s.visit("ann").see("▸ann")
}

func TestServeNamesWhatIsWrongWithItsMapsOrAVisitor(t *testing.T) {
	h := newHome(t)
	h.write("maps/bad.txt", "game: bomber\n\n#?#\n")
	for flag, want := range map[string]string{
		"--maps=maps": "bad.txt", "--maps=missing": "no such file", "--maps=maps/bad.txt": "not a directory", "--forget=zed": `nothing is kept of "zed"`,
	} {
		if _, stderr, status := h.run("serve", "--listen", "127.0.0.1:0", flag); status == 0 || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d, %q", flag, status, stderr)
		}
	}
}
