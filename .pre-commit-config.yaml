# The hooks use the pinned tools that scripts/setup installs. Turn them on with: .venv/bin/pre-commit install
repos:
  - repo: local
    hooks:
      - id: ruff
        name: ruff
        entry: .venv/bin/ruff check --fix --force-exclude
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: .venv/bin/ruff format --force-exclude
        language: system
        types: [python]
      - id: mypy
        name: mypy
        entry: .venv/bin/mypy
        language: system
        files: ^(addon|benchmarks|demo|training)/.*\.py$
        pass_filenames: false
      - id: layers
        name: import-linter
        entry: .venv/bin/lint-imports
        language: system
        files: ^addon/.*\.py$
        pass_filenames: false
      - id: cards
        name: the committed cards match their source
        entry: npm --prefix frontend run --silent check
        language: system
        files: ^frontend/
        pass_filenames: false
