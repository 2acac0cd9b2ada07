package discord

// Form is a dialog with up to five fields. Its ID is routed as a button's is.
type Form struct {
	ID, Title string
	Fields    []Field
}

// Field is a text box on a form, or a place for a file.
type Field struct {
	Name        string
	Label       string // up to 45 characters
	Description string // under the label; up to 100
	Optional    bool
	// Upload makes the field take one file, which Request.File gives. The rest applies only to text.
	Upload             bool
	Placeholder, Value string
	Long               bool
	MaxLength          int
}
