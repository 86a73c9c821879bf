package serve

import (
	"encoding/base64"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"

	gossh "golang.org/x/crypto/ssh"

	"arcade/engine/internal/store"
)

// KeyFile is the keys that may connect, in OpenSSH's authorized_keys format.
// It follows changes to the file.
type KeyFile struct {
	path string

	mu      sync.Mutex
	keys    map[string]bool // by fingerprint
	text    string          // that they were read from
	trouble string          // with the file as it is now, once logged
}

// OpenKeyFile reads a file, which must hold a key.
func OpenKeyFile(path string) (*KeyFile, error) {
	f := &KeyFile{path: path}
	if _, err := f.read(); err != nil {
		return nil, err
	}
	if len(f.keys) == 0 {
		return nil, fmt.Errorf("%s holds no keys, so nobody could connect", path)
	}
	return f, nil
}

// allows reports whether the file lists a key now.
func (f *KeyFile) allows(key gossh.PublicKey, log *slog.Logger) bool {
	f.refresh(log)
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.keys[gossh.FingerprintSHA256(key)]
}

// refresh reads the file again. If it is broken, the keys stay as they were.
func (f *KeyFile) refresh(log *slog.Logger) {
	f.mu.Lock()
	defer f.mu.Unlock()
	changed, err := f.read()
	switch {
	case err == nil && (changed || f.trouble != ""):
		f.trouble = ""
		log.Info("read the key file again", "keys", len(f.keys))
	case err != nil && err.Error() != f.trouble:
		f.trouble = err.Error()
		log.Error("the key file is broken, so its earlier keys still hold", "why", f.trouble)
	}
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (f *KeyFile) read() (changed bool, err error) {
	text, err := store.ReadText(f.path, 1)
	if err != nil || text == f.text {
		return false, err
	}
	keys := map[string]bool{}
	for i, line := range strings.Split(lineEnds.Replace(text), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		key, err := parseKeyLine(line)
		if err != nil {
			return false, fmt.Errorf("%s, line %d: %w", f.path, i+1, err)
		}
		keys[gossh.FingerprintSHA256(key)] = true
	}
	f.keys, f.text = keys, text
	return true, nil
}

// moot lists the options about things that nobody is granted anyway.
var moot = []string{
	"no-agent-forwarding", "no-port-forwarding", "no-user-rc", "no-x11-forwarding",
	"agent-forwarding", "port-forwarding", "user-rc", "x11-forwarding",
}

func parseKeyLine(line string) (gossh.PublicKey, error) {
	key, comment, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
	if err != nil {
		return nil, errors.New("not a public key, such as a .pub file holds")
	}
	if slices.ContainsFunc(strings.Fields(comment), isKey) {
		return nil, errors.New("a second key follows the first; give each a line of its own")
	}
	forbidder := "" // the option that has the last word against a terminal
	for _, option := range options {
		switch name, _, _ := strings.Cut(option, "="); strings.ToLower(option) {
		case "restrict", "no-pty":
			forbidder = option
		case "pty":
			forbidder = ""
		default:
			if !slices.Contains(moot, strings.ToLower(option)) {
				return nil, fmt.Errorf("the option %.40s would not be enforced; remove it, or put # before the line to shut the key out", name)
			}
		}
	}
	if forbidder != "" {
		return nil, fmt.Errorf("the option %s forbids a terminal, which the arcade needs; add pty after it, or put # before the line", forbidder)
	}
	return key, nil
}

func isKey(word string) bool {
	blob, err := base64.StdEncoding.DecodeString(word)
	if err == nil {
		_, err = gossh.ParsePublicKey(blob)
	}
	return err == nil
}
