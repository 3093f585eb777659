package sim

import (
	"playlark/cmd/playlark/internal/lab/cover"
	"playlark/cmd/playlark/internal/lab/stats"
)

// A Summary is a [*Report], a [*Sweep] or a [*Comparison]. Its JSON keys are for good.
type Summary any

// A Report is what happened in the games of one variant.
type Report struct {
	Game string `json:"game"`
	// Source is how the command line named the game.
	Source string `json:"source"`
	// Variant is its label within a sweep or comparison.
	Variant  string            `json:"variant,omitempty"`
	Seed     uint64            `json:"seed"`
	Settings map[string]string `json:"settings"`
	Rotate   bool              `json:"rotate"`
	// Interrupted is whether Ctrl-C left some games unplayed.
	Interrupted bool `json:"interrupted"`

	Games int64            `json:"games"`
	Wins  map[string]int64 `json:"wins"`
	Draws int64            `json:"draws"`
	// Ties counts the games whose win was shared by rivals. They are in Wins too.
	Ties int64 `json:"ties"`
	// AllLost counts the games that ended with no winner and no draw.
	AllLost    int64 `json:"all_lost"`
	Unfinished int64 `json:"unfinished"`
	Errors     int64 `json:"errors"`
	// MeanAnswers and Length are of the games that ended.
	MeanAnswers float64      `json:"mean_answers"`
	Length      stats.Spread `json:"length"`

	DrawRate stats.Rate `json:"draw_rate"`
	TieRate  stats.Rate `json:"tie_rate"`
	Seats    []Side     `json:"seats"`
	// Roles has a side for each role that the rules name at the end of a game.
	Roles []Side `json:"roles"`
	// Bots has a side for each kind of bot, if they rotate.
	Bots []Side `json:"bots"`
	// Teams are the groups of seats that never won apart.
	Teams   [][]string `json:"teams"`
	Tracked []Figure   `json:"tracked"`
	// MoreTracked and MoreQuestions are whether there were too many to keep all.
	MoreTracked bool `json:"more_tracked"`

	// Sampled counts the games that Lead, Questions and Points are taken from.
	Sampled       int64      `json:"sampled"`
	Lead          *Lead      `json:"lead"` // nil if g has no running scores
	Questions     []Question `json:"questions"`
	MoreQuestions bool       `json:"more_questions"`
	Points        []Point    `json:"points"`

	Failures []Failure     `json:"failures"`
	Coverage *cover.Report `json:"coverage,omitempty"`
	Findings []Finding     `json:"findings"`
}

// A Side is how a seat, a role or a kind of bot, did.
type Side struct {
	Name string `json:"name"`
	// Bot plays the seat. It is "" if bots rotate.
	Bot   string        `json:"bot,omitempty"`
	Wins  stats.Rate    `json:"wins"`
	Score *stats.Spread `json:"score"` // nil if no game gave scores
}

// Stages is how many equal parts a game is cut into, by its answers.
const Stages = 10

// A Figure is what the rules tracked under one name.
type Figure struct {
	Name string `json:"name"`
	// Values are all that were tracked. Those of one game are related, so their
	// interval is too narrow: judge by Total and Last.
	Values stats.Stats `json:"values"`
	// Total is their sum in each game, which is 0 in a game that tracked none.
	Total stats.Stats `json:"total"`
	// Last is the last in each game that tracked any.
	Last stats.Stats `json:"last"`
	// Course has the values tracked in each of the [Stages] of a game.
	Course []stats.Stats `json:"course"`
}

// Lead describes the race, from the running scores.
type Lead struct {
	// Path is where g holds them, such as g.score[seat].
	Path string `json:"path"`
	// Changes counts, in each game, how often another seat took the sole lead.
	Changes stats.Spread `json:"changes"`
	// LeaderWins is, at the end of each of the [Stages], how often a sole leader went on to win.
	LeaderWins []stats.Rate `json:"leader_wins"`
}

// A Question is all the questions of one name, or else of one prompt.
type Question struct {
	Name    string   `json:"name"`
	Kind    string   `json:"kind"`
	Asked   int64    `json:"asked"`
	Options []Option `json:"options"` // the most taken first
	// More is whether there were too many options to keep all.
	More bool `json:"more"`
}

// An Option is one answer to a [Question].
type Option struct {
	Label string `json:"label"`
	// Offered is 0 for an answer that is not listed, such as a number.
	Offered int64 `json:"offered"`
	Taken   int64 `json:"taken"`
	// TakerWins counts a seat once in each game in which it took the option.
	TakerWins stats.Rate `json:"taker_wins"`
}

// A Point is how many answers to ask_point fell in a small square around X, Y.
type Point struct {
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	Count int64   `json:"count"`
}

// A Failure is the games that failed at one place, or that did not end.
type Failure struct {
	// Kind is "error" or "unfinished".
	Kind  string `json:"kind"`
	Count int64  `json:"count"`
	// The rest is of the first such game, counted from 1.
	Game    int64    `json:"game"`
	Seed    uint64   `json:"seed"`
	Bots    []string `json:"bots"`
	Message string   `json:"message"`
}

// A Finding is a sentence that the figures bear out.
type Finding struct {
	// Kind is "errors", "unfinished", "repeats", "seat", "role", "bot", "draws", "ties", "runaway", "option", "unused", "change" or "option-change".
	Kind string `json:"kind"`
	Text string `json:"text"`
}

// A Sweep is a report for each setting of some parameters.
type Sweep struct {
	Game  string    `json:"game"`
	Swept []string  `json:"swept"`
	Rows  []*Report `json:"rows"`
	// Changes are from the first row to the last.
	Changes  []Change      `json:"changes"`
	Options  []OptionTrend `json:"options"`
	Coverage *cover.Report `json:"coverage,omitempty"`
	Findings []Finding     `json:"findings"`
}

// A Comparison is two variants played on the same seeds.
type Comparison struct {
	Games int64   `json:"games"`
	A     *Report `json:"a"`
	B     *Report `json:"b"`
	// Same counts the seeds that gave the same winners, scores and length in both.
	Same     int64         `json:"same"`
	Changes  []Change      `json:"changes"`
	Options  []OptionTrend `json:"options"`
	Findings []Finding     `json:"findings"`
}

// A Change is how one measure differs between two variants, game by game.
type Change struct {
	Name string `json:"name"`
	// IsRate is whether it is a share of the games, from 0 to 1.
	IsRate bool    `json:"is_rate"`
	A      float64 `json:"a"`
	B      float64 `json:"b"`
	// Change is B less A, and Low and High are its 95% interval.
	Change float64 `json:"change"`
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
	// Moved is whether it is beyond noise, allowing for how many were looked at.
	Moved bool `json:"moved"`
}

// An OptionTrend is what happened to one option in each variant.
type OptionTrend struct {
	Question string `json:"question"`
	Label    string `json:"label"`
	// Uses has an entry for each variant, which is nil if the option never came up there.
	Uses []*OptionUse `json:"uses"`
	// Moved is whether its share or its effect differs beyond noise between two variants.
	Moved bool `json:"moved"`
}

// An OptionUse is how an option did in one variant.
type OptionUse struct {
	// Share is how often it was taken when it was on offer.
	Share     float64    `json:"share"`
	TakerWins stats.Rate `json:"taker_wins"`
	// Effect is what it adds to the chance of winning in random play. It is nil if there was too little of that.
	Effect *float64 `json:"effect"`

	trials, effectNoise float64
}
