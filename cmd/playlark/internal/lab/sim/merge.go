package sim

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"playlark/cmd/playlark/internal/draw/numeral"
)

// shardFormat changes whenever a tally does. Earlier formats only lack some counts.
const shardFormat = 3

// A shardFile is a shard's JSON: its own summary, and this beside it.
type shardFile struct {
	Shard *sealedShard `json:"shard"`
}

type sealedShard struct {
	Format int `json:"format"`
	// Digest shows damage, such as a tool's rounding of the long sums.
	Digest  string          `json:"digest"`
	Results json.RawMessage `json:"results"`
}

func (r *Results) seal() (*sealedShard, error) {
	data, err := json.Marshal(r)
	return &sealedShard{shardFormat, fmt.Sprintf("%x", sha256.Sum256(data)), data}, err
}

// WriteShard writes one line of JSON for [ReadShards].
func (r *Results) WriteShard(w io.Writer) error {
	sealed, err := r.seal()
	if err != nil {
		return err
	}
	summary, err := json.Marshal(r.Summary())
	if err != nil {
		return err
	}
	shard, err := json.Marshal(shardFile{sealed})
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s,%s\n", summary[:len(summary)-1], shard[1:]) // two objects as one
	return err
}

// A Part is a shard's results, and where they were read.
type Part struct {
	*Results
	From   string
	format int
}

// ReadShards reads the shards in a file, which may hold several one after another.
func ReadShards(from string, r io.Reader) (parts []Part, err error) {
	for decoder := json.NewDecoder(r); ; {
		var file shardFile
		switch err := decoder.Decode(&file); {
		case err == io.EOF && len(parts) > 0:
			return parts, nil
		case err == io.EOF:
			return nil, fmt.Errorf("%s is empty: run its shard again", from)
		case errors.Is(err, io.ErrUnexpectedEOF):
			return nil, fmt.Errorf("%s is cut short: run its shard again", from)
		case err != nil || file.Shard == nil:
			return nil, fmt.Errorf("%s is not a shard: playlark sim GAME --shard I/N writes one", from)
		case file.Shard.Format < 1 || file.Shard.Format > shardFormat:
			return nil, fmt.Errorf("%s was written by another version of playlark: merge it with that one", from)
		}
		results := new(Results)
		err := json.Unmarshal(file.Shard.Results, results)
		if again, _ := results.seal(); err != nil || again.Digest != file.Shard.Digest || len(results.Tallies) == 0 {
			return nil, fmt.Errorf("%s has been changed since it was written: run its shard again", from)
		}
		parts = append(parts, Part{results, from, file.Shard.Format})
	}
}

// Merge joins all the shards of one study.
func Merge(parts []Part) (*Results, error) {
	first := parts[0]
	all, from := NewResults(first.Study, Whole), map[int64]string{}
	all.Middles = all.Middles[:min(len(all.Middles), len(first.Middles))]
	for _, part := range parts {
		if what := difference(first, part); what != "" {
			return nil, fmt.Errorf("%s and %s are not shards of one study: they differ in %s", first.From, part.From, what)
		}
		if other, seen := from[part.Shard.Index]; seen {
			return nil, fmt.Errorf("shard %s is given twice, in %s and in %s", part.Shard, other, part.From)
		}
		if part.Interrupted() {
			return nil, fmt.Errorf("shard %s in %s was interrupted after %s: run it again", part.Shard, part.From, numeral.Counted(part.Played(), "game"))
		}
		from[part.Shard.Index] = part.From
		all.Join(part.Results)
	}
	absent := first.Shard.Count - int64(len(from))
	if absent == 0 {
		return all, nil
	}
	missing := ""
	for i, listed := int64(1), int64(0); listed < min(absent, 20); i++ {
		if _, seen := from[i]; !seen {
			missing, listed = missing+" "+strconv.FormatInt(i, 10), listed+1
		}
	}
	if absent > 20 {
		missing += " and more"
	}
	return nil, fmt.Errorf("the study has %d shards, and these are missing:%s", first.Shard.Count, missing)
}

func difference(a, b Part) string {
	x, y := a.Study, b.Study
	variants := func(same func(v, w Variant) bool) bool { return slices.EqualFunc(x.Variants, y.Variants, same) }
	for _, aspect := range []struct {
		name string
		same bool
	}{
		{"the version of playlark", a.format == b.format},
		{"the number of shards", a.Shard.Count == b.Shard.Count},
		{"the number of games", x.Games == y.Games},
		{"--sample", x.Sample == y.Sample},
		{"the seed", x.Seed == y.Seed},
		{"what is swept or compared", x.Compare == y.Compare && slices.Equal(x.Swept, y.Swept) && len(x.Variants) == len(y.Variants)},
		{"the rules or their limits", variants(func(v, w Variant) bool { return v.Rules == w.Rules })},
		{"the settings", variants(func(v, w Variant) bool { return maps.Equal(v.Settings, w.Settings) })},
		{"the number of players", variants(func(v, w Variant) bool { return slices.Equal(v.Seats, w.Seats) })},
		{"the bots", x.Rotate == y.Rotate && variants(func(v, w Variant) bool { return slices.Equal(v.Bots, w.Bots) })},
		{"--check or --cover", x.Check == y.Check && (a.Lines == nil) == (b.Lines == nil)},
		{"the game's path", reflect.DeepEqual(x, y)},
	} {
		if !aspect.same {
			return aspect.name
		}
	}
	return ""
}
