# The last stage is a Crumbtrail node, and `proxy` is the proxy in front of the nodes. See docs/stack.md.

FROM caddy:2.11-alpine AS proxy
RUN chown -R nobody:nobody /config /data
COPY --chown=nobody:nobody deploy/Caddyfile /etc/caddy/Caddyfile
USER nobody

FROM node:24-bookworm-slim AS packages
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --omit=dev --ignore-scripts --loglevel=error

FROM node:24-bookworm-slim AS build
WORKDIR /app
ENV NEXT_TELEMETRY_DISABLED=1
COPY package.json package-lock.json .npmrc ./
RUN npm ci --include=dev --ignore-scripts --loglevel=error
COPY . .
RUN node tools/build-server.mjs && node tools/build-web.mjs

FROM node:24-bookworm-slim AS server
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
COPY --from=packages /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
# Without DATABASE_URL, the embedded database is made here.
WORKDIR /data
RUN chown node:node .
USER node
EXPOSE 3000
HEALTHCHECK --interval=5s --timeout=5s --start-period=90s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/server/main.js"]
CMD ["serve"]
