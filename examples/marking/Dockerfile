# From the root of a clone: docker build -t wordsleuth-mark -f examples/marking/Dockerfile .
FROM python:3.11-slim-bookworm
RUN apt-get update \
    && apt-get install -y --no-install-recommends default-jdk-headless g++ \
    && rm -rf /var/lib/apt/lists/*
COPY pyproject.toml constraints.txt README.md LICENSE /wordsleuth/
COPY src /wordsleuth/src
RUN pip install --no-cache-dir --constraint /wordsleuth/constraints.txt /wordsleuth
ENV HOME=/tmp
WORKDIR /marking
ENTRYPOINT ["wordsleuth", "mark"]
