# `make .env` writes the passwords that are missing; then `docker compose up -d`.
name: compaction-pipeline

x-pipeline: &pipeline
  build: .
  restart: unless-stopped
  init: true

x-store: &store
  PIPELINE_DB: postgresql://pipeline@postgres/pipeline
  PGPASSWORD: ${POSTGRES_PASSWORD:?run `make .env`}

x-checks: &checks
  interval: 10s
  timeout: 10s
  retries: 6
  start_period: 30s

services:
  kafka:
    image: apache/kafka:4.1.2
    restart: unless-stopped
    ports: ["127.0.0.1:9092:9092"]
    volumes: ["kafka:/var/lib/kafka/data"]
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_INTER_BROKER_LISTENER_NAME: INSIDE
      KAFKA_LISTENERS: INSIDE://:19092,HOST://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: INSIDE://kafka:19092,HOST://127.0.0.1:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INSIDE:PLAINTEXT,HOST:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
    healthcheck:
      <<: *checks
      test: ["CMD", "/opt/kafka/bin/kafka-topics.sh", "--bootstrap-server", "kafka:19092", "--list"]

  postgres:
    image: postgres:15
    restart: unless-stopped
    ports: ["127.0.0.1:5432:5432"]
    volumes: ["postgres:/var/lib/postgresql/data"]
    shm_size: 256mb
    environment:
      POSTGRES_USER: pipeline
      POSTGRES_DB: pipeline
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run `make .env`}
    healthcheck:
      <<: *checks
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "pipeline"]

  # Scale with `docker compose up -d --scale worker=4`.
  worker:
    <<: *pipeline
    command: ["worker", "--broker", "kafka:19092"]
    deploy: { replicas: 2 }
    stop_grace_period: 30s
    depends_on:
      kafka: { condition: service_healthy }
      postgres: { condition: service_healthy }
    environment:
      <<: *store
      PIPELINE_HEALTH_BIND: 0.0.0.0
      PIPELINE_HEALTH_PORT: 9464
    healthcheck:
      <<: *checks
      test: ["CMD", "python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:9464/healthz')"]

  dashboard:
    <<: *pipeline
    command: ["serve", "--bind", "0.0.0.0", "--port", "8000", "--broker", "kafka:19092"]
    ports: ["127.0.0.1:8000:8000"]
    # Who is signed in.
    volumes: ["dashboard:/home/pipeline/.local/state"]
    depends_on:
      postgres: { condition: service_healthy }
    environment:
      <<: *store
      PIPELINE_TOKEN: ${PIPELINE_TOKEN:?run `make .env`}
      PIPELINE_FIGURES_TOKEN: ${PIPELINE_FIGURES_TOKEN:?run `make .env`}
      PIPELINE_RETAIN: ${PIPELINE_RETAIN:-}
      PIPELINE_PROXY_SECRET: ${PIPELINE_PROXY_SECRET:-}
      PIPELINE_PROXY_HEADER: ${PIPELINE_PROXY_HEADER:-}
      # Only these services and this machine reach it, so a proxy's word for the scheme is taken.
      FORWARDED_ALLOW_IPS: "*"
    healthcheck:
      <<: *checks
      # It may have to upgrade the store before it serves.
      start_period: 2m
      test: ["CMD", "python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]

  # For other machines, with `--profile https`. It needs tls/server.crt and tls/server.key.
  https:
    image: nginx:1.28
    profiles: [https]
    restart: unless-stopped
    ports: ["${HTTPS_BIND:-127.0.0.1}:443:443"]
    volumes: ["./deploy/nginx:/etc/nginx/conf.d:ro", "./tls:/etc/nginx/tls:ro"]
    depends_on:
      dashboard: { condition: service_started }
    healthcheck:
      <<: *checks
      test: ["CMD", "curl", "--fail", "--silent", "--insecure", "https://127.0.0.1/healthz"]

  prometheus:
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    ports: ["127.0.0.1:9090:9090"]
    volumes: ["./deploy/prometheus:/etc/prometheus:ro", "prometheus:/prometheus"]
    secrets: [pipeline_figures_token]
    healthcheck:
      <<: *checks
      test: ["CMD", "wget", "-q", "--spider", "http://127.0.0.1:9090/-/healthy"]

  # Runs at every `up`: PostgreSQL's own init scripts run on a new volume only, before any view exists.
  grafana-role:
    image: postgres:15
    command: ["psql", "--no-psqlrc", "--file", "/deploy/grafana_role.sql"]
    init: true
    user: postgres
    volumes: ["./deploy/postgres:/deploy:ro"]
    depends_on:
      postgres: { condition: service_healthy }
      worker: { condition: service_started }
    environment:
      PGHOST: postgres
      PGUSER: pipeline
      PGDATABASE: pipeline
      PGPASSWORD: ${POSTGRES_PASSWORD:?run `make .env`}
      GRAFANA_DB_PASSWORD: ${GRAFANA_DB_PASSWORD:?run `make .env`}

  grafana:
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    ports: ["127.0.0.1:3000:3000"]
    volumes: ["./deploy/grafana:/etc/grafana/provisioning:ro", "grafana:/var/lib/grafana"]
    depends_on:
      grafana-role: { condition: service_completed_successfully }
    environment:
      GRAFANA_DB_PASSWORD: ${GRAFANA_DB_PASSWORD:?run `make .env`}
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run `make .env`}
      GF_ANALYTICS_REPORTING_ENABLED: "false"
    healthcheck:
      <<: *checks
      test: ["CMD", "wget", "-q", "--spider", "http://127.0.0.1:3000/api/health"]

secrets:
  pipeline_figures_token: { environment: PIPELINE_FIGURES_TOKEN }

volumes: { kafka: {}, postgres: {}, dashboard: {}, prometheus: {}, grafana: {} }
