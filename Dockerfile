FROM python:3.11-slim

COPY pyproject.toml constraints.txt README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir -c /source/constraints.txt '/source[postgres]' \
    && useradd --system --uid 10001 wallwise \
    && install -d -o wallwise /data

USER wallwise
# Compiled code is kept with the data, so that only the first start of a release compiles.
ENV WALLWISE_HOST=0.0.0.0 WALLWISE_DATA=/data NUMBA_CACHE_DIR=/data/compiled
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=2m \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["wallwise"]
CMD ["serve"]
