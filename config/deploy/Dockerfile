# Build from the top of the checkout: docker build -f config/deploy/Dockerfile .
FROM python:3.11-slim-bookworm AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/beargames uv sync --frozen --no-dev --no-editable --compile-bytecode

FROM python:3.11-slim-bookworm
# pg_dump and psql, for backup and restore.
RUN apt-get update && apt-get install -y --no-install-recommends postgresql-client && rm -rf /var/lib/apt/lists/* \
    && useradd --system beargames && install -d -m 700 -o beargames /data
COPY --from=build /opt/beargames /opt/beargames
ENV PATH=/opt/beargames/bin:$PATH BEARGAMES_DATA_DIR=/data PYTHONUNBUFFERED=1
USER beargames
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["beargames"]
CMD ["serve", "--host", "0.0.0.0"]
