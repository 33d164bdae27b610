FROM python:3.13-slim

WORKDIR /app
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY core core
RUN pip install --no-cache-dir --constraint constraints.txt . \
    && useradd --system --uid 10001 doorcard \
    && install --directory --owner doorcard --mode 700 /data

USER doorcard
WORKDIR /data
ENV DATABASE_PATH=/data/doorcard.db
VOLUME /data
HEALTHCHECK --interval=1m --start-period=1m CMD ["doorcard", "health"]
CMD ["doorcard", "serve"]
