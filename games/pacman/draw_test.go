package pacman

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/stage"
	"arcade/games/internal/conform"
	"arcade/games/internal/kit"
	"arcade/games/internal/rig"
)

func TestGoldenScreens(t *testing.T) {
	r := withBot(t, gametest.Setup(t, Spec(), arcadeMode.Name, 1), engine.Easy)
	r.Run(5 * second)
	for _, look := range []string{"auto", "mono", "ascii"} {
		conform.Golden(t, look+"-80x24", r.Screen(look, 80, 24).Text)
	}
	for _, size := range [][2]int{{120, 30}, {160, 50}} {
		frame := r.Screen("auto", size[0], size[1])
		conform.Golden(t, fmt.Sprintf("auto-%dx%d", size[0], size[1]), frame.Colors)
	}
}

func TestEverySheetHasEveryPicture(t *testing.T) {
	gametest.CheckArt(t, Spec(), []stage.Picture{
		wallPicture, doorPicture, dotPicture, pelletPicture, fruitPicture, playerPicture, deathPicture,
		floorPicture, burstPicture, ghostPicture, frightenedPicture, flashingPicture, eyesPicture, lifeIcon,
		sleeperPicture, followerPicture, preyPicture, kit.Spark, bombIcon,
	})
}

func TestFrightShowsWithoutColour(t *testing.T) {
	for _, look := range []string{"mono", "ascii"} {
		r := play(t, arcadeMode, yard)
		screens := map[string]bool{}
		for _, ticks := range []int{0, 6 * second, flashTicks} { // hunting, frightened, flashing
			r.fright, r.ghosts[red].frightened = ticks, ticks > 0
			screens[r.Screen(look, 24, 12).Text] = true
		}
		rig.Want(t, look+" screens that differ", len(screens), 3)
	}
}

func TestMazeFlashesAtAClear(t *testing.T) {
	for calm, flashes := range map[bool]int{false: 6, true: 1} {
		r := play(t, arcadeMode, street("."))
		r.untilPhase(cleared)
		got, was := 0, false
		for ; r.Phase == cleared; r.Run(1) {
			lit := r.Stage(engine.View{Calm: calm}).Tiles.TileAt(at(0, 0)).Tint == stage.White
			if lit && !was {
				got++
			}
			was = lit
		}
		rig.Want(t, fmt.Sprint("flashes when calm is ", calm), got, flashes)
	}
}

func TestDeathShowsEveryFrameWithTheGhostsGone(t *testing.T) {
	r := play(t, arcadeMode, yard)
	r.ambush(red)
	frames := map[int]bool{}
	for r.Run(1); r.Phase == dying; r.Run(1) {
		for _, sprite := range r.Sprites(deathPicture) {
			frames[sprite.Frame] = true
			rig.Want(t, "ghosts shown", len(r.Sprites(ghostPicture)), 0)
		}
	}
	rig.Want(t, "frames", len(frames), deathFrames)
	rig.Want(t, "sound", r.Heard(deathSound) > 0, true)
}

func TestAChainOfGhostsIsCountedUntilTheFrightEnds(t *testing.T) {
	r := play(t, arcadeMode, yard).alone()
	r.stand()
	count := func() (count int) {
		for _, label := range r.Stage(r.View(0)).Labels {
			if label.Size > 0 {
				count = label.Number
			}
		}
		return count
	}
	for who, want := range [...]int{0, 2, 3} {
		r.fright, r.ambush(identity(who)).frightened = second, true
		r.Run(1)
		rig.Want(t, "the count", count(), want)
		r.untilPhase(playing)
	}
	r.fright = 0
	rig.Want(t, "afterwards", count(), 0)
}

func TestOnlyAPuzzleWithBombsOffersThem(t *testing.T) {
	for _, terms := range challenges() {
		if terms.Mode != rushMode.Name {
			continue
		}
		gametest.TryChallenge(t, Spec(), terms.Name, func(game engine.Game) engine.Bot {
			rig.Want(t, terms.Name, terms.NoAction, game.(*rush).bombs == 0)
			return game.Bot(0, engine.Easy, rand.New(rand.NewPCG(1, 1)))
		})
	}
}
