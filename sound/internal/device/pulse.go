//go:build unix && !darwin

package device

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/jfreymuth/pulse/proto"

	"arcade/sound/internal/synth"
)

const (
	// pulseLatencyMs is all the sound that waits between the mixer and the
	// speaker, and pulseChunkMs the least that the server asks for at a time.
	pulseLatencyMs = 44
	pulseChunkMs   = 16
)

// pulseStream is a playback stream on a PulseAudio server. It uses the
// library's protocol layer, because the streams above that have data races
// and can wait for ever.
type pulseStream struct {
	client proto.Client
	index  uint32
	sink   string

	alive  context.Context // ends with the connection; its cause says why
	hangUp context.CancelCauseFunc

	stopped chan struct{} // signals that the source has gone idle

	mu     sync.Mutex
	source Source // nil while stopped
	owed   int    // bytes that the server has asked for
	pcm    [pulseLatencyMs * synth.BytesPerMs]byte
}

func openPulse(ctx context.Context) (*pulseStream, error) {
	p := &pulseStream{stopped: make(chan struct{}, 1)}
	p.alive, p.hangUp = context.WithCancelCause(ctx)
	p.client.Callback = p.receive
	err := p.connect()
	if err == nil {
		err = p.createStream()
	}
	if err != nil {
		return nil, p.failed(err)
	}
	return p, nil
}

func (p *pulseStream) createStream() error {
	var reply proto.CreatePlaybackStreamReply
	err := p.client.Request(&proto.CreatePlaybackStream{
		SampleSpec:            proto.SampleSpec{Format: proto.FormatInt16LE, Channels: 1, Rate: synth.Rate},
		ChannelMap:            proto.ChannelMap{proto.ChannelMono},
		ChannelVolumes:        proto.ChannelVolumes{uint32(proto.VolumeNorm)},
		SinkIndex:             proto.Undefined,
		BufferMaxLength:       proto.Undefined,
		BufferPrebufferLength: proto.Undefined,
		BufferTargetLength:    pulseLatencyMs * synth.BytesPerMs,
		BufferMinimumRequest:  pulseChunkMs * synth.BytesPerMs,
		AdjustLatency:         true,
		Corked:                true,
		Properties: proto.PropList{
			"media.name": proto.PropListString("arcade"),
			"media.role": proto.PropListString("game"),
		},
	}, &reply)
	if err != nil {
		return err
	}
	p.index, p.sink = reply.StreamIndex, reply.SinkName
	p.feed(reply.Missing)
	return nil
}

// receive runs on the library's goroutine.
func (p *pulseStream) receive(message any) {
	switch message := message.(type) {
	case *proto.Request:
		p.feed(message.Length)
	case *proto.PlaybackStreamKilled:
		p.hangUp(errors.New("the server ended the stream"))
	}
}

// feed sends all that the server has asked for, unless the stream is stopped.
// Answering on the goroutine that got the request spares waking a second
// thread, which costs more than the mixing does.
func (p *pulseStream) feed(asked uint32) {
	defer func() {
		if fault := recover(); fault != nil {
			p.hangUp(fmt.Errorf("internal error: %v", fault))
		}
	}()
	p.mu.Lock()
	defer p.mu.Unlock()
	for p.owed += int(asked); p.owed > 0 && p.source != nil && p.alive.Err() == nil; {
		pcm := p.pcm[:min(p.owed, len(p.pcm))]
		p.owed -= len(pcm)
		p.source.Fill(pcm)
		if err := p.client.Send(p.index, pcm); err != nil {
			p.hangUp(err)
		}
		if p.source.Idle() {
			p.source = nil
			p.stopped <- struct{}{}
		}
	}
}

// failed closes the connection, and returns the first thing that went wrong with it.
func (p *pulseStream) failed(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		err = errors.New("the server does not answer")
	}
	p.hangUp(err)
	return context.Cause(p.alive)
}

func (p *pulseStream) Name() string { return "PulseAudio (" + p.sink + ")" }

func (p *pulseStream) Play(_ context.Context, source Source) error {
	for {
		if err := AwaitSound(p.alive, source); err != nil {
			return err
		}
		if err := p.playUntilIdle(source); err != nil {
			return p.failed(err)
		}
	}
}

func (p *pulseStream) playUntilIdle(source Source) error {
	if err := p.tell(&proto.CorkPlaybackStream{StreamIndex: p.index, Corked: false}); err != nil {
		return err
	}
	p.mu.Lock()
	p.source = source
	p.mu.Unlock()
	p.feed(0)
	select {
	case <-p.stopped:
	case <-p.alive.Done():
		return p.alive.Err()
	}
	if err := p.tell(&proto.CorkPlaybackStream{StreamIndex: p.index, Corked: true}); err != nil {
		return err
	}
	// Silence left in the server's buffer would delay the next sound.
	return p.tell(&proto.FlushPlaybackStream{StreamIndex: p.index})
}

// tell sends a command. A late answer is no failure: the server obeys in order
// once it is back, as after the computer has slept.
func (p *pulseStream) tell(command proto.RequestArgs) error {
	if err := p.client.Request(command, nil); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return nil
}
