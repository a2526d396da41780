FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY pipeline pipeline
RUN python -m venv /opt/pipeline \
    && /opt/pipeline/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home pipeline
COPY --from=build /opt/pipeline /opt/pipeline
ENV PATH=/opt/pipeline/bin:$PATH
USER 10001
WORKDIR /home/pipeline
# A volume takes its owner from the folder that it is mounted on.
RUN mkdir -p .local/state
ENTRYPOINT ["pipeline"]
CMD ["--help"]
