package cli

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"regexp"
	"strings"

	"mazebot/internal/shard"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const howToGetAToken = "open https://discord.com/developers/applications, pick or create your application, choose Bot, then Reset Token, " +
	"and put DISCORD_TOKEN=that-token in a file named .env, or in the environment"

var errTokenRejected = errors.New("DISCORD_TOKEN was rejected by Discord: " + howToGetAToken)

type settings struct {
	token    string
	api      *url.URL
	database string
	httpAddr string
	shards   shard.Set // the zero value leaves it to Discord
	logJSON  bool
}

// loadSettings reads the environment, and .env for whatever that leaves empty.
func loadSettings() (s settings, err error) {
	file, err := readDotEnv()
	if err != nil {
		return s, err
	}
	get := func(name string) string {
		// Word processors curl quotes, and docker's --env-file keeps straight ones.
		return strings.Trim(cmp.Or(os.Getenv(name), file[name]), " \t\r\n\"'“”‘’")
	}
	s = settings{
		token:    strings.TrimPrefix(get("DISCORD_TOKEN"), "Bot "),
		database: cmp.Or(get("DATABASE_URL"), "mazebot.db"),
		httpAddr: get("HTTP_ADDR"),
	}
	s.api, err = url.Parse(cmp.Or(get("DISCORD_API_URL"), "https://discord.com"))
	if err != nil || s.api.Scheme != "http" && s.api.Scheme != "https" || s.api.Host == "" {
		return s, errors.New("DISCORD_API_URL must be an address such as https://discord.com, or unset")
	}
	format := strings.ToLower(get("LOG_FORMAT"))
	if s.logJSON = format == "json"; !s.logJSON && format != "text" && format != "" {
		return s, errors.New("LOG_FORMAT must be text or json")
	}
	s.shards, err = parseShards(get("SHARD_COUNT"), get("SHARD_IDS"))
	return s, err
}

func readDotEnv() (map[string]string, error) {
	data, err := os.ReadFile(".env")
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, err
	}
	values, err := godotenv.UnmarshalBytes(text)
	if err != nil {
		// The library's error quotes the rest of the file, secrets and all.
		return nil, errors.New(".env cannot be read: each line must be NAME=value, such as DISCORD_TOKEN=abc, or a comment that begins with #")
	}
	return values, nil
}

var tokenShape = regexp.MustCompile(`^[!-~]+$`)

// checkToken says what is wrong with the token, as far as that shows without asking Discord.
func (s settings) checkToken() error {
	switch _, err := os.Stat(".env.txt"); {
	case s.token == "" && err == nil:
		return errors.New("DISCORD_TOKEN is not set: rename .env.txt to .env (Notepad adds the .txt)")
	case s.token == "":
		return errors.New("DISCORD_TOKEN is not set: " + howToGetAToken + ". With no token, try: mazebot solve examples/leetcode.txt")
	case !tokenShape.MatchString(s.token):
		return errors.New("DISCORD_TOKEN holds a space or a character that no token has: " + howToGetAToken)
	}
	return nil
}

func (s settings) logger(to io.Writer) *slog.Logger {
	if s.logJSON {
		return slog.New(slog.NewJSONHandler(to, nil))
	}
	return slog.New(slog.NewTextHandler(to, nil))
}
