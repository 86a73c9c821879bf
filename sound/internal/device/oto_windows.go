package device

import (
	"errors"
	"time"

	"golang.org/x/sys/windows"
)

const (
	otoName = "Windows audio"

	otoDeviceBuffer = 30 * time.Millisecond // three of the system's periods
)

// findOutput asks the system, since oto would play to no device without a word.
func findOutput() error {
	countDevices := windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")
	if err := countDevices.Find(); err != nil {
		return err
	}
	if count, _, _ := countDevices.Call(); count == 0 {
		return errors.New("there is no audio device")
	}
	return nil
}
