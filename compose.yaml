# Two server processes on Redis and PostgreSQL, behind Caddy, which fetches its own certificate. See docs/hosting.md.
x-server: &server
  build: .
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    REDIS_URL: redis://redis
    DATABASE_URL: postgres://cardwright@postgres/cardwright
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
  depends_on:
    redis: { condition: service_healthy }
    postgres: { condition: service_healthy }

services:
  one:
    <<: *server
    command: ["--proxies", "1", "--public-address", "${DOMAIN:-localhost}/1"]
  two:
    <<: *server
    command: ["--proxies", "1", "--public-address", "${DOMAIN:-localhost}/2"]

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    configs: [{ source: caddyfile, target: /etc/caddy/Caddyfile }]
    volumes: ["certificates:/data"]

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds nothing that has to outlast it.
    command: ["redis-server", "--save", ""]
    healthcheck: { test: ["CMD", "redis-cli", "ping"], interval: 5s }

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: cardwright
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["matches:/var/lib/postgresql/data"]
    healthcheck: { test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "cardwright"], interval: 5s }

configs:
  caddyfile:
    content: |
      ${DOMAIN:-localhost} {
        handle /metrics {
          respond 404
        }
        handle /1/* {
          reverse_proxy one:4750
        }
        handle /2/* {
          reverse_proxy two:4750
        }
        handle {
          reverse_proxy one:4750 two:4750 {
            lb_try_duration 5s
            fail_duration 5s
          }
        }
      }

volumes:
  matches:
  certificates:
