package catalog

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strings"
	"time"
)

// DailySeconds is the time limit of a daily game.
const DailySeconds = 3 * 60

// dailyPrefix and a date stand in the place of a map in a day's board.
const dailyPrefix = "daily "

// Day returns the date that a daily game goes by, which turns at local midnight.
func Day(now time.Time) string { return now.Format(time.DateOnly) }

// PickDaily returns the game of a day: the default one, with a time limit, on a
// generated map if the game makes any. Friends compare scores across releases,
// so the way from a day to its seed must never change.
func (g *Game) PickDaily(day string) (Pick, error) {
	mapSet := g.defaultMapSet()
	if g.Generator != nil {
		mapSet = g.Random()
	}
	p, err := g.Pick(Choice{}, mapSet)
	hash := sha256.Sum256([]byte(g.ID + " " + day))
	p.Kind, p.Day, p.MapName = Daily, day, dailyPrefix+day
	p.Setup.Seed, p.Setup.Seconds = uint64(binary.BigEndian.Uint32(hash[:])), DailySeconds
	return p, err
}

// PickDay returns the daily game of a date that a player has named.
func (g *Game) PickDay(day, today string) (Pick, error) {
	if _, err := time.Parse(time.DateOnly, day); err != nil {
		return Pick{}, fmt.Errorf("%.40q is no date: write it as %s", day, today)
	}
	if day > today {
		return Pick{}, fmt.Errorf("%s is yet to come: today is %s", day, today)
	}
	p, err := g.PickDaily(day)
	if day < today {
		p.Kind = PastDay
	}
	return p, err
}

// TimedDay reports whether the game is a day's, with its own board and medals.
// A daily game that was saved before there was a time limit has neither.
func (p Pick) TimedDay() bool { return p.Policy().Day && p.Setup.Seconds > 0 }

// Day returns the date of a daily game's board, or "" for any other.
func (b Board) Day() string {
	if day, is := strings.CutPrefix(b.MapID(), dailyPrefix); is {
		return day
	}
	return ""
}
