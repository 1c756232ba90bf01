ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /src
COPY scripts/packages scripts/
RUN scripts/packages build package
COPY . .
RUN scripts/package

FROM ${BASE}
COPY --from=build /src/build/release/riffle_*.deb /tmp/
RUN apt-get update && apt-get install -y --no-install-recommends /tmp/riffle_*.deb \
    && rm -rf /tmp/riffle_*.deb /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data --no-create-home riffle \
    && install -d -o riffle -g riffle -m 0700 /data
USER riffle
ENV RIFFLE_DATA=/data RIFFLE_LISTEN=0.0.0.0:4000
VOLUME /data
EXPOSE 4000 4080
HEALTHCHECK --interval=30s --timeout=10s CMD ["riffle", "ctl", "status"]
ENTRYPOINT ["riffle"]
CMD ["serve"]
