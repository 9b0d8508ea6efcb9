# This file has not been built: no Docker engine was at hand. docs/self-hosting.md says how to use it.

# The full image has the compiler that sqlite3 needs where its prebuilt binary cannot be downloaded.
FROM node:24-trixie AS build
WORKDIR /app
COPY . .
RUN npm ci --include=dev && npm prune --omit=dev --ignore-scripts

FROM node:24-trixie-slim
ENV NODE_ENV=production
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY --from=build /app/data /app/data
RUN mkdir /data && chown node:node /data \
  && chmod +x /app/dist/src/cli/main.js && ln -s /app/dist/src/cli/main.js /usr/local/bin/tallgrass
USER node
WORKDIR /data
VOLUME /data
ENTRYPOINT ["tallgrass"]
CMD ["start"]
