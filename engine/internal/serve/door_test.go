package serve

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

func TestSilentConnectionsTakeNobodysPlace(t *testing.T) {
	withArcade(t, DefaultLimits, func(t *testing.T, a *arcade) {
		a.from = "127.0.0.2"
		slow := a.connect("bob") // as if asked about the host key
		a.from = "127.0.0.1"
		for range a.Limits.Connections + 50 {
			a.dial()
		}
		kept := func() int {
			a.doorway.mu.Lock()
			defer a.doorway.mu.Unlock()
			return len(a.doorway.waiting)
		}
		if kept() != a.Limits.Connections {
			t.Errorf("%d are kept at first", kept())
		}
		if !a.visit("ann").got("Settings") {
			t.Error("a visitor is locked out")
		}
		pass(dawdleTime)
		if err := slow.session.RequestPty("xterm", 24, 80, nil); err != nil || kept() != dawdlers {
			t.Errorf("%d are kept waiting, and someone from another address gets %v", kept(), err)
		}
		pass(choreTime)
		if logged := a.log.count("msg=refused"); logged > 2*refusalBurst || !a.log.got("more were refused") {
			t.Errorf("%d refusals are logged, or the rest not counted", logged)
		}
	})
}

func TestAFullServerIsSharedAmongAddresses(t *testing.T) {
	limits := DefaultLimits
	limits.Connections = 4
	withArcade(t, limits, func(t *testing.T, a *arcade) {
		gets := func(from string) bool {
			a.from = from
			return a.visit("bob").got("Settings")
		}
		a.from = "2001:db8::1"
		first := a.visit("ann", enter, score)
		if !gets("2001:db8::2") || !gets("2001:db8::3") || !gets("2001:db8::4") || gets("2001:db8::5") {
			t.Fatal("one network does not get just the places that are free")
		}
		if !gets("2001:db8:0:1::1") || !first.got("more than its share") || a.ranked() != "ann;" {
			t.Fatalf("the least active visitor does not make room, or the scores are %q", a.ranked())
		}
		if !gets("2001:db8:0:1::1") || gets("2001:db8:0:1::1") || gets("2001:db8::1") {
			t.Error("two networks do not end up with half each")
		}
	})
}

func TestTwoAddressesDoNotTakeTheOddPlaceFromEachOther(t *testing.T) {
	limits := DefaultLimits
	limits.Connections = 3
	withArcade(t, limits, func(t *testing.T, a *arcade) {
		a.visit("ann")
		a.visit("bob")
		a.from = "127.0.0.2"
		if !a.visit("cy").got("Settings") || !a.visit("di").got("The arcade is full") {
			t.Error("the second address does not get just the place that is free")
		}
	})
}

func TestOneAddressCanBeGivenALimit(t *testing.T) {
	limits := DefaultLimits
	limits.PerAddress = 1
	withArcade(t, limits, func(t *testing.T, a *arcade) {
		a.visit("ann")
		if !a.visit("bob").got("from one address") || !a.log.got("from=127.0.0.1:1") {
			t.Error("a second visitor is not refused, or not logged")
		}
	})
}

func newKey(t *testing.T) (key gossh.Signer, line string) {
	key = must(HostKey(filepath.Join(t.TempDir(), "key")))
	return key, strings.TrimSpace(string(gossh.MarshalAuthorizedKey(key.PublicKey())))
}

func write(t *testing.T, file, text string) {
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestAKeyFileIsTakenWholeOrRefusedByLine(t *testing.T) {
	file := filepath.Join(t.TempDir(), "keys")
	_, ann := newKey(t)
	_, bob := newKey(t)
	for text, want := range map[string]string{
		"\ufeff# friends\r\n\r\n" + ann + " ann":             "1 keys",
		"# friends\r" + ann + " ann\r" + bob + " bob\r":      "2 keys",
		"restrict,pty " + ann + "\nNo-X11-Forwarding " + bob: "2 keys",
		ann + "\nnonsense\n":                                 "line 2: not a public key",
		ann + " ann@home" + bob:                              "line 1: a second key",
		ann + " " + bob:                                      "line 1: a second key",
		ann + "\nDISABLED " + bob:                            "line 2: the option DISABLED",
		"@revoked " + ann:                                    "the option @revoked",
		`expiry_time="20200101" ` + ann:                      "the option expiry_time",
		`command="true" ` + ann:                              "the option command",
		`from="127.0.0.1" ` + ann:                            "from would not be enforced",
		"no-pty " + ann:                                      "no-pty forbids a terminal",
		"pty,restrict " + ann:                                "restrict forbids a terminal",
		"# nobody\n":                                         "holds no keys",
	} {
		write(t, file, text)
		keys, err := OpenKeyFile(file)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(len(keys.keys), " keys")
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestTheKeyFileIsFollowedUnlessItBreaks(t *testing.T) {
	file := filepath.Join(t.TempDir(), "keys")
	key, ann := newKey(t)
	_, bob := newKey(t)
	write(t, file, ann)
	withKeyFile(t, DefaultLimits, must(OpenKeyFile(file)), func(t *testing.T, a *arcade) {
		a.key = key
		for _, step := range []struct {
			text, logged string
			in           bool
		}{
			{"nonsense", "earlier keys still hold", true},
			{bob, "from=127.0.0.1:1 key=" + gossh.FingerprintSHA256(key.PublicKey()), false},
			{bob + "\n" + ann, "keys=2", true},
			{"", "keys=0", false},
		} {
			write(t, file, step.text)
			if _, err := a.logIn("ann"); (err == nil) != step.in || !a.log.got(step.logged) {
				t.Errorf("with %q logging in gives %v, or %q is not logged", step.text, err, step.logged)
			}
		}
	})
}
