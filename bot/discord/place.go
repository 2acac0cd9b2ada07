package discord

// Place says whether the bot is present where a request was made. Where it is not, it can only answer:
// it can neither post nor read there.
type Place int

// The places.
const (
	// WithBot is a server that has the bot, or a direct conversation with it.
	WithBot Place = iota
	// WithoutBotUser is a server that added the application's commands, but not its bot.
	WithoutBotUser
	// OtherServer is a server where a member uses the application from their own account.
	OtherServer
	// OtherConversation is a group or direct conversation where they do so.
	OtherConversation
)

// MaxFollowUps is how many messages may follow the first answer where the application is used from an account.
const MaxFollowUps = 5

// FromAccount reports whether the application is here only because the member has it on their account.
func (p Place) FromAccount() bool { return p == OtherServer || p == OtherConversation }

// ForcedPrivate reports whether the server makes every answer private, whatever the bot asks for.
func (r *Request) ForcedPrivate() bool {
	return r.Place == OtherServer && !r.Channel.MemberMay.Has(UseExternalApps)
}

// MemberCanWrite reports whether the member may have a message posted here for everyone, as they could send one.
func (r *Request) MemberCanWrite() bool {
	if inServer := r.GuildID != 0 || r.Place == WithoutBotUser || r.Place == OtherServer; !inServer {
		return true
	}
	timedOut := r.Member.TimedOutUntil.After(r.ID.Time())
	return r.Channel.MemberMay.Has(r.Channel.ToWrite()) && !timedOut && !r.ForcedPrivate()
}
