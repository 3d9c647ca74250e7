# One image for each service, built from the repository's root:
#   docker build -f deploy/Dockerfile --build-arg SERVICE=grading -t pelleh-grading .
FROM python:3.11-slim-bookworm AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/pelleh UV_COMPILE_BYTECODE=1
WORKDIR /source
COPY pyproject.toml uv.lock README.md ./
RUN uv sync --frozen --no-dev --no-install-project --no-cache
# Only this service's package, so no image but grading's holds the bank.
ARG SERVICE
COPY shared shared
COPY deploy/pelleh deploy/pelleh
COPY services/${SERVICE}/pelleh_${SERVICE} services/${SERVICE}/pelleh_${SERVICE}
RUN uv sync --frozen --no-dev --no-editable --no-cache

FROM python:3.11-slim-bookworm
COPY --from=build /opt/pelleh /opt/pelleh
ARG SERVICE
ENV PATH=/opt/pelleh/bin:$PATH HOME=/tmp SERVICE=$SERVICE \
    PELLEH_HOST=0.0.0.0 PELLEH_PROBE_HOST=0.0.0.0 PELLEH_PROBE_PORT=9400
USER 10001
HEALTHCHECK --interval=10s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:9400/readyz')"]
CMD ["sh", "-c", "exec pelleh serve $SERVICE"]
