package rallyx

import (
	"testing"

	"arcade/games/internal/conform"
)

func TestChallenges(t *testing.T) { conform.Challenges(t, Spec(), nil) }
