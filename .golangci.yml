version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    errcheck:
      exclude-functions:
        - (io.Closer).Close
        - (*database/sql.Rows).Close
        - (*database/sql.Tx).Rollback
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    misspell:
      locale: ""
    # The direction of imports, as docs/architecture.md draws it. Tests may reach across.
    depguard:
      rules:
        leaves:
          list-mode: lax
          files: ["**/maze/*.go", "**/bot/discord/*.go", "!$test"]
          deny: [{ pkg: mazebot, desc: this package imports none of ours }]
        discord:
          list-mode: lax
          files: ["**/bot/discord/*/*.go", "!$test"]
          allow: [mazebot/bot/discord]
          deny: [{ pkg: mazebot, desc: this layer knows nothing of mazes }]
        on-maze:
          list-mode: lax
          files: ["**/solver/*.go", "**/render/*.go", "!$test"]
          allow: [mazebot/maze]
          deny: [{ pkg: mazebot, desc: only maze lies below this package }]
        rules:
          list-mode: lax
          files: ["**/internal/generate/*.go", "**/internal/game/*.go", "!$test"]
          allow: [mazebot/maze, mazebot/solver, mazebot/internal/generate, mazebot/internal/when]
          deny:
            - { pkg: mazebot, desc: rules know nothing of storage or Discord }
            - { pkg: database/sql, desc: SQL belongs in internal/store }
        store:
          list-mode: lax
          files: ["**/internal/store/*.go", "!$test"]
          allow: [mazebot/maze, mazebot/internal/game, mazebot/internal/generate, mazebot/internal/when]
          deny: [{ pkg: mazebot, desc: the store holds the types of game and maze }]
        bot:
          list-mode: lax
          files: ["**/bot/*.go", "**/bot/view/*.go", "!$test"]
          deny:
            - { pkg: mazebot/internal/store, desc: features declare the storage that they need }
            - { pkg: mazebot/internal/cli, desc: settings come in as arguments }
            - { pkg: database/sql, desc: SQL belongs in internal/store }
            - { pkg: mazebot/bot/discord/rest, desc: features declare the calls that they need }
            - { pkg: mazebot/bot/discord/gateway, desc: events come in through the router }
            - { pkg: net/http, desc: the network belongs in bot/discord }
        discordgo:
          list-mode: lax
          files: ["$all", "!**/bot/discord/**"]
          deny: [{ pkg: github.com/bwmarrin/discordgo, desc: bot/discord contains the library and its faults }]

formatters:
  enable: [gofmt]
