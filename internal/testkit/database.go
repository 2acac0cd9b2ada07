package testkit

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // the drivers
	_ "modernc.org/sqlite"
)

// PostgresVariable names a server on which tests may create databases. Without it they skip PostgreSQL.
const PostgresVariable = "TEST_POSTGRES_URL"

// Engines lists the databases that the bot runs on.
var Engines = []string{"sqlite", "postgres"}

// Connect opens a database directly, to do what the bot never does.
func Connect(address string) (*sql.DB, error) {
	if strings.HasPrefix(address, "postgres") {
		return sql.Open("pgx", address)
	}
	return sql.Open("sqlite", "file:"+address+"?_pragma=busy_timeout(10000)")
}

// NewPostgres creates an empty database on a server, and gives its URL.
func NewPostgres(server string) (address string, drop func() error, err error) {
	run := func(statement string) error {
		db, err := Connect(server)
		if err != nil {
			return err
		}
		_, err = db.Exec(statement)
		return errors.Join(err, db.Close())
	}
	parsed, err := url.Parse(server)
	if err != nil {
		return "", nil, err
	}
	name := "mazebot_" + strings.ToLower(rand.Text())
	parsed.Path = "/" + name
	return parsed.String(), func() error { return run("DROP DATABASE " + name + " WITH (FORCE)") }, run("CREATE DATABASE " + name)
}

// Database gives the address of an empty database of one of the Engines, for as long as the test runs.
func Database(t testing.TB, engine string) string {
	if engine == "sqlite" {
		return filepath.Join(t.TempDir(), "mazebot.db")
	}
	server := os.Getenv(PostgresVariable)
	if server == "" {
		t.Skip(PostgresVariable + " is not set")
	}
	address, drop, err := NewPostgres(server)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := drop(); err != nil {
			t.Error(err)
		}
	})
	return address
}

// OnEachEngine runs a test once on each of the Engines.
func OnEachEngine(t *testing.T, test func(t *testing.T, address string)) {
	for _, engine := range Engines {
		t.Run(engine, func(t *testing.T) { test(t, Database(t, engine)) })
	}
}
