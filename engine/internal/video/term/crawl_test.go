package term

import (
	"image"
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyFramesThatKeepTakingLongShrinkThePicture(t *testing.T) {
	const slow, far = 2 * crawlTime, 2 * crawlTime
	for _, c := range []struct {
		what      string
		roundTrip time.Duration
		waits     []time.Duration
		want      image.Point
	}{
		{"one stall", 0, []time.Duration{0, time.Minute, slow, 0, 0}, image.Point{}},
		{"a long way", far, []time.Duration{far, far, far, far, far}, image.Point{}},
		{"a slow link", 0, []time.Duration{slow, 0, slow, slow, slow, slow}, image.Pt(100, 24)},
	} {
		synctest.Test(t, func(t *testing.T) {
			var link crawl
			for _, wait := range c.waits {
				link.asked(false)
				time.Sleep(wait)
				link.asked(true)
				link.sent(image.Pt(150, 30), c.roundTrip)
			}
			if link.most != c.want {
				t.Errorf("%s gives %v, want %v", c.what, link.most, c.want)
			}
		})
	}
}

func TestALargeFrameGoesAloneOnALinkThatTakesManySmallOnes(t *testing.T) {
	const roundTrip, perByte = 100 * time.Millisecond, time.Second / 32_000
	synctest.Test(t, func(t *testing.T) {
		p := pacer{wake: func() {}}
		for _, bytes := range []int{0, 200, 200, 200, 200, 200} {
			p.asked(bytes)
			time.Sleep(roundTrip + time.Duration(bytes)*perByte)
			p.answered()
		}
		p.asked(200)
		afterSmall := p.ready()
		p.asked(10_000)
		if !afterSmall || p.ready() {
			t.Errorf("ready after a small frame: %v; after a large one: %v", afterSmall, p.ready())
		}
	})
}
