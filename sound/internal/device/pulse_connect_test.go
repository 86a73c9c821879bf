//go:build unix && !darwin

package device

import "testing"

func TestServerStrings(t *testing.T) {
	for server, want := range map[string]string{
		"/run/pulse":             "unix /run/pulse",
		"unix:/run/pulse":        "unix /run/pulse",
		"{0a1b}unix:/run/pulse":  "unix /run/pulse",
		"localhost":              "tcp localhost:4713",
		"localhost:99":           "tcp localhost:99",
		"tcp:127.0.0.1":          "tcp 127.0.0.1:4713",
		"{0a1b}tcp4:localhost:9": "tcp4 localhost:9",
		"tcp6:[::1]":             "tcp6 [::1]:4713",
	} {
		if network, address := pulseAddress(server); network+" "+address != want {
			t.Errorf("%s gave %s %s", server, network, address)
		}
	}
}
