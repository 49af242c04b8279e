name: Images

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
    paths: ["addon/**", "tests/addon/**", .github/workflows/images.yml]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { image: amd64-homesense, file: Dockerfile, arch: amd64, runner: ubuntu-24.04 }
          - { image: aarch64-homesense, file: Dockerfile, arch: aarch64, runner: ubuntu-24.04-arm }
          - { image: homesense-cuda, file: Dockerfile.cuda, arch: amd64, runner: ubuntu-24.04 }
    name: ${{ matrix.image }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    permissions:
      contents: read
      packages: write
    env:
      IMAGE: ${{ matrix.image }}
      FILE: ${{ matrix.file }}
      ARCH: ${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Make room for CUDA
        if: matrix.file == 'Dockerfile.cuda'
        run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet
      - name: Build
        run: |
          version=$(yq .version addon/config.yaml)
          echo "VERSION=$version" >>"$GITHUB_ENV"
          docker build --file "addon/$FILE" --tag "$IMAGE" \
            --build-arg "BUILD_ARCH=$ARCH" --build-arg "BUILD_VERSION=$version" addon
      - name: The CPU image holds no CUDA library
        if: matrix.file == 'Dockerfile'
        run: |
          found=$(docker run --rm --entrypoint find "$IMAGE" / -xdev -regextype egrep \
            -regex '.*/lib(cublas|cudart|cudnn|cufft|nccl|nvrtc|[a-z0-9]*_cuda)[^/]*\.so[^/]*')
          echo "$found"
          test -z "$found"
      - name: With no network it becomes healthy, and stops in time
        run: |
          options=()
          if [[ $FILE == Dockerfile ]]; then
            mkdir "$RUNNER_TEMP/data"
            echo '{}' >"$RUNNER_TEMP/data/options.json"
            sudo apparmor_parser --replace addon/apparmor.txt
            options=(--volume "$RUNNER_TEMP/data:/data" --env SUPERVISOR_TOKEN=none --security-opt apparmor=homesense)
          fi
          docker run --detach --name engine --init --network none --tmpfs /tmp "${options[@]}" "$IMAGE"
          trap 'docker logs engine' EXIT
          while [[ $(docker inspect --format '{{.State.Health.Status}}' engine) == starting ]]; do sleep 2; done
          test "$(docker inspect --format '{{.State.Health.Status}}' engine)" = healthy
          docker stop engine
          test "$(docker inspect --format '{{.State.ExitCode}}' engine)" = 0
      # IMAGE_REGISTRY is a host with a namespace. Without it, nothing is pushed.
      - name: Push a release
        if: vars.IMAGE_REGISTRY != '' && github.ref_type == 'tag'
        env:
          REGISTRY: ${{ vars.IMAGE_REGISTRY }}
          USERNAME: ${{ vars.IMAGE_REGISTRY_USERNAME || github.actor }}
          PASSWORD: ${{ secrets.IMAGE_REGISTRY_PASSWORD || github.token }}
        run: |
          test "$GITHUB_REF_NAME" = "v$VERSION"
          docker login --username "$USERNAME" --password-stdin "${REGISTRY%%/*}" <<<"$PASSWORD"
          docker tag "$IMAGE" "$REGISTRY/$IMAGE:$VERSION"
          docker push "$REGISTRY/$IMAGE:$VERSION"

  first-run:
    name: The add-on's first run, with real models
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet
      - run: sudo apt-get update && sudo apt-get install --yes debootstrap debian-archive-keyring mosquitto
      - run: scripts/setup engine
      - run: sudo env "PATH=$PATH" "HOMESENSE_IMAGES=$RUNNER_TEMP/images" .venv/bin/pytest -s -m image -k add_on tests/addon
