# The server and its play page. docs/hosting.md tells how to run it.

# The full image has the compiler that SQLite needs where its binary cannot be downloaded.
FROM node:24-bookworm AS build
WORKDIR /build
COPY . .
RUN npm ci --ignore-scripts --no-audit --no-fund
RUN npm run -s build -- element page server
RUN npm ci --omit=dev --workspace server --no-audit --no-fund
RUN mkdir -p /build/app/server /build/data && mv node_modules app/ \
  && mv server/package.json server/dist server/node_modules app/server/

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /build/app .
COPY --from=build --chown=node:node /build/data /data
ENV HOST=0.0.0.0 PORT=8181 DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 8181
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "server/dist/cli.js"]
