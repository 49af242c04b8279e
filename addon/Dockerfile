# The add-on: the engine on a CPU, for amd64 and aarch64. Supervisor builds it with this folder as the context.
FROM mambaorg/micromamba:2.9.0 AS micromamba

FROM debian:trixie-slim AS build
COPY --from=micromamba /bin/micromamba /usr/local/bin/micromamba
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/*
COPY locks /locks
# Python and torch come from conda-forge, since torch's wheels bring CUDA with them.
RUN micromamba create --yes --quiet --always-copy --root-prefix /tmp/mamba --prefix /opt/homesense \
        --override-channels --channel conda-forge --file "/locks/conda-$(uname -m).txt" \
    && rm -rf /tmp/mamba
# SpeechBrain imports torchaudio, but uses none of its compiled parts, which link to CUDA.
RUN /opt/homesense/bin/python -m pip install --quiet --no-cache-dir --no-deps --only-binary :all: \
        --root-user-action ignore --requirement /locks/pip-cpu.txt \
    && rm /opt/homesense/lib/python3.12/site-packages/torchaudio/lib/*.so \
    && rm -rf /opt/homesense/include /opt/homesense/lib/python3.12/site-packages/torch/include \
        /opt/homesense/lib/python3.12/site-packages/torch/test

FROM debian:trixie-slim
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin homesense
COPY --from=build /opt/homesense /opt/homesense
COPY homesense /opt/homesense/lib/python3.12/site-packages/homesense
COPY run.sh /usr/local/bin/run.sh
# Whatever can be fetched again lies in /data/cache, which config.yaml keeps out of backups.
ENV PATH=/opt/homesense/bin:/usr/sbin:/usr/bin \
    HOME=/data/cache \
    HF_HOME=/data/cache/hub \
    HOMESENSE_MODELS=/data/cache/models
RUN python -m compileall -q /opt/homesense/lib/python3.12/site-packages/homesense \
    && chmod -R a+rX /opt/homesense/lib/python3.12/site-packages/homesense \
    && HOME=/tmp python -c "import ctranslate2, speechbrain, homesense.cli.serve"

ARG BUILD_ARCH
ARG BUILD_VERSION
LABEL io.hass.type="addon" \
    io.hass.arch="${BUILD_ARCH}" \
    io.hass.version="${BUILD_VERSION}" \
    org.opencontainers.image.source="https://github.com/homesense-project/homesense" \
    org.opencontainers.image.licenses="Apache-2.0"

# A missing model or broker is a Repair, which a restart would not mend, so this asks only whether the API answers.
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m \
    CMD ["python", "-I", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8737/health')"]
ENTRYPOINT ["/bin/sh", "/usr/local/bin/run.sh"]
CMD ["python", "-P", "-m", "homesense", "serve", "--add-on", "/tmp/options.json", "--data", "/data/house", "--host", "0.0.0.0"]
