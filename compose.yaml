services:
  riffle:
    build: .
    image: riffle
    restart: unless-stopped
    ports:
      - "4000:4000"
      # The page is plain HTTP, and Docker's ports go past the firewall. See docs/running.md.
      - "${PAGE_ADDRESS:-127.0.0.1}:4080:4080"
    environment:
      RIFFLE_HTTP_LISTEN: 0.0.0.0:4080
      RIFFLE_HTTP_HOSTS: "${PAGE_HOSTS:-localhost}"
      RIFFLE_HTTP_WORKSHOP: "${WORKSHOP:-false}"
      RIFFLE_ZONES: /zones
      RIFFLE_BACKUPS_EVERY: 6h
    volumes:
      - data:/data
      - ./conf/zones:/zones
    # Builders' edits are written as a member of the group that owns conf/zones. See docs/workshop.md.
    group_add:
      - "${ZONES_GROUP:-1000}"
    ulimits:
      nofile: 20000

volumes:
  data:
