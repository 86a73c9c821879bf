package base

import (
	"strings"
	"testing"

	"github.com/rivo/uniseg"
)

func TestCleanName(t *testing.T) {
	const family = "👩\u200d👩\u200d👧\u200d👦"
	for given, want := range map[string]string{
		"  Ada L ":                           "Ada L",
		"":                                   DefaultName,
		" \t\u3000":                          DefaultName,
		"\u200b\u0301":                       DefaultName,
		"\x1b[31mred\a\r\n":                  "[31mred",
		"a\u009b\u202eb\u2066\u2028c\xff":    "abc",
		"abcdefghijklmnopqrstuvwxyz":         "abcdefghijklmnop",
		"abcdefghijklmno pq":                 "abcdefghijklmno",
		"xあいうえおかきく":                          "xあいうえおかき",
		strings.Repeat(family, 9):            strings.Repeat(family, 8),
		strings.Repeat("e\u0301", 17):        strings.Repeat("e\u0301", 16),
		"ab" + strings.Repeat("\u0301", 999): "a",
	} {
		if got := CleanName(given); got != want {
			t.Errorf("CleanName(%.40q) = %q, want %q", given, got, want)
		}
	}
}

func FuzzCleanName(f *testing.F) {
	f.Add("\x1b]0;さくら\u200d🚗 \u0301 and a long tail")
	f.Fuzz(func(t *testing.T, given string) {
		name := CleanName(given)
		if name == "" || uniseg.StringWidth(name) > NameColumns || Printable(name) != name {
			t.Fatalf("got %q", name)
		}
	})
}
