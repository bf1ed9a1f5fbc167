# The production shape in containers. See docs/operating.md for the variables that it needs.
name: beargames

x-site: &site
  build: {context: ../.., dockerfile: config/deploy/Dockerfile}
  init: true
  restart: unless-stopped
  volumes: ["data:/data"]
  env_file: .env
  # These take the place of any in that file.
  environment:
    BEARGAMES_URL: ${BEARGAMES_URL:?}
    BEARGAMES_ALLOWED_HOSTS: web,${BEARGAMES_ALLOWED_HOSTS:-}
    BEARGAMES_DATA_DIR: /data
    BEARGAMES_EMAIL_URL: ${BEARGAMES_EMAIL_URL:-}
    BEARGAMES_EMAIL_FROM: ${BEARGAMES_EMAIL_FROM:-}
    BEARGAMES_METRICS_TOKEN: ${BEARGAMES_METRICS_TOKEN:-}
    DATABASE_URL: postgres://beargames:${POSTGRES_PASSWORD:?}@postgres/beargames
    REDIS_URL: redis://redis
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_started}

services:
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: beargames
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U beargames
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

  migrate:
    <<: *site
    command: [migrate, --no-input]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  web:
    <<: *site
    command: [web, --host, 0.0.0.0]
    deploy: {replicas: 2}

  worker:
    <<: *site
    command: [worker]
    deploy: {replicas: 2}

  beat:
    <<: *site
    command: [beat]

  nginx:
    image: nginx:1.28
    restart: unless-stopped
    depends_on: [web]
    ports: ["80:80", "443:443"]
    environment:
      BEARGAMES_URL: ${BEARGAMES_URL:?}
      BEARGAMES_UPSTREAMS: "zone beargames 64k; resolver 127.0.0.11 valid=5s; server web:8000 resolve fail_timeout=2s;"
      BEARGAMES_HTTP: 80 default_server
      BEARGAMES_HTTPS: "443"
      BEARGAMES_CERTIFICATE: /tls/fullchain.pem
      BEARGAMES_CERTIFICATE_KEY: /tls/privkey.pem
      BEARGAMES_ACCESS_LOG: /dev/stdout
    volumes:
      - ./nginx.conf.template:/etc/nginx/templates/default.conf.template:ro
      - ${TLS_DIR:?}:/tls:ro
      - ${ACME_DIR:-/var/www/html}:/var/www/html:ro

volumes:
  data:
  postgres:
