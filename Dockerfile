# Debian and not Alpine: the addon that locks the data folder has no build for musl.
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
# Packing builds everything, and picks the same files as an installed package has.
RUN npm pack && tar -xzf recall-night-*.tgz

FROM node:24-bookworm-slim
WORKDIR /app
COPY package.json package-lock.json ./
# Prisma's CLI is an optional peer of its client, so leaving out "dev" alone would keep it.
RUN npm ci --omit=dev --omit=optional --ignore-scripts --no-audit --no-fund --cache /tmp/npm \
  && rm -rf /tmp/npm
COPY --from=build /source/package ./
# A checkout on Windows may have given the first line a CR, and Linux would look for "node\r".
RUN sed -i 's/\r$//' bin/recall-night.js \
  && ln -s /app/bin/recall-night.js /usr/local/bin/recall-night \
  && install -d -o node -g node -m 700 /data

ENV NODE_ENV=production \
  RECALL_NIGHT_HOST=0.0.0.0 \
  RECALL_NIGHT_PORT=4000 \
  RECALL_NIGHT_DATA_DIR=/data
USER node
EXPOSE 4000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.RECALL_NIGHT_PORT}/readyz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["recall-night"]
