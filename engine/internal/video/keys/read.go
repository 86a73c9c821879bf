package keys

import (
	"io"
	"sync"
	"time"
)

// Read decodes what a terminal sends until a read fails or gives nothing, and
// returns that read's error. It calls emit for one event at a time, though from
// a timer's goroutine too, and never after it has returned.
func Read(terminal io.Reader, emit func(Event)) error {
	var (
		mu       sync.Mutex
		decoder  = Decoder{Emit: emit}
		deadline time.Time // zero while nothing is awaited
		timer    *time.Timer
	)
	await := func(wait time.Duration) {
		deadline = time.Time{}
		if wait > 0 {
			deadline = time.Now().Add(wait)
			timer.Reset(wait)
		}
	}
	mu.Lock()
	defer mu.Unlock()
	timer = time.AfterFunc(time.Hour, func() {
		mu.Lock()
		defer mu.Unlock()
		// Bytes may have come while this call waited for the lock.
		if !deadline.IsZero() && !time.Now().Before(deadline) {
			await(decoder.Timeout())
		}
	})
	defer timer.Stop()
	defer await(0)

	buffer := make([]byte, maxLength)
	for {
		mu.Unlock()
		n, err := terminal.Read(buffer)
		mu.Lock()
		await(decoder.Feed(buffer[:n]))
		if n == 0 || err != nil {
			return err
		}
	}
}
