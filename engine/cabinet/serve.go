package cabinet

const serverScoresFile = "server-scores.json"
