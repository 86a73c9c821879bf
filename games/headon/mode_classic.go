package headon

const classicMode = "classic"

func classicRules(t *track) rules {
	// A track of few lanes has too little room to dodge a full pack.
	most := min(max(len(t.lanes), len(t.chaserStarts)), maxChasers)
	return rules{lives: 1, lanesSpeeding: lanesPerGap, chaserGaps: topAndBottomGaps, mostChasers: most, fasterAfter: most}
}
