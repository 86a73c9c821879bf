package headon

import (
	"strings"
	"testing"

	"arcade/engine"
	"arcade/engine/gametest"
	"arcade/engine/grid"
	"arcade/engine/stage"
	"arcade/games/internal/conform"
	"arcade/games/internal/kit"
	"arcade/games/internal/rig"
)

func TestGoldenScreens(t *testing.T) {
	r := onLevel(t, arcadeMode.Name, 1)
	conform.Golden(t, "ready-text", r.Screen("auto", 80, 24).Text)

	r.startLevel(3)
	r.started().dots.Set(at(10, 5), diamond)
	r.hold(grid.Left, engine.Second/2)
	r.Press(grid.Down)
	conform.Golden(t, "racing-ascii", r.Screen("ascii", 80, 24).Text)
	conform.Golden(t, "racing-mono", r.Screen("mono", 120, 30).Text)
	conform.Golden(t, "racing-pixel", r.Screen("auto", 160, 50).Colors)

	r.Until(func() bool { return r.Phase == crashed && r.PhaseAge == 2*blastFrameTicks })
	conform.Golden(t, "crash-text", r.Screen("text", 80, 24).Text)
}

func TestEverySheetHasEveryPicture(t *testing.T) {
	gametest.CheckArt(t, Spec(), []stage.Picture{
		wallPicture, grassPicture, dotPicture, diamondPicture, boostPicture, oilPicture, arrowPicture, signalPicture,
		flamePicture, skidPicture, blastPicture, wreckPicture, kit.Spark, lifePicture,
		standPicture, rimPicture, roadPicture, bendPicture, gapPicture, startPicture, warningPicture, smokePicture, wheelPicture,
		playerPictures.straight, playerPictures.turning, chaserPictures.straight, chaserPictures.turning,
	})
}

func TestEveryTrackShowsItsWholeHUDAt80x24(t *testing.T) {
	for _, track := range Spec().MapNames {
		text := onLevel(t, arcadeMode.Name, 1, track).Screen("auto", 80, 24).Text
		for _, want := range []string{"SCORE 000000", "LEVEL 1", "LIVES @ @ @", "SPEED", "YOU"} {
			rig.Want(t, track+" shows "+want, strings.Contains(text, want), true)
		}
	}
}

func TestQueuedLaneChangeIsShownInItsGap(t *testing.T) {
	r := alone(t, classicMode.Name, at(10, 1))
	rig.Want(t, "signals unasked", len(r.Sprites(signalPicture)), 0)
	r.Press(grid.Down, grid.Down)
	rig.Want(t, "signal", r.Sprites(signalPicture)[0].Face, grid.Down)
	rig.Want(t, "arrows", [2]stage.Sprite(r.Sprites(arrowPicture)), [2]stage.Sprite{
		{Picture: arrowPicture, At: at(2, 11).Center(), Face: grid.Right},
		{Picture: arrowPicture, At: at(4, 11).Center(), Face: grid.Right},
	})
	r.Until(func() bool { return r.race.player.Pos.Cell() == at(5, 13) })
	rig.Want(t, "signals afterwards", len(r.Sprites(signalPicture)), 0)
}

func TestCarsSlantIntoCorners(t *testing.T) {
	const slantUp, slantDown = 0, 1
	r := alone(t, classicMode.Name, at(1, 1))
	r.addChaser(at(1, 22))
	player, chaser := r.Sprites(playerPictures.turning)[0], r.Sprites(chaserPictures.turning)[0]
	rig.Want(t, "player faces left and down", player.Face == grid.Left && player.Frame == slantDown, true)
	rig.Want(t, "chaser faces left and up", chaser.Face == grid.Left && chaser.Frame == slantUp, true)
}
