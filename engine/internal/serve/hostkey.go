package serve

import (
	"crypto/ed25519"
	"encoding/pem"
	"fmt"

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
