package cabinet

import (
	"testing"

	"arcade/engine"
)

func TestTimesAsPeopleTypeThem(t *testing.T) {
	for text, seconds := range map[string]int{"5": 5, "1:05": 65, "1m5s": 65, "62:03": 3723, "1:02:03": 3723, "1h2m3s": 3723} {
		var got moment
		if err := got.Set(text); err != nil || int(got) != seconds*engine.Second {
			t.Errorf("%s is tick %d (%v)", text, got, err)
		}
	}
	for _, text := range []string{"", "1:2:3:4", "-5", "1::3"} {
		if new(moment).Set(text) == nil {
			t.Errorf("%q is taken for a time", text)
		}
	}
}
