# POSTGRES_PASSWORD=... docker compose up
name: reqlens

x-reqlens: &reqlens
  build: .
  init: true
  restart: unless-stopped
  environment:
    REQLENS_DATABASE_URL: postgresql://reqlens@database/reqlens
    # Apart from the URL, so that it may hold any character.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a password of your choice}
    # Each of these is passed on only if it is set.
    HF_ENDPOINT:
    REQLENS_LLM_MODEL:
    REQLENS_LLM_BASE_URL:
    REQLENS_LLM_API_KEY:
    REQLENS_LLM_PLANNER_MODEL:
    REQLENS_LLM_PROFILE:
    REQLENS_LLM_TIMEOUT:
    REQLENS_CHECKPOINT_DAYS:
    REQLENS_CORS_ORIGINS:
    REQLENS_MAX_BODY_BYTES:
    REQLENS_MAX_QUEUE_DEPTH:
    REQLENS_REQUESTS_PER_MINUTE:
    REQLENS_SESSION_DAYS:
    REQLENS_WRONG_KEYS_PER_MINUTE:
    FORWARDED_ALLOW_IPS:
  volumes:
    - cache:/var/cache/reqlens
  depends_on:
    database:
      condition: service_healthy

services:
  database:
    image: pgvector/pgvector:pg18
    restart: unless-stopped
    environment:
      POSTGRES_USER: reqlens
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a password of your choice}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale-provider=builtin --locale=C.UTF-8
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      # Over TCP, since the server that initialises the data listens on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=reqlens]
      interval: 5s
      retries: 12

  # Prints an admin key at the first start, and nothing at later ones.
  first-key:
    <<: *reqlens
    command: [keys, create, --role, admin, --name, admin, --first]
    restart: "no"
    healthcheck:
      disable: true

  api:
    <<: *reqlens
    command: [serve, --host, 0.0.0.0, --no-worker]
    depends_on:
      first-key:
        condition: service_completed_successfully
    # Reqlens speaks plain HTTP, so other machines should come through a proxy that adds TLS.
    ports:
      - ${REQLENS_PUBLISH:-127.0.0.1:8000}:8000

  worker:
    <<: *reqlens
    command: [worker, --alive-file, /tmp/alive]
    healthcheck:
      test: [CMD-SHELL, find /tmp/alive -newermt '-30 seconds' | grep -q .]
      interval: 10s
      start_period: 15m

volumes:
  cache:
  database:
