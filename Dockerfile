FROM node:20-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:20-bookworm-slim
ENV NODE_ENV=production
WORKDIR /app
COPY --from=build /source/package.json ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/dist dist
COPY --from=build /source/games games
COPY --from=build /source/library library
COPY --from=build /source/schema schema
RUN install -d -o node -g node -m 700 /data
USER node
VOLUME /data
EXPOSE 4750
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch('http://127.0.0.1:4750/health').then((r) => process.exit(r.ok ? 0 : 1))"]
# What follows the image's name is added to this: games, and more flags.
ENTRYPOINT ["node", "dist/cli.js", "serve", "--host", "0.0.0.0", "--data", "/data"]
