package discord

import (
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"
	"strings"

	"github.com/bwmarrin/discordgo"
)

var (
	// ErrTokenRejected means that Discord does not know the token. Trying again cannot help.
	ErrTokenRejected = errors.New("the token was rejected by Discord")
	// ErrRateLimited means that a request was not sent, as Discord has paused such requests for longer than it could wait.
	ErrRateLimited = errors.New("rate limited by Discord")
	// ErrBusy is for a handler to return when it has more work than it can take, and has done none of this.
	ErrBusy = errors.New("too busy")
)

// RefusedError is Discord's definite no to a request.
type RefusedError struct {
	Status, Code int
	Reason       string
	Fields       []string // what is wrong with the body, such as "content: Must be 2000 or fewer in length."
	// AfterDoubt is set if an earlier try of the same request got no clear answer, and may have worked.
	AfterDoubt bool
}

func (e *RefusedError) Error() string {
	summary := fmt.Sprintf("refused by Discord: %s (status %d, code %d)", e.Reason, e.Status, e.Code)
	return strings.Join(append([]string{summary}, e.Fields...), "; ")
}

// Is makes a 401 count as ErrTokenRejected.
func (e *RefusedError) Is(target error) bool {
	return target == ErrTokenRejected && e.Status == http.StatusUnauthorized
}

// ChannelGone reports whether err says that the channel was deleted.
func ChannelGone(err error) bool { return refusedWith(err, discordgo.ErrCodeUnknownChannel) }

// Forbidden reports whether err says that the bot lacks a permission.
func Forbidden(err error) bool {
	refused, ok := errors.AsType[*RefusedError](err)
	const replyNeedsHistory = 160002
	return ok && (refused.Status == http.StatusForbidden || refused.Code == replyNeedsHistory)
}

// TooManyEdits reports whether err says that old messages have been edited too often for now.
func TooManyEdits(err error) bool { return refusedWith(err, 30046) }

func refusedWith(err error, code int) bool {
	refused, ok := errors.AsType[*RefusedError](err)
	return ok && refused.Code == code
}

// ErrHistoryHidden means that a channel has messages which the bot may not read.
var ErrHistoryHidden = errors.New("the channel's history is hidden from the bot")

// Recovering runs work, and turns a panic into an error. discordgo would let one end the program.
func Recovering(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}

// ErrAnsweredElsewhere means that another process got the same interaction, and was quicker.
var ErrAnsweredElsewhere = errors.New("the interaction was answered by another process")

// Expired reports whether err says that an interaction was not acknowledged in time.
func Expired(err error) bool { return refusedWith(err, discordgo.ErrCodeUnknownInteraction) }

// MessageGone reports whether err says that the message was deleted.
func MessageGone(err error) bool { return refusedWith(err, discordgo.ErrCodeUnknownMessage) }

// ThreadClosed reports whether err says that the thread is archived or locked.
func ThreadClosed(err error) bool {
	return refusedWith(err, discordgo.ErrCodePerformedOperationOnArchivedThread) || refusedWith(err, discordgo.ErrCodeThreadIsLocked)
}
