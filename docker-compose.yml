# `docker compose up --detach`, then `docker compose logs server` for the first admin's link.
# Settings go in a file named .env beside this one: see docs/running-a-server.md.
name: recall-night

services:
  database:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: recall_night
      POSTGRES_DB: recall_night
      # No port is published and its network is closed, so no other machine can try this password.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-recall-night}
    volumes:
      - database:/var/lib/postgresql
    networks: [database]
    healthcheck:
      # By TCP, because during its first setup PostgreSQL already answers on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=recall_night]
      interval: 5s
      timeout: 5s
      retries: 20

  server:
    build: .
    restart: unless-stopped
    init: true
    # The server gives the moves in flight up to 15 s.
    stop_grace_period: 20s
    depends_on:
      database:
        condition: service_healthy
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: postgres://recall_night@database/recall_night
      PGPASSWORD: ${POSTGRES_PASSWORD:-recall-night}
      # In .env, the host and the port say where to publish. Inside, they stay as they are here.
      RECALL_NIGHT_HOST: 0.0.0.0
      RECALL_NIGHT_PORT: 4000
      RECALL_NIGHT_PUBLIC_URL: ${RECALL_NIGHT_PUBLIC_URL:-http://localhost:${RECALL_NIGHT_PORT:-4000}}
    ports:
      - ${RECALL_NIGHT_HOST:-127.0.0.1}:${RECALL_NIGHT_PORT:-4000}:4000
    networks: [default, database]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

networks:
  database:
    internal: true

volumes:
  database:
