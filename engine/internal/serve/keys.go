package serve

import (
	"crypto/ed25519"
	"encoding/pem"
	"fmt"
	"strings"

	gossh "golang.org/x/crypto/ssh"

	"arcade/engine/internal/store"
)

// HostKey returns the server's key from a file, which it makes the first time.
func HostKey(path string) (gossh.Signer, error) {
	text, err := store.ReadOrCreate(path, func() ([]byte, error) {
		_, private, err := ed25519.GenerateKey(nil)
		if err != nil {
			return nil, err
		}
		block, err := gossh.MarshalPrivateKey(private, "arcade")
		if err != nil {
			return nil, err
		}
		return pem.EncodeToMemory(block), nil
	})
	if err != nil {
		return nil, fmt.Errorf("the host key can't be kept: %w", err)
	}
	key, err := gossh.ParsePrivateKey([]byte(text))
	if err != nil {
		return nil, fmt.Errorf("%s is no usable host key; move it away to get a new one: %w", path, err)
	}
	return key, nil
}

// AuthorizedKeys reads a file in OpenSSH's authorized_keys format.
func AuthorizedKeys(path string) (keys []gossh.PublicKey, err error) {
	text, err := store.ReadText(path, 1)
	if err != nil {
		return nil, err
	}
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		key, _, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
		if err != nil {
			return nil, fmt.Errorf("%s, line %d: not a public key, such as a .pub file holds", path, i+1)
		}
		for _, option := range options {
			// The others forbid things that are never granted anyway.
			switch name, _, _ := strings.Cut(strings.ToLower(option), "="); name {
			case "from", "expiry-time", "cert-authority", "principals", "verify-required":
				return nil, fmt.Errorf("%s, line %d: the option %s would not be enforced; remove it or the key", path, i+1, name)
			}
		}
		keys = append(keys, key)
	}
	if len(keys) == 0 {
		return nil, fmt.Errorf("%s holds no keys, so nobody could connect", path)
	}
	return keys, nil
}
