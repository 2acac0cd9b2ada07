package discord

// Response is a handler's answer. Make one with Say, Private, Update, Ask or Suggest.
type Response struct {
	Messages []Message
	InPlace  bool // the first message replaces the one that carries the button
	Form     *Form
	Choices  []Choice
}

// Say answers with new messages.
func Say(messages ...Message) Response { return Response{Messages: messages} }

// Private answers with a message that only the asker sees.
func Private(message Message) Response {
	message.Private = true
	return Say(message)
}

// Update replaces the message whose button was pressed.
func Update(message Message) Response { return Response{Messages: []Message{message}, InPlace: true} }

// Ask opens a form. Discord takes one only as a first answer, so the handler must be quick.
func Ask(form Form) Response { return Response{Form: &form} }

// Suggest answers a wish for completions.
func Suggest(choices []Choice) Response { return Response{Choices: choices} }

// MaxChoices is the most completions that Discord takes.
const MaxChoices = 25

// Choice is one value that an option can take.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Form is a dialog with text fields. Its ID is routed as a button's is.
type Form struct {
	ID, Title string
	Fields    []Field
}

// Field is a text box on a form.
type Field struct {
	Name, Label, Placeholder, Value string
	Long, Optional                  bool
	MaxLength                       int
}
