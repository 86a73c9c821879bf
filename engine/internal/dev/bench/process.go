//go:build linux

package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/creack/pty"
)

const (
	frameEnd    = "\x1b[?2026l"
	clearScreen = "\x1b[2J"
	// warmUp is long enough to get past READY.
	warmUp = 3 * time.Second
)

type size struct{ cols, rows int }

func (s size) String() string { return fmt.Sprintf("%d×%d", s.cols, s.rows) }

var classic, large = size{80, 24}, size{200, 60}

// command prepares a program to run in a home of its own.
func command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = []string{"HOME=" + must(os.MkdirTemp(scratch, "home")), "TERM=xterm-256color", "LANG=C.UTF-8"}
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

// process is a program in a terminal that reads as fast as it can.
type process struct {
	cmd                   *exec.Cmd
	pty                   *os.File
	bytes, frames, clears atomic.Int64
}

// launch starts a program. Its output is also handed to tap, if there is one.
func launch(window size, cmd *exec.Cmd, tap func(output []byte, at time.Time)) *process {
	p := &process{cmd: cmd}
	p.pty = must(pty.StartWithSize(cmd, &pty.Winsize{Cols: uint16(window.cols), Rows: uint16(window.rows)}))
	go func() {
		buffer := make([]byte, 1<<16)
		for {
			n, err := p.pty.Read(buffer)
			if err != nil {
				return
			}
			if tap != nil {
				tap(buffer[:n], time.Now())
			}
			p.bytes.Add(int64(n))
			p.frames.Add(int64(bytes.Count(buffer[:n], []byte(frameEnd))))
			p.clears.Add(int64(bytes.Count(buffer[:n], []byte(clearScreen))))
		}
	}()
	return p
}

func (p *process) send(keys string) { must(p.pty.WriteString(keys)) }

func (p *process) stop() {
	check(p.cmd.Process.Kill())
	_ = p.cmd.Wait() // which reports the kill
	p.pty.Close()
}

// usage is what a process did in a second, on average.
type usage struct {
	cpu                         float64 // percent of a core
	kB, frames, clears, wakeUps float64
	residentMB                  float64
}

func (p *process) measure(span time.Duration) usage {
	pid, began := p.cmd.Process.Pid, time.Now()
	cpu, runs := schedule(pid)
	written, frames, clears := p.bytes.Load(), p.frames.Load(), p.clears.Load()
	time.Sleep(span)
	cpuAfter, runsAfter := schedule(pid)
	seconds := time.Since(began).Seconds()
	return usage{
		cpu: 100 * (cpuAfter - cpu).Seconds() / seconds, wakeUps: float64(runsAfter-runs) / seconds,
		kB: float64(p.bytes.Load()-written) / 1000 / seconds, frames: float64(p.frames.Load()-frames) / seconds,
		clears: float64(p.clears.Load()-clears) / seconds, residentMB: residentMB(pid),
	}
}

// measurePaused pauses the game, and measures it once its sounds have died away.
func (p *process) measurePaused() usage {
	p.send("p")
	time.Sleep(warmUp)
	return p.measure(warmUp)
}

// steady runs a program, and measures it once it has warmed up.
func steady(window size, cmd *exec.Cmd) usage {
	p := launch(window, cmd, nil)
	defer p.stop()
	time.Sleep(warmUp)
	return p.measure(*span)
}

// schedule returns how long a process's threads have run, and how many times.
func schedule(pid int) (cpu time.Duration, runs int) {
	for _, file := range must(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))) {
		fields := strings.Fields(string(must(os.ReadFile(file))))
		cpu += time.Duration(must(strconv.Atoi(fields[0])))
		runs += must(strconv.Atoi(fields[2]))
	}
	return cpu, runs
}

func residentMB(pid int) float64 {
	match := regexp.MustCompile(`VmRSS:\s+(\d+)`).FindSubmatch(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))))
	if match == nil {
		log.Panic("the program has ended")
	}
	return float64(must(strconv.Atoi(string(match[1])))) * 1024 / 1e6
}
