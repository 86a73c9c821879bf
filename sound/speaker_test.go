package sound

import (
	"context"
	"encoding/binary"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"arcade/sound/internal/device"
	"arcade/sound/internal/synth"
)

// peak returns the size of the largest sample.
func peak(pcm []byte) (most int) {
	for ; len(pcm) >= 2; pcm = pcm[2:] {
		sample := int(int16(binary.LittleEndian.Uint16(pcm)))
		most = max(most, sample, -sample)
	}
	return most
}

// fakeDevice is a device whose Play is a function.
type fakeDevice func(context.Context, device.Source) error

func (fakeDevice) Name() string                                      { return "fake" }
func (f fakeDevice) Play(ctx context.Context, s device.Source) error { return f(ctx, s) }
func (f fakeDevice) open(context.Context) (device.Device, error)     { return f, nil }

func useEveryMethod(s *Speaker, c *Clip) {
	s.SetVolume(100, 100)
	s.Play(c, 1)
	s.Hold(c, 2)
	s.Music(c)
	s.PauseMusic(false)
}

func wantSilentBecause(t *testing.T, s *Speaker, reasons ...string) {
	t.Helper()
	_, err := s.Device()
	for _, reason := range reasons {
		if err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("the speaker's error is %v, want %q", err, reason)
		}
	}
}

func TestNilAndZeroValuesAreSafe(t *testing.T) {
	silent := open(func(context.Context) (device.Device, error) { return nil, errors.New("it is off") })
	for _, s := range []*Speaker{nil, {}, silent} {
		for _, c := range []*Clip{nil, {}, mustCompile(t, solo(9, "C4"))} {
			useEveryMethod(s, c)
		}
		wantSilentBecause(t, s, "is off")
		s.Close()
		s.Close()
	}
}

func TestHungDeviceDelaysOnlyDeviceAndCloseAndNotForLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hang := make(chan struct{})
		defer close(hang)
		began := time.Now()
		s := open(func(context.Context) (device.Device, error) { <-hang; return nil, errHung })
		useEveryMethod(s, mustCompile(t, solo(9, "C4")))
		wantSilentBecause(t, s, "does not answer")
		s.Close()
		if took := time.Since(began); took != openWait+closeWait {
			t.Errorf("it took %v", took)
		}
	})
}

func TestPanicBecomesSilence(t *testing.T) {
	s := open(fakeDevice(func(context.Context, device.Source) error { panic("boom") }).open)
	<-s.done
	useEveryMethod(s, mustCompile(t, solo(9, "C4")))
	wantSilentBecause(t, s, "boom")
}

func TestEffectsAreNotPlayedLate(t *testing.T) {
	for delay, wantHeard := range map[time.Duration]bool{staleAfter / 2: true, 2 * staleAfter: false} {
		synctest.Test(t, func(t *testing.T) {
			pcm := make([]byte, 10*synth.BytesPerMs)
			s := open(func(context.Context) (device.Device, error) {
				time.Sleep(delay)
				return fakeDevice(func(_ context.Context, source device.Source) error {
					source.Fill(pcm)
					return errHung
				}), nil
			})
			defer s.Close()
			s.Play(mustCompile(t, solo(9, "C4")), 0)
			time.Sleep(delay)
			if synctest.Wait(); (peak(pcm) > 0) != wantHeard {
				t.Errorf("after %v the peak is %d", delay, peak(pcm))
			}
		})
	}
}

func TestAFailedDeviceIsTriedAgainOnlyWhileThereIsSomethingToPlay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var tries atomic.Int32
		var back atomic.Bool
		s := open(func(context.Context) (device.Device, error) {
			if tries.Add(1); !back.Load() {
				return nil, errors.New("it is off")
			}
			return fakeDevice(func(ctx context.Context, _ device.Source) error { <-ctx.Done(); return ctx.Err() }), nil
		})
		defer s.Close()
		triesIn := func(span time.Duration) int32 {
			synctest.Wait()
			tries.Store(0)
			time.Sleep(span)
			synctest.Wait()
			return tries.Load()
		}
		idle := triesIn(time.Hour)
		s.Music(mustCompile(t, solo(9, "C4")))
		playing := triesIn(time.Minute) // one has been made at once; these come after 2, 6, 14, 30 and 46 seconds
		s.PauseMusic(true)
		triesIn(slowestRetry) // one was already due
		if paused := triesIn(time.Hour); idle != 0 || playing != 5 || paused != 0 {
			t.Errorf("%d tries while idle, %d in a minute of music, %d while paused", idle, playing, paused)
		}
		back.Store(true)
		s.PauseMusic(false)
		triesIn(slowestRetry)
		if name, err := s.Device(); name != "fake" || err != nil {
			t.Errorf("the device is %q, %v", name, err)
		}
	})
}

func TestSpeakerServesManyGoroutines(t *testing.T) {
	s := open(fakeDevice(func(ctx context.Context, source device.Source) error {
		for pcm := make([]byte, 64); ctx.Err() == nil; {
			source.Fill(pcm)
		}
		return ctx.Err()
	}).open)
	clip := mustCompile(t, solo(9, "C4"))
	var callers sync.WaitGroup
	for range 4 {
		callers.Go(func() {
			for range 50 {
				useEveryMethod(s, clip)
				if name, err := s.Device(); name != "fake" || err != nil {
					t.Errorf("the device is %q, %v", name, err)
				}
			}
		})
	}
	callers.Wait()
	s.Close()
	wantSilentBecause(t, s, "closed")
}
