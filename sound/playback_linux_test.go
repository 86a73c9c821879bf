package sound

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"arcade/sound/internal/synth"
)

func openReal(t testing.TB, wantName string) *Speaker {
	t.Helper()
	s := Open()
	t.Cleanup(s.Close)
	if name, err := s.Device(); name != wantName || err != nil {
		t.Fatalf("the device is %q, %v", name, err)
	}
	return s
}

func openOnPulse(t testing.TB, _ *nullSink) *Speaker { return openReal(t, "PulseAudio (null)") }

// openOnAplay leaves the sink within reach of ALSA's plugin only.
func openOnAplay(t testing.TB, sink *nullSink) *Speaker {
	need(t, "aplay")
	t.Setenv("PULSE_SERVER", "unix:"+sink.socket+".missing")
	configureALSA(t, fmt.Sprintf(`pcm.default { type pulse server "unix:%s" }`, sink.socket))
	return openReal(t, "ALSA (aplay)")
}

var routes = map[string]func(testing.TB, *nullSink) *Speaker{"pulse": openOnPulse, "aplay": openOnAplay}

// wantBeep plays 200 ms of A5, and checks what the sink receives.
func wantBeep(t *testing.T, s *Speaker, sink *nullSink) {
	t.Helper()
	s.Play(mustCompile(t, solo(200, "A4")), 12)
	sink.awaitSound(t)
	pcm, cycles := sink.awaitSilence(t, 600), 0
	for i := 3; i < len(pcm); i += 2 {
		if int8(pcm[i-2]) < 0 && int8(pcm[i]) >= 0 {
			cycles++
		}
	}
	ms := len(pcm) / synth.BytesPerMs
	if hertz := 1000 * cycles / max(ms, 1); ms < 150 || ms > 230 || hertz < 850 || hertz > 910 {
		t.Errorf("heard %d Hz for %d ms", hertz, ms)
	}
}

func TestEffectsArriveBeforeAndAfterIdling(t *testing.T) {
	for name, open := range routes {
		t.Run(name, func(t *testing.T) {
			sink := startNullSink(t)
			s := open(t, sink)
			wantBeep(t, s, sink)
			eventually(t, "the speaker idles", s.mixer.Idle)
			wantBeep(t, s, sink)
			s.Close()
			sink.awaitStreams(t, 0, 0)
		})
	}
}

func TestStreamIsCorkedWhilePaused(t *testing.T) {
	sink := startServer(t)
	s := openOnPulse(t, sink)
	sink.awaitStreams(t, 1, 1)
	s.Music(mustCompile(t, solo(100, "C4 E4")))
	sink.awaitStreams(t, 1, 0)
	s.PauseMusic(true)
	sink.awaitStreams(t, 1, 1)
	s.PauseMusic(false)
	sink.awaitStreams(t, 1, 0)
}

func TestServerDiesInMidPlayAndIsStartedAgain(t *testing.T) {
	for name, open := range routes {
		t.Run(name, func(t *testing.T) {
			sink := startNullSink(t)
			s, clip := open(t, sink), mustCompile(t, solo(100, "C4 E4"))
			s.Music(clip)
			sink.awaitSound(t)
			must(t, sink.server.Kill())
			eventually(t, "the speaker notices", func() bool {
				useEveryMethod(s, clip)
				_, err := s.Device()
				return err != nil
			})
			serveAt(t, sink.socket).record(t).awaitSound(t)
		})
	}
}

func TestServerFreezesInMidPlayAndComesBack(t *testing.T) {
	sink := startNullSink(t)
	s := openOnPulse(t, sink)
	must(t, sink.server.Signal(syscall.SIGSTOP))
	useEveryMethod(s, mustCompile(t, solo(100, "C4 E4")))
	time.Sleep(100 * time.Millisecond)
	must(t, sink.server.Signal(syscall.SIGCONT))
	sink.awaitSound(t)

	must(t, sink.server.Signal(syscall.SIGSTOP))
	s.Close()
	eventually(t, "the speaker has let go", func() bool {
		select {
		case <-s.done:
			return true
		default:
			return false
		}
	})
}

func TestBrokenServersAtStart(t *testing.T) {
	for want, serve := range map[string]func(net.Conn){
		"does not answer": func(conn net.Conn) { <-t.Context().Done(); conn.Close() },
		"PulseAudio: ":    func(conn net.Conn) { conn.Close() },
	} {
		listener, err := net.Listen("unix", isolate(t))
		must(t, err)
		go func() {
			if conn, err := listener.Accept(); err == nil {
				serve(conn)
			}
		}()
		s := Open()
		useEveryMethod(s, mustCompile(t, solo(100, "C4")))
		wantSilentBecause(t, s, want)
		s.Close()
		listener.Close()
	}
}

func TestNoDeviceIsExplainedButNotPrinted(t *testing.T) {
	need(t, "aplay")
	socket := isolate(t)
	printed, err := os.Create(filepath.Join(t.TempDir(), "printed"))
	must(t, err)
	defer func(stdout, stderr *os.File) { os.Stdout, os.Stderr = stdout, stderr }(os.Stdout, os.Stderr)
	os.Stdout, os.Stderr = printed, printed

	s := Open()
	defer s.Close()
	wantSilentBecause(t, s, "aplay", "audio open error")
	t.Setenv("PATH", "")
	wantSilentBecause(t, Open(), socket, "not found")
	if text, _ := os.ReadFile(printed.Name()); len(text) > 0 {
		t.Errorf("printed %q", text)
	}
}

// BenchmarkCueToSink times a sound from Play until the recorder has it, which
// adds up to 10 ms of its own.
func BenchmarkCueToSink(b *testing.B) {
	for name, open := range routes {
		for state, silence := range map[string]int{"playing": 60, "idle": 500} {
			b.Run(name+"/"+state, func(b *testing.B) {
				sink := startNullSink(b)
				s, blip := open(b, sink), mustCompile(b, solo(20, "A5"))
				var delays []time.Duration
				for b.Loop() {
					time.Sleep(time.Duration(len(delays)%13) * time.Millisecond) // out of step with the sink
					cue := time.Now()
					s.Play(blip, 0)
					delays = append(delays, sink.awaitSound(b).at.Sub(cue))
					sink.awaitSilence(b, silence)
				}
				slices.Sort(delays)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "median-ms")
				b.ReportMetric(delays[len(delays)-1].Seconds()*1000, "worst-ms")
			})
		}
	}
}
