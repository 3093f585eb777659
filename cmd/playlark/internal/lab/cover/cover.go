// Package cover reports the lines of rules that never ran.
package cover

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"playlark/runtime/text"
)

// Lines has every line that could run, by file and number.
type Lines map[string]map[int]Line

// A Line is a line of rules, and how often it ran.
type Line struct {
	Runs int64  `json:"runs"`
	Text string `json:"text,omitempty"`
}

// Of joins the counts of an interp.Coverage with the text of each file.
func Of(counts map[string]map[int]int64, read func(file string) string) Lines {
	lines := Lines{}
	for file, runs := range counts {
		source := strings.Split(read(file), "\n")
		lines[file] = map[int]Line{}
		for number, n := range runs {
			line := Line{Runs: n}
			if n == 0 && number >= 1 && number <= len(source) {
				line.Text = strings.TrimSpace(source[number-1])
			}
			lines[file][number] = line
		}
	}
	return lines
}

// Plus adds more runs to l, which may be nil, and returns it.
func (l Lines) Plus(more Lines) Lines {
	if l == nil && more != nil {
		l = Lines{}
	}
	for file, lines := range more {
		if l[file] == nil {
			l[file] = map[int]Line{}
		}
		for number, line := range lines {
			line.Runs += l[file][number].Runs
			l[file][number] = line
		}
	}
	return l
}

// A Report says how much of the rules ran.
type Report struct {
	Lines  int      `json:"lines"`
	Ran    int      `json:"ran"`
	Missed []Missed `json:"missed"`
}

// A Missed is a line that never ran.
type Missed struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Text string `json:"text"`
}

// Report returns nil if l is nil.
func (l Lines) Report() *Report {
	if l == nil {
		return nil
	}
	r := &Report{Missed: []Missed{}}
	for _, file := range slices.Sorted(maps.Keys(l)) {
		for _, number := range slices.Sorted(maps.Keys(l[file])) {
			if r.Lines++; l[file][number].Runs > 0 {
				r.Ran++
			} else {
				r.Missed = append(r.Missed, Missed{file, number, l[file][number].Text})
			}
		}
	}
	return r
}

// String lists the missed lines in the form that editors read.
func (r *Report) String() string {
	if len(r.Missed) == 0 {
		return fmt.Sprintf("Coverage: all %d lines ran.", r.Lines)
	}
	// Rounded down, so that 100% is never shown beside a missed line.
	lines := []string{fmt.Sprintf("Coverage: %d of %d lines ran (%.1f%%). These never did:", r.Ran, r.Lines, float64(1000*r.Ran/r.Lines)/10)}
	for _, m := range r.Missed {
		lines = append(lines, fmt.Sprintf("%s:%d: %s", m.File, m.Line, m.Text))
	}
	return text.Plain(strings.Join(lines, "\n"))
}

// WriteLCOV writes the tracefile that editors and genhtml read.
func (l Lines) WriteLCOV(w io.Writer) error {
	out := bufio.NewWriter(w)
	for _, file := range slices.Sorted(maps.Keys(l)) {
		fmt.Fprintf(out, "TN:\nSF:%s\n", file)
		ran := 0
		for _, number := range slices.Sorted(maps.Keys(l[file])) {
			runs := l[file][number].Runs
			fmt.Fprintf(out, "DA:%d,%d\n", number, runs)
			if runs > 0 {
				ran++
			}
		}
		fmt.Fprintf(out, "LF:%d\nLH:%d\nend_of_record\n", len(l[file]), ran)
	}
	return out.Flush()
}
