//go:build unix && !darwin

package device

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"arcade/sound/internal/synth"
)

const (
	aplayChunk  = 15 * time.Millisecond
	aplayBuffer = 4 * aplayChunk

	// aplayTrial is how long aplay must survive to count as having a device.
	aplayTrial = 250 * time.Millisecond

	maxComplaint = 1024 // bytes
)

// aplay is a running aplay that is fed through a pipe.
type aplay struct {
	pipe  *os.File
	alive context.Context // ends once the process has; its cause says why
}

func openAplay(ctx context.Context) (*aplay, error) {
	input, pipe, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer input.Close()
	shrinkPipe(input)

	var stderr lastWords
	cmd := exec.CommandContext(ctx, "aplay", "--quiet", "--file-type=raw", "--format=S16_LE", "--channels=1",
		fmt.Sprint("--rate=", synth.Rate),
		fmt.Sprint("--period-time=", aplayChunk.Microseconds()),
		fmt.Sprint("--buffer-time=", aplayBuffer.Microseconds()))
	cmd.Stdin, cmd.Stderr, cmd.WaitDelay = input, &stderr, aplayTrial
	// In a session of its own it can't reach the terminal, nor the terminal's signals it.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		pipe.Close()
		return nil, err
	}
	alive, exited := context.WithCancelCause(context.Background())
	go func() {
		defer pipe.Close()
		status := cmp.Or(cmd.Wait(), errors.New("it ended early"))
		if line := stderr.line(); line != "" {
			status = fmt.Errorf("%w: %q", status, line)
		}
		exited(status)
	}()

	select {
	case <-alive.Done():
		return nil, context.Cause(alive)
	case <-time.After(aplayTrial):
		return &aplay{pipe, alive}, nil
	}
}

func (a *aplay) Name() string { return "ALSA (aplay)" }

// Play paces its writes by the clock. Were they held back only by a full
// pipe, every sound would have to wait its way through it.
func (a *aplay) Play(_ context.Context, source Source) error {
	pcm := make([]byte, aplayChunk.Milliseconds()*synth.BytesPerMs)
	var runsDry time.Time // when aplay will have played all that it was given
	for {
		if err := AwaitSound(a.alive, source); err != nil {
			return err
		}
		if now := time.Now(); runsDry.Before(now) {
			runsDry = now
		}
		source.Fill(pcm)
		if _, err := a.pipe.Write(pcm); err != nil {
			<-a.alive.Done() // its exit says more than a broken pipe does
			return context.Cause(a.alive)
		}
		runsDry = runsDry.Add(aplayChunk)
		time.Sleep(time.Until(runsDry) - (aplayBuffer - aplayChunk))
	}
}

// lastWords keeps the end of what is written to it.
type lastWords struct{ text []byte }

func (w *lastWords) Write(p []byte) (int, error) {
	w.text = append(w.text, p...)
	w.text = w.text[max(len(w.text)-maxComplaint, 0):]
	return len(p), nil
}

func (w *lastWords) line() string {
	text := strings.TrimSpace(string(w.text))
	return text[strings.LastIndexByte(text, '\n')+1:]
}
