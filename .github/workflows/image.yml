name: Image

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  compose:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    defaults:
      run: { working-directory: deploy }
    steps:
      - uses: actions/checkout@v4
        with: { persist-credentials: false }
      - name: Build the image and start the whole stack
        run: |
          for secret in POSTGRES_PASSWORD VALKEY_PASSWORD GRAFANA_PASSWORD ARENA_AUTH_SECRET ARENA_METRICS_TOKEN; do
            echo "$secret=$(openssl rand -hex 32)"
          done > .env
          docker compose up --build --wait
      - name: Play on it
        run: docker compose exec arena /nodejs/bin/node dist/arena.js loadtest --url http://127.0.0.1:8080 --bots 8 --duration 15s
      - name: See the players in Prometheus
        run: >-
          curl --fail --data-urlencode 'query=max_over_time(arena_connected_players[1m]) >= 8' 127.0.0.1:9090/api/v1/query
          | jq --exit-status '.data.result[0]'
      - if: failure()
        run: docker compose logs

  ci:
    if: github.event_name == 'push'
    uses: ./.github/workflows/ci.yml

  publish:
    needs: [compose, ci]
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v4
        with: { persist-credentials: false }
      - uses: docker/setup-qemu-action@v3
      - uses: docker/setup-buildx-action@v3
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - uses: docker/metadata-action@v5
        id: about
        with:
          images: ghcr.io/${{ github.repository }}
          tags: |
            type=ref,event=branch
            type=semver,pattern={{version}}
            type=semver,pattern={{major}}.{{minor}}
            type=sha
      - uses: docker/build-push-action@v6
        with:
          context: .
          platforms: linux/amd64,linux/arm64
          push: true
          tags: ${{ steps.about.outputs.tags }}
          labels: ${{ steps.about.outputs.labels }}
