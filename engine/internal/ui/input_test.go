package ui

import (
	"testing"
	"testing/synctest"
	"time"

	"arcade/engine/internal/live/session"
	"arcade/engine/internal/video/keys"
	"arcade/sound"
)

// hurry sends inputs a third of a second apart, as someone in mid-game does.
func (u *tester) hurry(inputs ...string) *tester {
	for _, input := range inputs {
		u.Now = time.Now()
		(&keys.Decoder{Emit: u.handle}).Feed([]byte(input))
		u.update()
		time.Sleep(time.Second / 3)
		synctest.Wait()
		u.update()
		u.draw(u.cols, u.rows)
	}
	return u
}

func paste(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

func TestQPausesAndLeavesOnlyWhenPressedAgain(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter).hurry("d", "q", "w", " ").see("PAUSED", "▸ Menu Q")
		u.hurry("q").see("Settings")
	})
}

func TestStrayBytesLeaveAGameRunning(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter)
		for _, input := range []string{
			paste("the quick quiz\r\x03"), "\x1b_Gi=1;EINVAL:bad query\x1b\\", "\x1bP>|foot(1.13)\x1b\\",
			"\x1b[M q+", "\x1bq", "\x11", "\x1b[113;5u", "\x1b[<34;4;2M",
		} {
			u.press(input).see("SCORE 0", "!PAUSED", "!GAME OVER")
		}
	})
}

func TestEscapePausesAtOnceAndALateArrowUndoesIt(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter)
		decoder := keys.Decoder{Emit: u.handle}
		for _, test := range [][2]string{{"[C", "!PAUSED"}, {"", "PAUSED"}} {
			decoder.Feed([]byte(escape))
			decoder.Timeout()
			u.hurry("").see("PAUSED")
			decoder.Feed([]byte(test[0]))
			decoder.Flush()
			u.hurry("").see(test[1], "SCORE 10")
		}
	})
}

func TestLastMovesNeitherNameAScoreNorDismissIt(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		host.Settings.Keys[0].Action = "enter"
		u := sitDown(t, host).press(enter).hurry("d", "s", "d", enter, "q", "d", enter).see("GAME OVER")
		u.press("", "dan", paste("dan")).see("1 PLAYER 10")
		u.press(tab, paste("the quick\nquiz, and more")).see("1 the quick quiz,", "name: the quick quiz, _")
		u.press(enter, enter).see("!GAME OVER")
	})
}

// In the toy, a step to the right scores.
func TestEveryLayoutSteers(t *testing.T) {
	for name, test := range map[string]struct{ layout, bound, input, want string }{
		"the keypad":                {input: "6", want: "SCORE 10"},
		"its application mode":      {input: "\x1bOv", want: "SCORE 10"},
		"kitty's keypad":            {input: "\x1b[57405;129u", want: "SCORE 10"},
		"full width":                {input: "ｄ", want: "SCORE 10"},
		"Dvorak's place":            {input: "\x1b[101::100u", want: "SCORE 10"},
		"Dvorak's scan code":        {input: "\x1b[69;32;101;1;0;1_", want: "SCORE 10"},
		"Dvorak's own D is H":       {input: "\x1b[100::104u", want: "SCORE 0"},
		"Dvorak chosen":             {layout: "dvorak", input: "e", want: "SCORE 10"},
		"Dvorak's P":                {layout: "dvorak", input: "p", want: "PAUSED"},
		"Colemak chosen":            {layout: "colemak", input: "s", want: "SCORE 10"},
		"AZERTY's Q steers":         {input: "\x1b[113::97u", want: "!PAUSED"},
		"AZERTY's A takes over":     {input: "\x1b[97::113u", want: "Menu A"},
		"AZERTY chosen":             {layout: "azerty", input: "q", want: "!PAUSED"},
		"AZERTY chosen, and its A":  {layout: "azerty", input: "a", want: "Menu A"},
		"Serbian's place":           {input: "\x1b[1076::100u", want: "SCORE 10"},
		"Bulgarian chosen":          {layout: "bulgarian", input: "а", want: "SCORE 10"},
		"the terminal comes first":  {layout: "colemak", input: "\x1b[101::100u", want: "SCORE 10"},
		"a bound letter":            {bound: "ö", input: "\x1b[246::59u", want: "SCORE 10"},
		"a bound letter's label":    {bound: "z", input: "\x1b[122::119u", want: "SCORE 10"},
		"a bound letter in Russian": {bound: "z", input: "я", want: "SCORE 10"},
		"a bound Russian letter":    {bound: "я", input: "z", want: "SCORE 10"},
		"version 1's й":             {bound: "й", input: "й", want: "SCORE 10"},
		"which leaves Q alone":      {bound: "й", input: "q", want: "PAUSED"},
	} {
		t.Run(name, func(t *testing.T) {
			inArcade(t, func(t *testing.T, host Host) {
				host.Settings.Layout = test.layout
				if test.bound != "" {
					host.Settings.Keys[0].Right = test.bound
				}
				sitDown(t, host).press(enter, test.input).see(test.want)
			})
		})
	}
}

func TestALayoutIsChosenInTheSettingsAndNamesTheKeys(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).moveTo("Settings").press(enter).moveTo("Keyboard layout").press(right).see("azerty", "ZQSD", "A back")
		u.moveTo("Keys of player 1").press(enter, enter, "q").see("Q is already").press("a").see("reserved").press("й").see("reserved")
		u.press(escape, "a", "a").see("A quit")
		if saved, err := session.Vocabulary.LoadSettings(); err != nil || saved.Layout != "azerty" {
			t.Errorf("saved %q, %v", saved.Layout, err)
		}
	})
}

func TestKittysKeypadAndQuestionMarkWorkInMenus(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press("\x1b[57424u").see("▸ Settings").press("\x1b[57421u").see("▸ Toy")
		u.press("\x1b[57422u").see("▸ Settings").press("\x1b[57423u").see("▸ Toy").press("\x1b[47:63;2;63u").see("scroll")
	})
}

func TestAnInputMethodIsPointedOut(t *testing.T) {
	const advice = "switch off your input method"
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).press(enter, "ㅁㅁ").see("!" + advice).press("ｄあ").see(advice).press(down).see("!" + advice)
		u.press(tab, "さくら").see("さくら_", "!"+advice)
	})
}

func TestMutingIsRememberedButTheFlagIsNot(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		host.Speaker, host.Muted = func() *sound.Speaker { return nil }, true
		u := sitDown(t, host).moveTo("Settings").press(enter, right, "q").see("M unmute")
		if saved, _ := session.Vocabulary.LoadSettings(); saved.Muted {
			t.Error("the flag was saved")
		}
		u.press("m", "m")
		host.Muted = false
		host.Settings, _ = session.Vocabulary.LoadSettings()
		sitDown(t, host).see("M unmute")
	})
}

func TestRIsNobodysGameKey(t *testing.T) {
	inArcade(t, func(t *testing.T, host Host) {
		u := sitDown(t, host).moveTo("Settings").press(enter).moveTo("Keys of player 1").press(enter, enter)
		u.press("r").see("reserved", "press a key").press("к").see("press a key")
		host.Settings.Keys[0].Right = "r"
		sitDown(t, host).press(enter, "r").see("SCORE 0", "player 1 has RIGHT in its place")
	})
}
