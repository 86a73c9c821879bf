//go:build unix && !darwin && !linux

package device

import "os"

// shrinkPipe does nothing, since only Linux can resize a pipe.
func shrinkPipe(*os.File) {}
