package bomber

import (
	_ "embed"

	"arcade/games/internal/kit"
)

var (
	//go:embed sounds/effects.txt
	effectsFile string
	//go:embed sounds/music.txt
	musicFile string

	effects, music = kit.ReadTunes(effectsFile), kit.ReadTunes(musicFile)
)

var (
	soundReady    = effects.Sound("ready")
	soundBomb     = effects.Sound("bomb")
	soundBlast    = effects.Sound("blast")
	soundDeath    = effects.Sound("death")
	soundKill     = effects.Sound("kill")
	soundRespawn  = effects.Sound("respawn")
	soundRegrow   = effects.Sound("regrow")
	soundItem     = effects.Sound("item")
	soundKick     = effects.Sound("kick")
	soundZap      = effects.Sound("zap")
	soundShield   = effects.Sound("shield")
	soundHurry    = effects.Sound("hurry")
	soundBlock    = effects.Sound("block")
	soundRoundWon = effects.Sound("round-won")
	soundDraw     = effects.Sound("draw")
	soundPop      = effects.Sound("pop")
	soundClang    = effects.Sound("clang")
	soundSnort    = effects.Sound("snort")
	soundGulp     = effects.Sound("gulp")
	soundExitOpen = effects.Sound("exit-open")
	soundRoar     = effects.Sound("roar")
	soundStrike   = effects.Sound("strike")
	soundBossDown = effects.Sound("boss-down")
	soundWarp     = effects.Sound("warp")
	soundThrow    = effects.Sound("throw")
	soundCurse    = effects.Sound("curse")
	soundGem      = effects.Sound("gem")
	soundEnding   = effects.Sound("ending")
)

// The quest's music.
var (
	themeWoods    = music.Place("woods")
	themeGlacier  = music.Place("glacier")
	themeFoundry  = music.Place("foundry")
	themeBoss     = music.Place("boss")
	themeOpening  = music.Place("opening")
	themeMap      = music.Place("map")
	themeEntrance = music.Place("entrance")
)
