package paste

import "strings"

// wordTable finds words in any case. Every word of a text is looked up several times, and a map would cost most of the
// time of reading prose. Here a word is compared only with those of its first letter and length.
type wordTable[T any] [32][16][]tableEntry[T]

type tableEntry[T any] struct {
	word  string
	value T
}

func (t *wordTable[T]) bucket(word string) *[]tableEntry[T] { return &t[word[0]%32][len(word)%16] }

// add gives a value to each of some words, which are parted by spaces.
func (t *wordTable[T]) add(words string, value T) {
	for word := range strings.FieldsSeq(words) {
		*t.bucket(word) = append(*t.bucket(word), tableEntry[T]{word, value})
	}
}

// find gives the value of a word, or the zero value.
func (t *wordTable[T]) find(word string) (value T) {
	if word == "" {
		return value
	}
	for _, entry := range *t.bucket(word) {
		if strings.EqualFold(entry.word, word) {
			return entry.value
		}
	}
	return value
}
