// Package numeral decides how numbers are written, so that a terminal and a page agree.
package numeral

import (
	"math"
	"strconv"
	"strings"
)

// Grouped puts commas between the thousands of a decimal number that has no sign.
func Grouped(digits string) string {
	whole, _, _ := strings.Cut(digits, ".")
	for at := len(whole) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Count writes a number of things.
func Count[N int | int64](n N) string { return Grouped(strconv.FormatInt(int64(n), 10)) }

// Counted writes a number of things and their noun, in the plural unless there is one.
func Counted[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Count(n) + " " + noun
}

const tooLarge = 1e15

// Places returns the decimal places that give about three digits, and all of a
// whole number's. It fails for a number too small or large to be written so.
func Places(x float64) (places int, ok bool) {
	switch size := math.Abs(x); {
	case size >= tooLarge || size < 1 && x != 0:
		return 0, false
	case x == math.Trunc(x) || size >= 1000:
		return 0, true
	case size >= 10:
		return 1, true
	}
	return 2, true
}

// MarginPlaces returns as many decimal places as a margin can speak for. It
// fails for a margin that is not worth showing.
func MarginPlaces(margin float64) (places int, ok bool) {
	if margin <= 0 || margin >= tooLarge {
		return 0, false
	}
	for ; margin < 3; margin *= 10 {
		places++
	}
	return places, true
}
