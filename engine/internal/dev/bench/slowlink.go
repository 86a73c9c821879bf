//go:build linux

package main

import (
	"io"
	"math/rand/v2"
	"net"
	"slices"
	"time"
)

const slowBytesPerSecond = 32_000

// throttle returns the address of a proxy on loopback for one connection. Like
// a real link it takes all that it is sent at once, and passes it on slowly.
func throttle(server string, roundTrip time.Duration) string {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	go func() {
		defer listener.Close()
		near, far := must(listener.Accept()), must(net.Dial("tcp", server))
		go carry(near, far, roundTrip/2)
		carry(far, near, roundTrip/2)
	}()
	return listener.Addr().String()
}

func carry(from io.Reader, to io.WriteCloser, delay time.Duration) {
	const packetSize, bufferedPackets = 1400, 4096
	type packet struct {
		data    []byte
		arrives time.Time
	}
	packets := make(chan packet, bufferedPackets)
	go func() {
		defer close(packets)
		var busyUntil time.Time
		for {
			data := make([]byte, packetSize)
			n, err := from.Read(data)
			if err != nil {
				return
			}
			if now := time.Now(); busyUntil.Before(now) {
				busyUntil = now
			}
			busyUntil = busyUntil.Add(time.Duration(n) * time.Second / slowBytesPerSecond)
			packets <- packet{data[:n], busyUntil.Add(delay)}
		}
	}()
	defer to.Close()
	for p := range packets {
		time.Sleep(time.Until(p.arrives))
		_, _ = to.Write(p.data) // if that end has gone, so will the other
	}
}

// measureSlowLink times the key that opens the menu over a shared game of Rally-X,
// against the same on a link with no limit.
func measureSlowLink() {
	const roundTrip = 100 * time.Millisecond
	server := startServer()
	defer server.stop()
	about := server.ask("")
	note("Slow link, key to its frame, ms", medianLag(throttle(about.Address, roundTrip), about), medianLag(about.Address, about))
}

func medianLag(address string, server vitals) float64 {
	const samples = 15
	v := connect(address, server, "visitor", size{160, 50}, plainTerminal)
	defer v.socket.Close()
	v.send(wayTo(1, slices.Index(games[1].ModeNames(), "teams")))
	time.Sleep(2 * warmUp)
	var lags []float64
	for try := 0; len(lags) < samples && try < 2*samples; try++ {
		time.Sleep(time.Second + rand.N(time.Second))
		if lag, shown := v.timeUntil("p", "Resume"); shown {
			lags = append(lags, millis(lag))
		}
		v.send("\r") // resumes, or plays again
	}
	v.timeUntil(ctrlC, "\x1b[?1049l")
	return percentile(lags, 50)
}
