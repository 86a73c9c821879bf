//go:build unix && !darwin

package device

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/jfreymuth/pulse/proto"

	"arcade/sound/internal/synth"
)

const (
	// pulseLatencyMs is all the sound that waits between the mixer and the
	// speaker, and pulseChunkMs the least that the server asks for at a time.
	pulseLatencyMs = 36
	pulseChunkMs   = 12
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

	owed  atomic.Int64 // bytes that the server has asked for
	asked chan struct{}
}

func openPulse(ctx context.Context) (*pulseStream, error) {
	p := &pulseStream{asked: make(chan struct{}, 1)}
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
	p.owe(reply.Missing)
	return nil
}

// receive runs on the library's goroutine.
func (p *pulseStream) receive(message any) {
	switch message := message.(type) {
	case *proto.Request:
		p.owe(message.Length)
	case *proto.PlaybackStreamKilled:
		p.hangUp(errors.New("the server ended the stream"))
	}
}

func (p *pulseStream) owe(bytes uint32) {
	p.owed.Add(int64(bytes))
	select {
	case p.asked <- struct{}{}:
	default:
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
	pcm := make([]byte, pulseLatencyMs*synth.BytesPerMs)
	for {
		if err := awaitSound(p.alive, source); err != nil {
			return err
		}
		if err := p.playUntilIdle(source, pcm); err != nil {
			return p.failed(err)
		}
	}
}

func (p *pulseStream) playUntilIdle(source Source, pcm []byte) error {
	if err := p.tell(&proto.CorkPlaybackStream{StreamIndex: p.index, Corked: false}); err != nil {
		return err
	}
	for !source.Idle() {
		size := min(p.owed.Load(), int64(len(pcm)))
		if size == 0 {
			select {
			case <-p.asked:
				continue
			case <-p.alive.Done():
				return p.alive.Err()
			}
		}
		p.owed.Add(-size)
		source.Fill(pcm[:size])
		if err := p.client.Send(p.index, pcm[:size]); err != nil {
			return err
		}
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
