FROM python:3.12-slim AS build
RUN python -m venv /opt/reqlens
COPY . /source
RUN /opt/reqlens/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.12-slim
RUN useradd --create-home --uid 10001 reqlens \
    && install -d -o reqlens -g reqlens /var/cache/reqlens /var/lib/reqlens
COPY --from=build /opt/reqlens /opt/reqlens
ENV PATH=/opt/reqlens/bin:$PATH \
    REQLENS_CACHE_DIR=/var/cache/reqlens \
    REQLENS_DATA_DIR=/var/lib/reqlens
USER 10001
WORKDIR /home/reqlens
VOLUME ["/var/cache/reqlens", "/var/lib/reqlens"]
EXPOSE 8000
# The first start downloads the encoder and the parser.
HEALTHCHECK --interval=10s --timeout=5s --start-period=15m \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["reqlens"]
# This refuses to start until `keys create` has been run on the same data.
CMD ["serve", "--host", "0.0.0.0"]
