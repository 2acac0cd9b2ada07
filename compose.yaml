# The bot with PostgreSQL. Put DISCORD_TOKEN and a POSTGRES_PASSWORD of your choice in .env.
services:
  bot:
    build: .
    restart: unless-stopped
    stop_grace_period: 30s
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?set DISCORD_TOKEN in .env}
      DATABASE_URL: postgres://mazebot@database/mazebot
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: mazebot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "mazebot"]
      interval: 2s
      retries: 30

volumes:
  database:
