//go:build darwin || windows

package device

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"arcade/sound/internal/synth"
)

const (
	// oto keeps at least otoPlayerMs ready, which must cover what the device takes
	// at once. It would add as much again at each read, so reads are kept short.
	otoPlayerMs = 30
	otoReadMs   = 5

	// otoWatch is how often a playing device is checked for faults and for silence.
	otoWatch = 200 * time.Millisecond
)

// otoOutput is the system's audio output. A process can open it only once, so
// speakers share it, and it is suspended while none of them plays.
type otoOutput struct {
	context *oto.Context

	mu      sync.Mutex
	playing int
}

var sharedOutput = sync.OnceValues(func() (*otoOutput, error) {
	if err := findOutput(); err != nil {
		return nil, err
	}
	audio, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: synth.Rate, ChannelCount: 1, Format: oto.FormatSignedInt16LE, BufferSize: otoDeviceBuffer,
	})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := audio.Err(); err != nil {
		return nil, err
	}
	return &otoOutput{context: audio}, audio.Suspend()
})

// Open opens the system's audio output.
func Open(context.Context) (Device, error) {
	output, err := sharedOutput()
	if err != nil {
		return nil, err
	}
	return output, nil
}

func (o *otoOutput) Name() string { return otoName }

func (o *otoOutput) Play(ctx context.Context, source Source) error {
	player := o.context.NewPlayer(sourceReader{source})
	player.SetBufferSize(otoPlayerMs * synth.BytesPerMs)
	for {
		if err := AwaitSound(ctx, source); err != nil {
			return err
		}
		if err := o.playUntilIdle(ctx, player, source); err != nil {
			return err
		}
	}
}

func (o *otoOutput) playUntilIdle(ctx context.Context, player *oto.Player, source Source) (err error) {
	defer func() { err = cmp.Or(err, o.count(-1)) }()
	if err := o.count(+1); err != nil {
		return err
	}
	player.Play()
	defer player.Pause()
	for err == nil && !source.Idle() {
		select {
		case <-ctx.Done():
		case <-time.After(otoWatch):
		}
		err = cmp.Or(ctx.Err(), o.context.Err(), player.Err())
	}
	return err
}

// count notes that a speaker starts or stops playing.
func (o *otoOutput) count(change int) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch o.playing += change; o.playing {
	case 0:
		return o.context.Suspend()
	case change:
		return o.context.Resume()
	}
	return nil
}

// sourceReader is read on a goroutine of oto's, where nothing else would catch a panic.
type sourceReader struct{ Source }

func (r sourceReader) Read(pcm []byte) (n int, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("internal error: %v", fault)
		}
	}()
	pcm = pcm[:min(len(pcm), otoReadMs*synth.BytesPerMs)]
	r.Fill(pcm)
	return len(pcm), nil
}
