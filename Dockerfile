# The App. dist/ is committed and needs no node_modules, so there is nothing to build.
FROM node:24-slim

RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates git tini \
  && rm -rf /var/lib/apt/lists/*

COPY dist /app/dist
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
USER node
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]

# tini reaps the helpers that git leaves behind, and passes signals on.
ENTRYPOINT ["tini", "--"]
CMD ["node", "/app/dist/app.js"]
