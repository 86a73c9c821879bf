package pacman

import (
	"fmt"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/stage"
	"arcade/games/internal/conform"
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
		sleeperPicture, followerPicture, preyPicture, sparkPicture, bombIcon,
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
