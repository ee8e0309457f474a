FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/gamehub \
    && /opt/gamehub/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.11-slim
COPY --from=build /opt/gamehub /opt/gamehub
RUN useradd --system --uid 10001 gamehub && install -d -o gamehub /data
ENV PATH=/opt/gamehub/bin:$PATH GAMEHUB_DATA_DIR=/data
USER gamehub
WORKDIR /data
EXPOSE 8000
CMD ["gamehub", "serve", "--host", "0.0.0.0"]
