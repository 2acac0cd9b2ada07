package discord

import (
	"strconv"
	"time"
)

// ID is a snowflake. Zero means none.
type ID int64

// epochMillis is the start of 2015, from which snowflakes count.
const epochMillis = 1420070400000

func (id ID) String() string { return strconv.FormatInt(int64(id), 10) }

// MarshalText makes JSON carry the id as a string, as Discord does.
func (id ID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText is the inverse of MarshalText.
func (id *ID) UnmarshalText(text []byte) error {
	n, err := strconv.ParseInt(string(text), 10, 64)
	*id = ID(n)
	return err
}

// Time is when the thing that the id names was made.
func (id ID) Time() time.Time { return time.UnixMilli(int64(id)>>22 + epochMillis) }

// FirstIDAt is the least id of anything made at t.
func FirstIDAt(t time.Time) ID { return ID(t.UnixMilli()-epochMillis) << 22 }
