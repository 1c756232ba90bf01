# Serves this folder from Riffle's image. Build that once, in Riffle's source folder: docker build -t riffle .
name: @NAME@

services:
  riffle:
    image: riffle
    pull_policy: never
    restart: unless-stopped
    ports:
      - "4000:4000"
      # The page is plain HTTP, so by default only this machine can reach it. Put a proxy with HTTPS before it.
      - "${PAGE_ADDRESS:-127.0.0.1}:4080:4080"
    environment:
      RIFFLE_CONFIG: /game/riffle.toml
      RIFFLE_HTTP_LISTEN: 0.0.0.0:4080
      RIFFLE_HTTP_HOSTS: "${PAGE_HOSTS:-localhost}"
    volumes:
      - .:/game
      - data:/data
    # The workshop saves files as a member of this group, which has to be allowed to write in zones/.
    group_add:
      - "${ZONES_GROUP:-1000}"
    ulimits:
      nofile: 20000

volumes:
  data:
