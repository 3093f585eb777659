package scenario

import (
	"fmt"
	"io"
	"strings"

	"playlark/runtime/text"
)

// WriteText lists the scenarios that failed, or all if verbose, and returns how many failed.
func WriteText(w io.Writer, results []Result, verbose bool) (failed int) {
	above := ""
	for _, result := range results {
		if result.Failure == "" {
			if verbose {
				fmt.Fprint(w, text.Plain("ok    "+result.Title+"\n"+result.Output))
			}
			continue
		}
		failed++
		// Rules that do not load fail every scenario in the same words.
		if above != "" && result.inRules == above {
			result.Failure = strings.TrimSuffix(result.Failure, above) + "as above"
		}
		above = result.inRules
		fmt.Fprint(w, text.Plain("FAIL  "+result.Title+"\n"+result.Output+result.Failure+"\n\n"))
	}
	fmt.Fprintf(w, "%d passed, %d failed\n", len(results)-failed, failed)
	return failed
}
