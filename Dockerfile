# Untried: see docs/deployment.md.
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends \
      bubblewrap ca-certificates chromium libreoffice-impress libreoffice-math libreoffice-writer tini \
      fontconfig fonts-crosextra-carlito fonts-dejavu-core fonts-dejavu-extra fonts-liberation fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/* \
    && install -d -o node -g node /data
COPY --from=build /app /app
USER node
ENV HANDOVER_HOME=/data
VOLUME /data
EXPOSE 4700
ENTRYPOINT ["tini", "--", "node", "/app/dist/cli/main.js"]
CMD ["serve", "--host"]
