services:
  riffle:
    build: .
    image: riffle
    restart: unless-stopped
    ports:
      - "4000:4000"
      - "4080:4080"
    environment:
      RIFFLE_HTTP_LISTEN: 0.0.0.0:4080
      RIFFLE_ZONES: /zones
      RIFFLE_BACKUPS_EVERY: 6h
    volumes:
      - data:/data
      - ./conf/zones:/zones:ro
    ulimits:
      nofile: 20000

volumes:
  data:
