# Untried: see docs/deployment.md.
x-handover: &handover
  build: .
  restart: unless-stopped
  volumes: ["data:/data"]
  depends_on:
    database: { condition: service_healthy }
  environment:
    HANDOVER_DATABASE_URL: postgres://handover@database/handover
    # Apart from the URL, in which / # ? and % would mean something else.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a database password}
    HANDOVER_TOKEN: ${HANDOVER_TOKEN:?Choose a token}
    OPENROUTER_API_KEY: ${OPENROUTER_API_KEY:-}
    HANDOVER_PROVIDER: ${HANDOVER_PROVIDER:-}
    HANDOVER_BASE_URL: ${HANDOVER_BASE_URL:-}
    HANDOVER_API_KEY: ${HANDOVER_API_KEY:-}
    HANDOVER_MODEL: ${HANDOVER_MODEL:-}
    HANDOVER_CONTACT: ${HANDOVER_CONTACT:-}

services:
  server:
    <<: *handover
    ports: ["127.0.0.1:4700:4700"]
  worker:
    <<: *handover
    command: ["worker"]
    deploy: { replicas: 2 }
  database:
    image: postgres:17
    restart: unless-stopped
    volumes: ["database:/var/lib/postgresql/data"]
    environment:
      POSTGRES_USER: handover
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "handover"]
      interval: 2s
      retries: 30

volumes:
  data:
  database:
