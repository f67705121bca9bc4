# Not Alpine: RE2 has no wheels for it.
FROM python:3.13-slim
ENV PIP_NO_CACHE_DIR=1 PYTHONUNBUFFERED=1

RUN apt-get update && apt-get install --yes --no-install-recommends git && rm -rf /var/lib/apt/lists/*
COPY requirements-runtime.txt /src/
RUN pip install --requirement /src/requirements-runtime.txt
COPY pyproject.toml README.md LICENSE /src/
COPY bot /src/bot
COPY knowledge /src/knowledge
RUN pip install --no-deps /src && useradd --system dejacrash && install -d -o dejacrash /data

USER dejacrash
# Without DATABASE_URL, the SQLite file is here.
WORKDIR /data
ENV XDG_CACHE_HOME=/data/cache
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["dejacrash"]
CMD ["serve", "--host", "0.0.0.0"]
