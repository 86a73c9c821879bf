package serve

import (
	"bytes"
	"io"
	"math"
	"strings"
	"testing"
	"testing/synctest"
)

// CheckAddress opens no socket, and these addresses need no look-up.
func TestOnlyLoopbackIsOpenByDefault(t *testing.T) {
	for address, want := range map[string]bool{"127.0.0.1:2222": true, "[::1]:22": true, ":2222": false, "0.0.0.0:2222": false} {
		if _, err := CheckAddress(address, false); (err == nil) != want {
			t.Errorf("%s gives %v", address, err)
		}
		if _, err := CheckAddress(address, true); err != nil {
			t.Errorf("%s, when meant to be open, gives %v", address, err)
		}
	}
}

func TestAWindowIsClamped(t *testing.T) {
	d := newDevice(nil, nil)
	d.resize(math.MaxUint32, 0, 0, 0)
	if cols, rows := d.Size(); cols != maxCols || rows != 24 {
		t.Errorf("got %dx%d", cols, rows)
	}
}

func TestAFloodOfKeysIsDroppedButNotItsCtrlC(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		got := must(io.ReadAll(newDevice(bytes.NewBufferString(strings.Repeat("x", 100_000)+"\x03"), nil)))
		if len(got) > 2*keyBytesPerSecond || got[len(got)-1] != ctrlC {
			t.Errorf("%d bytes got through, ending in %q", len(got), got[len(got)-1])
		}
	})
}
