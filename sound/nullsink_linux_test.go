package sound

import (
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"arcade/sound/internal/synth"
)

const (
	patience   = 20 * time.Second // only a failing test waits this long
	audibleMin = 300              // of 32767
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "" {
			t.Fatal(err)
		} else if err != nil {
			t.Skipf("real playback is not tested, because %s is not installed", program)
		}
	}
}

func eventually(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain until %s", what)
		}
	}
}

// isolate hides the computer's own audio devices and the user's files. It
// returns the socket where PulseAudio will be looked for.
func isolate(t testing.TB) (socket string) {
	// The path of t.TempDir can be too long for a socket.
	dir, err := os.MkdirTemp("", "sound") //nolint:usetesting // see above
	must(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	for _, name := range []string{"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME"} {
		t.Setenv(name, dir)
	}
	socket = filepath.Join(dir, "socket")
	t.Setenv("PULSE_SERVER", "unix:"+socket)
	t.Setenv("PULSE_COOKIE", filepath.Join(dir, "cookie"))
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
	t.Setenv("ALSA_CONFIG_PATH", filepath.Join(dir, "alsa.conf"))
	configureALSA(t, "")
	return socket
}

func configureALSA(t testing.TB, config string) {
	must(t, os.WriteFile(os.Getenv("ALSA_CONFIG_PATH"), []byte(config), 0o600))
}

// start runs a program until the test ends.
func start(t testing.TB, cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Process.Kill(); _ = cmd.Wait() })
}

// nullSink is a private PulseAudio server, and a recorder of what it plays.
type nullSink struct {
	server *os.Process
	socket string
	heard  chan moment
}

// moment is a millisecond of the recording.
type moment struct {
	at  time.Time // when it reached the recorder
	pcm [synth.BytesPerMs]byte
}

func (m moment) loud() bool { return peak(m.pcm[:]) > audibleMin }

// startServer starts a null sink that nobody records.
func startServer(t testing.TB) *nullSink {
	need(t, "pulseaudio", "parec", "pactl")
	return serveAt(t, isolate(t))
}

func serveAt(t testing.TB, socket string) *nullSink {
	server := exec.Command("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
		"-L", "module-null-sink sink_name=null rate=48000 norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	start(t, server)
	eventually(t, "pulseaudio listens", func() bool {
		conn, err := net.Dial("unix", socket)
		return err == nil && conn.Close() == nil
	})
	return &nullSink{server: server.Process, socket: socket}
}

func startNullSink(t testing.TB) *nullSink { return startServer(t).record(t) }

func (n *nullSink) record(t testing.TB) *nullSink {
	n.heard = make(chan moment, patience.Milliseconds())
	recorder := exec.Command("parec", "--server=unix:"+n.socket, "--device=null.monitor", "--raw", "--format=s16le", "--rate=48000", "--channels=1", "--latency-msec=10")
	samples, err := recorder.StdoutPipe()
	must(t, err)
	start(t, recorder)
	go func() {
		for m := (moment{}); ; {
			if _, err := io.ReadFull(samples, m.pcm[:]); err != nil {
				return
			}
			m.at = time.Now()
			select {
			case n.heard <- m:
			default:
			}
		}
	}()
	n.next(t)
	return n
}

func (n *nullSink) next(t testing.TB) moment {
	t.Helper()
	select {
	case m := <-n.heard:
		return m
	case <-time.After(patience):
		t.Fatal("the recorder has stopped")
		return moment{}
	}
}

// awaitSound returns the next moment that is not silent.
func (n *nullSink) awaitSound(t testing.TB) moment {
	t.Helper()
	for range patience.Milliseconds() {
		if m := n.next(t); m.loud() {
			return m
		}
	}
	t.Fatal("no sound arrived")
	return moment{}
}

// awaitSilence waits for so many silent milliseconds in a row, and returns the sound before them.
func (n *nullSink) awaitSilence(t testing.TB, ms int) (pcm []byte) {
	t.Helper()
	for quiet := 0; quiet < ms; quiet++ {
		if m := n.next(t); m.loud() {
			pcm, quiet = append(pcm, m.pcm[:]...), 0
		}
		if len(pcm) > int(patience.Milliseconds())*synth.BytesPerMs {
			t.Fatal("the sound does not end")
		}
	}
	return pcm
}

// awaitStreams waits until the server has so many streams, and so many of them corked.
func (n *nullSink) awaitStreams(t testing.TB, all, corked int) {
	t.Helper()
	eventually(t, "the streams are as wanted", func() bool {
		list := exec.Command("pactl", "--server=unix:"+n.socket, "list", "sink-inputs")
		list.Env = append(os.Environ(), "LC_ALL=C")
		out, err := list.Output()
		must(t, err)
		return strings.Count(string(out), "Corked: ") == all && strings.Count(string(out), "Corked: yes") == corked
	})
}
