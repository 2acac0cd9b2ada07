// Package when reads times of day, time zones and durations as people type them.
//
// Its errors are values or types that a caller can tell apart. Each one's text is a clause that can follow
// "I can't use that:", or stand alone as a sentence.
package when

import (
	"strings"

	"golang.org/x/text/width"
)

// tidy removes the differences of case, width and spacing between keyboards.
func tidy(typed string) string {
	return strings.ToLower(strings.Join(strings.Fields(width.Fold.String(typed)), " "))
}
