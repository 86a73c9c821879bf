package rallyx

import "arcade/engine"

const (
	firstTurns  = "first-turns"
	smokeScreen = "smoke-screen"
	rockGarden  = "rock-garden"
	lastDrop    = "last-drop"
	roundUp     = "round-up"
	aboutTurn   = "about-turn"
	oneStroke   = "one-stroke"
	sleepers    = "sleepers"
	decoy       = "decoy"
	fullPack    = "full-pack"
)

// challenges declares them all. In their maps * is a flag, S and L are those
// flags, o is a rock, and each C holds a chaser. attempt.go arranges the rest.
func challenges() []engine.Challenge {
	return []engine.Challenge{
		{
			Name: firstTurns, Title: "First turns", Mode: soloMode.Name, Seconds: 60,
			Goal:  "Take all eight flags. Press an arrow before the corner: the car turns at the next opening.",
			Stars: [3]engine.Star{{Text: "Take every flag"}, {Text: "In 30 seconds", Seconds: 30}, {Text: "In 20 seconds", Seconds: 20}},
			Map: `
TTTTTTTTTTTTTTTTTTTTT
TP        *         T
T ### ######## #### T
T ### ######## #### T
T ###   *      #### T
T ######## ### ####*T
T ######## ### #### T
T    *     TTT  *   T
T ### TTTT TTT #### T
T ### TTTT TTT #### T
T*###   *      #### T
T ### ######## #### T
T ### ######## #### T
T         *         T
TTTTTTTTTTTTTTTTTTTTT`,
		},
		{
			Name: aboutTurn, Title: "About turn", Mode: soloMode.Name, Seconds: 45,
			Goal:  "A rock lies just beyond each flag. Take the flag, and press back at once to turn round.",
			Stars: [3]engine.Star{{Text: "Take every flag"}, {Text: "In 18 seconds", Seconds: 18}, {Text: "In 12 seconds", Seconds: 12}},
			Map: `
TTTTTTTTTTTTTTTTTTTTT
TTTToTTTTTTTTTTTTTTTT
TTTT TTTTToTTTTTTTTTT
TTTT*TTTTT TTTTToTTTT
TTTT TTTTT*TTTTT*TTTT
TTTT TTTTT TTTTT TTTT
TP                *oT
TTTTTTT TTTTT TTTTTTT
TTTTTTT TTTTT TTTTTTT
TTTTTTT*TTTTT TTTTTTT
TTTTTTT TTTTT*TTTTTTT
TTTTTTToTTTTToTTTTTTT
TTTTTTTTTTTTTTTTTTTTT`,
		},
		{
			Name: oneStroke, Title: "One stroke", Mode: soloMode.Name, Seconds: 45,
			Goal:  "Three rings of road cross each other. One route takes every flag and drives no street twice: find where to turn.",
			Stars: [3]engine.Star{{Text: "Take every flag"}, {Text: "In 30 seconds", Seconds: 30}, {Text: "In 23 seconds", Seconds: 23}},
			Map: `
###########################
#  P    *   ###   *       #
# ######### ### ######### #
# ######### ### ######### #
# #####*     *     *##### #
#*##### ### ### ### #####*#
# ##### ### ### ### ##### #
#          *###*          #
####### ########### #######
####### ########### #######
####### ########### #######
#######   *     *   #######
###########################`,
		},
		{
			Name: smokeScreen, Title: "Smoke screen", Mode: soloMode.Name, Difficulty: engine.Hard, Seconds: 60,
			Goal:   "Reach the flag. The chasers are faster than you: let each come close behind, then lay smoke. Fuel is short.",
			Counts: "SMOKED",
			Stars:  [3]engine.Star{{Text: "Reach the flag"}, {Text: "Smoke four chasers", Count: 4}, {Text: "Smoke all six, in 30 seconds", Count: 6, Seconds: 30}},
			Map: `
#########################
########C################
#P                      #
####################### #
################C###### #
#                       #
# #######################
# ########C##############
#                       #
####################### #
##################C#### #
#                       #
# #######################
# ##C##################C#
#                       #
###################### ##
######################*##
#########################`,
		},
		{
			Name: rockGarden, Title: "Rock garden", Mode: soloMode.Name, Seconds: 60,
			Goal:  "Take all eleven flags and hit no rock. Press back to turn round at once.",
			Stars: [3]engine.Star{{Text: "Take every flag"}, {Text: "In 30 seconds", Seconds: 30}, {Text: "In 20 seconds", Seconds: 20}},
			Map: `
TTTTTTTTTTTTTTTTTTTTTTT
TP        o     *    oT
T   TT   *   TT   o   T
T o TT  o    TT      *T
T     o    o     TT o T
T *      TT    o TT   T
To   o   TT *o      o T
T   TT o       TT *   T
T   TT    o o  TT  o  T
T o    *o            oT
T    o     TT  o  TT  T
T* o   TT  TT    *TT  T
T      TT o    o     oT
T o  *o      *o    o  T
TTTTTTTTTTTTTTTTTTTTTTT`,
		},
		{
			Name: sleepers, Title: "Sleeping dogs", Mode: soloMode.Name, Difficulty: engine.Normal, Seconds: 60,
			Goal:  "Parked chasers block the streets, and wake when your tank is dry. Find the open way to both flags on the radar.",
			Stars: [3]engine.Star{{Text: "Take every flag"}, {Text: "In 30 seconds", Seconds: 30}, {Text: "In 20 seconds", Seconds: 20}},
			Map: `
#########################
#P          C          *#
# ##### ##### ##### ### #
# ##### ##### ##### ###C#
# ##### ##### ##### ### #
#         C             #
# ##### ##### ##### ### #
# ##### #####C##### ### #
# ##### ##### ##### ### #
#         C             #
# ##### ##### #####C### #
# ##### ##### ##### ### #
#                       #
#C##### ##### ##### ### #
# #####C##### ##### ### #
#*                      #
#########################`,
		},
		{
			Name: decoy, Title: "The decoy", Mode: soloMode.Name, Difficulty: engine.Hard, Seconds: 45,
			Goal:  "Two chasers come down the only pier, and smoke can't stop what is ahead. Lead them round the island, then run for it.",
			Stars: [3]engine.Star{{Text: "Take every flag"}, {Text: "In 20 seconds", Seconds: 20}, {Text: "In 12 seconds", Seconds: 12}},
			Map: `
~~~~~~~~~~~~~~~~~~~~~~~~~~~
~P      ~~~~~~~~~~~~~~~~~~~
~ ##### ~~~~~~~~~~~~~~~~~~~
~ #####    *   *   *C  *C~~
~ ##### ~~~~~~~~~~~~~~~~~~~
~       ~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~`,
		},
		{
			Name: lastDrop, Title: "The last drop", Mode: soloMode.Name, Difficulty: engine.Normal, Seconds: 60,
			Goal:   "Take all ten flags on a small tank: the chasers start when it is dry. S doubles the later flags, and L pays for fuel.",
			Counts: "POINTS",
			Stars:  [3]engine.Star{{Text: "Take every flag"}, {Text: "Score 9000", Count: 9000}, {Text: "Score 10900", Count: 10900}},
			Map: `
~~~~~~~~~~~~~~~~~~~~~~~~~
~###C###############C###~
~#   *      #     *    #~
~# ### #### # ### #### #~
~# ### ####   ### #### #~
~#*    ###### ###   S  #~
~# ### ######     #### #~
~# ###   P  # ### #### #~
~~ ~~~~~ ~~~~ ~~~ ~~~~ ~~
~~ ~~~~~*~~~~ ~~~ ~~~~L~~
~# ##### #### ### #### #~
~#    *       ###      #~
~# ### ###### ### #### #~
~#*### ###### ### #### #~
~#        *       *    #~
~###C###############C###~
~~~~~~~~~~~~~~~~~~~~~~~~~`,
		},
		{
			Name: roundUp, Title: "Round-up", Mode: teamsMode.Name, Difficulty: engine.Normal, Seconds: 75,
			Goal:   "Ram five green cars while a red one hunts you. They are as fast as you and lay smoke, so meet them head on.",
			Counts: "RAMMED",
			Stars:  [3]engine.Star{{Text: "Ram five"}, {Text: "In 40 seconds", Seconds: 40}, {Text: "In 22 seconds", Seconds: 22}},
			Bots:   make([]engine.Skill, teamCount*teamSize-1), // all easy; roundUpAttempt sends some home
			Map: `
TTTTTTTTTTTTTTTTTTTTTTT
T111                  T
T ### ##### ##### ### T
T ### ##### ##### ### T
T           #####     T
T ### ~~~~~ ##### ###3T
T ### ~~~~~       ###3T
T ### ~~~~~ TTTTT ###3T
T     ~~~~~ TTTTT     T
T ###       TTTTT ### T
T ### ##### TTTTT ### T
T ### #####           T
T ### ##### ##### ### T
T ### ##### ##### ### T
T222                  T
TTTTTTTTTTTTTTTTTTTTTTT`,
		},
		{
			Name: fullPack, Title: "The full pack", Mode: soloMode.Name, Difficulty: engine.Hard, Seconds: 90, Seed: 1, MapName: "town",
			Goal:  "Take all ten flags in town, past twelve rocks, with eight of the best chasers after you.",
			Stars: [3]engine.Star{{Text: "Take every flag"}, {Text: "In 65 seconds", Seconds: 65}, {Text: "In 50 seconds", Seconds: 50}},
		},
	}
}
