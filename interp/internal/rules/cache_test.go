package rules

import (
	"strconv"
	"strings"
	"testing"
)

func TestTheCacheDropsWhatWasUsedLongestAgo(t *testing.T) {
	var c cache
	has := func(name, source string) bool {
		_, found := c.find(name, source)
		return found
	}
	c.keep(compiled{name: "used", source: "old"})
	c.keep(compiled{name: "used", source: "new"})
	for i := range mostCachedFiles {
		c.keep(compiled{name: strconv.Itoa(i)})
		if !has("used", "new") || has("used", "old") {
			t.Fatalf("after %d more files, the wrong edition is kept", i)
		}
	}
	if has("0", "") || !has("1", "") {
		t.Error("the oldest file, and no other, should have gone")
	}
	if c.keep(compiled{name: "large", source: strings.Repeat("#", mostCachedBytes)}); has("used", "new") {
		t.Error("a large file should leave no room for others")
	}
}
