package discord

import (
	"cmp"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Request is one interaction: a command, a press, a submitted form or a wish for completions.
type Request struct {
	ID      ID
	GuildID ID // zero in a direct message
	Channel Channel
	Member  Member
	Args    []string  // of a button or a form: what follows the route's name in its id
	Message *Received // the message that carries the button, or the target of a message command

	kind        discordgo.InteractionType
	route       string
	application ID
	token       string
	values      map[string]any
	resolved    resolved
}

// Member is whoever made a request. In a direct message only User is set.
type Member struct {
	User          User      `json:"user"`
	Nick          string    `json:"nick"`
	Roles         []ID      `json:"roles"`
	TimedOutUntil time.Time `json:"communication_disabled_until"`
}

// Name is what the member goes by here.
func (m Member) Name() string { return cmp.Or(m.Nick, m.User.Name()) }

// Channel is a channel, with what the requesting member and the bot may do in it.
type Channel struct {
	ID        ID                    `json:"id"`
	Kind      discordgo.ChannelType `json:"type"`
	ParentID  ID                    `json:"parent_id"`
	MemberMay Permissions           `json:"permissions"`
	BotMay    Permissions           `json:"app_permissions"`
}

// IsThread reports whether the channel is a thread or a forum post.
func (c Channel) IsThread() bool { return (&discordgo.Channel{Type: c.Kind}).IsThread() }

// ToWrite is what it takes to send a plain message in the channel.
func (c Channel) ToWrite() Permissions {
	if c.IsThread() {
		return ViewChannel | SendInThreads
	}
	return ViewChannel | SendMessages
}

// Role is a server's role.
type Role struct {
	ID          ID   `json:"id"`
	Mentionable bool `json:"mentionable"`
}

type resolved struct {
	Users       map[ID]User       `json:"users"`
	Members     map[ID]Member     `json:"members"`
	Roles       map[ID]Role       `json:"roles"`
	Channels    map[ID]Channel    `json:"channels"`
	Messages    map[ID]*Received  `json:"messages"`
	Attachments map[ID]Attachment `json:"attachments"`
}

// Text gives a text option or a form's field, or "" if it was left out.
func (r *Request) Text(name string) string {
	text, _ := r.values[name].(string)
	return text
}

// Bool gives a true-or-false option.
func (r *Request) Bool(name string) (value, given bool) {
	value, given = r.values[name].(bool)
	return value, given
}

// Int gives a whole-number option.
func (r *Request) Int(name string) (value int, given bool) {
	number, given := r.values[name].(float64)
	return int(number), given
}

// File gives an attachment option.
func (r *Request) File(name string) (Attachment, bool) {
	return lookUp(r, name, r.resolved.Attachments)
}

// Role gives a role option.
func (r *Request) Role(name string) (Role, bool) { return lookUp(r, name, r.resolved.Roles) }

// ChosenChannel gives a channel option.
func (r *Request) ChosenChannel(name string) (Channel, bool) {
	return lookUp(r, name, r.resolved.Channels)
}

// ChosenMember gives a user option.
func (r *Request) ChosenMember(name string) (Member, bool) {
	user, given := lookUp(r, name, r.resolved.Users)
	member := r.resolved.Members[user.ID]
	member.User = user
	return member, given
}

func lookUp[T any](r *Request, name string, things map[ID]T) (thing T, given bool) {
	var id ID
	if id.UnmarshalText([]byte(r.Text(name))) == nil {
		thing, given = things[id]
	}
	return thing, given
}

// Arg gives one of Args, or "" if there are too few.
func (r *Request) Arg(i int) string {
	if i >= len(r.Args) {
		return ""
	}
	return r.Args[i]
}

// MemberCanWrite reports whether the member could send a message here themselves.
func (r *Request) MemberCanWrite() bool {
	return r.GuildID == 0 || r.Channel.MemberMay.Has(r.Channel.ToWrite()) && !r.Member.TimedOutUntil.After(r.ID.Time())
}

// IsForm reports whether the request is a submitted form, which cannot be answered with another.
func (r *Request) IsForm() bool { return r.kind == discordgo.InteractionModalSubmit }

// onMessage reports whether the request came from a message's button, directly or through a form.
func (r *Request) onMessage() bool {
	return r.kind != discordgo.InteractionApplicationCommand && r.Message != nil
}
