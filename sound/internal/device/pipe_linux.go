package device

import (
	"os"

	"golang.org/x/sys/unix"
)

// shrinkPipe bounds the delay that builds up when the sound card's clock is
// slower than the computer's. A pipe of the usual size works too.
func shrinkPipe(pipe *os.File) {
	_, _ = unix.FcntlInt(pipe.Fd(), unix.F_SETPIPE_SZ, os.Getpagesize())
}
