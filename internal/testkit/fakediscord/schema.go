package fakediscord

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// schema checks request bodies against Discord's OpenAPI description. A nil schema passes everything.
type schema struct {
	mu       sync.Mutex
	compiler *jsonschema.Compiler // it keeps what it has compiled
}

// schemas holds a schema for each file, as reading one takes longer than most tests.
var schemas sync.Map

func loadSchema(file string) (*schema, error) {
	if loaded, found := schemas.Load(file); found {
		return loaded.(*schema), nil
	}
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	loaded := &schema{compiler: jsonschema.NewCompiler()}
	loaded.compiler.DefaultDraft(jsonschema.Draft2020)
	if err := loaded.compiler.AddResource("openapi.json", document); err != nil {
		return nil, err
	}
	schemas.Store(file, loaded)
	return loaded, nil
}

func (s *schema) check(method, template string, body []byte) error {
	if s == nil || len(body) == 0 {
		return nil
	}
	s.mu.Lock()
	compiled, err := s.compiler.Compile("openapi.json#/paths/" + url.PathEscape(strings.ReplaceAll(template, "/", "~1")) +
		"/" + strings.ToLower(method) + "/requestBody/content/application~1json/schema")
	s.mu.Unlock()
	if err != nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return err
	}
	// The schema wants this field as an integer. The docs, which win, want a string.
	commands, _ := value.([]any)
	for _, command := range commands {
		fields, _ := command.(object)
		if permissions, isString := fields["default_member_permissions"].(string); isString {
			fields["default_member_permissions"] = json.Number(permissions)
		}
	}
	return compiled.Validate(value)
}

// decodeStrictly refuses a misspelt key, which Discord would ignore and the schema allows.
func decodeStrictly(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}
