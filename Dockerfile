# This file has not been built: no Docker engine was at hand. docs/self-hosting.md says how to use it.

# Where sqlite3 cannot download its binary it is compiled, which needs the full image and a Python older than 3.12.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
# Installing also builds. Without the workspace, pruning then removes the build tools.
RUN npm ci --omit=dev && npm pkg delete workspaces && rm -r build-tools && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
ENV NODE_ENV=production
# As `npm start` gives them, to save memory.
ENV NODE_OPTIONS="--max-semi-space-size=8 --v8-pool-size=1"
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY --from=build /app/data /app/data
RUN mkdir /data && chown node:node /data \
  && chmod +x /app/dist/src/cli/main.js && ln -s /app/dist/src/cli/main.js /usr/local/bin/tallgrass
USER node
# Mount a volume here, or the saves go with the container. It is not declared, because Railway refuses such a file.
WORKDIR /data
ENTRYPOINT ["tallgrass"]
CMD ["start"]
