package sound

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"arcade/sound/internal/device"
	"arcade/sound/internal/synth"
)

const (
	openWait  = 3 * time.Second        // the longest that Device waits
	closeWait = 100 * time.Millisecond // the longest that Close waits

	// An effect that had to wait longer than this for the device is not played.
	staleAfter = 500 * time.Millisecond

	// The wait before a device that has failed is tried again doubles between these.
	firstRetry, slowestRetry = time.Second, 16 * time.Second
)

var (
	errClosed = errors.New("the speaker is closed")
	errHung   = errors.New("the audio device does not answer")
)

// Speaker plays clips on the computer's audio device. If there is none, or it
// fails, the speaker is silent and [Speaker.Device] says why. It tries again
// now and then for as long as there is something to play.
//
// Its methods may be called from any goroutine, and with a nil *Speaker or a
// nil *Clip. Apart from Device and Close, none waits for the device.
type Speaker struct {
	mixer *synth.Mixer
	stop  context.CancelFunc
	tried chan struct{} // closed once the device has first opened, or failed to
	done  chan struct{} // closed once the speaker has stopped for good

	mu   sync.Mutex
	name string
	err  error
}

// Open returns a speaker at full volume. The device is opened in the background.
func Open() *Speaker { return open(device.Open) }

func open(openDevice device.Opener) *Speaker {
	ctx, stop := context.WithCancel(context.Background())
	s := &Speaker{mixer: synth.NewMixer(), stop: stop, tried: make(chan struct{}), done: make(chan struct{})}
	go s.run(ctx, openDevice)
	return s
}

func (s *Speaker) run(ctx context.Context, openDevice device.Opener) {
	defer close(s.done)
	defer func() {
		if fault := recover(); fault != nil {
			s.report("", fmt.Errorf("sound stopped after an internal error: %v", fault))
		}
	}()
	asked, wait := time.Now(), firstRetry
	for {
		began := time.Now()
		s.useDevice(ctx, openDevice, asked)
		if time.Since(began) > slowestRetry {
			wait = firstRetry // it worked for a good while
		}
		s.mixer.Rest()
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		if device.AwaitSound(ctx, s.mixer) != nil {
			return
		}
		wait = min(2*wait, slowestRetry)
	}
}

// useDevice opens a device, and plays on it until it fails or ctx ends. Effects
// may have been waiting for it since the time asked.
func (s *Speaker) useDevice(ctx context.Context, openDevice device.Opener, asked time.Time) {
	ctx, release := context.WithCancel(ctx)
	defer release()
	output, err := openDevice(ctx)
	if err != nil {
		s.report("", err)
		return
	}
	if time.Since(asked) > staleAfter {
		s.mixer.DropEffects()
	}
	s.report(output.Name(), nil)
	err = output.Play(ctx, s.mixer)
	s.report(output.Name(), fmt.Errorf("%s: %w", output.Name(), err))
}

// report records the device's name if it has one, and any reason for silence.
func (s *Speaker) report(name string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !errors.Is(s.err, errClosed) {
		s.name, s.err = cmp.Or(name, s.name), err
	}
	select {
	case <-s.tried:
	default:
		close(s.tried)
	}
}

// Play plays a clip once, shifted by pitch semitones.
func (s *Speaker) Play(c *Clip, pitch int) {
	if s.ready() && c.playable() {
		s.mixer.Play(&c.score, pitch)
	}
}

// Hold loops a clip for as long as it is called on every tick, gliding to each
// new pitch. The clip fades out about 100 ms after the last call.
func (s *Speaker) Hold(c *Clip, pitch int) {
	if s.ready() && c.playable() {
		s.mixer.Hold(&c.score, pitch)
	}
}

// Music loops a clip from its start, in place of any other. Nil stops the music.
func (s *Speaker) Music(c *Clip) {
	switch {
	case !s.ready():
	case c.playable():
		s.mixer.Music(&c.score)
	default:
		s.mixer.Music(nil)
	}
}

// PauseMusic stops the music where it is, or lets it go on. The pause outlasts
// a change of music. It may be called on every tick.
func (s *Speaker) PauseMusic(paused bool) {
	if s.ready() {
		s.mixer.PauseMusic(paused)
	}
}

// SetVolume sets the two volumes, from 0 to 100. With both at 0 the speaker is
// mute, and does no work.
func (s *Speaker) SetVolume(music, effects int) {
	if s.ready() {
		s.mixer.SetVolume(music, effects)
	}
}

// Device returns the name of the audio device, and an error that says why if
// the speaker is silent. It waits up to three seconds for the device to open.
func (s *Speaker) Device() (name string, err error) {
	if !s.ready() {
		return "", errors.New("sound is off")
	}
	select {
	case <-s.tried:
	case <-time.After(openWait):
		return "", errHung
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.name, s.err
}

// Close silences the speaker and releases the device. It returns within
// 100 ms, even if the device hangs.
func (s *Speaker) Close() {
	if !s.ready() {
		return
	}
	s.report("", errClosed)
	s.stop()
	select {
	case <-s.done:
	case <-time.After(closeWait):
	}
}

func (s *Speaker) ready() bool { return s != nil && s.mixer != nil }

func (c *Clip) playable() bool { return c != nil && c.score.Length > 0 }
