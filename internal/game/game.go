// Package game holds the rules of play: attempts, points, streaks, days and what is due.
// Time and randomness come in as arguments.
package game

import "errors"

type (
	// GuildID names a server. Like the other ids, it is zero for none.
	GuildID int64
	// UserID names a person.
	UserID int64
	// ChannelID names a channel.
	ChannelID int64
	// MessageID names a message.
	MessageID int64
	// RoleID names a role.
	RoleID int64
	// PuzzleID names a stored puzzle.
	PuzzleID int64
)

// The errors of storage that callers act on. Test for them with errors.Is.
var (
	// ErrNotFound means that what was asked for is not stored.
	ErrNotFound = errors.New("not found")
	// ErrDamaged means that the maze of the puzzle that was asked for cannot be read.
	ErrDamaged = errors.New("the stored maze is damaged")
	// ErrConflict means that another press or process got there first, and that nothing was changed.
	ErrConflict = errors.New("changed by someone else")
)
