package store

import (
	"sync"

	"arcade/engine/internal/base"
)

// Inbox holds what a player is yet to be told about a file. It is safe for
// concurrent use.
type Inbox struct {
	mu      sync.Mutex
	notices []string
}

// Notify adds a notice.
func (in *Inbox) Notify(notice string) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.notices = append(in.notices, base.Printable(notice))
}

// Notice takes out the oldest notice, or returns "".
func (in *Inbox) Notice() (notice string) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if len(in.notices) > 0 {
		notice, in.notices = in.notices[0], in.notices[1:]
	}
	return notice
}
