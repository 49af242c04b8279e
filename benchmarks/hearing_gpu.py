"""The CUDA path's memory and pace, on models of the first choices' size with random weights.

Memory and time depend on the architecture alone, so the weights themselves need not be downloadable.
"""

import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from benchmarks.figures import Figure
from homesense.app.senses import load_ears
from homesense.domain.audio import LONGEST_CLIP_SECONDS, SAMPLE_RATE
from homesense.domain.profiles import GPU
from homesense.domain.settings import ModelChoice
from homesense.hearing.self_test import self_test
from homesense.models.ecapa import RECIPE, WEIGHTS
from homesense.models.hub import fetch

_LARGE_V3 = {"d_model": 1280, "num_mel_bins": 128} | {
    f"{half}_{name}": size
    for half in ("encoder", "decoder")
    for name, size in (("layers", 32), ("attention_heads", 20), ("ffn_dim", 5120))
}
_ECAPA = """
modules:
    compute_features: !new:speechbrain.lobes.features.Fbank
        n_mels: 80
    mean_var_norm: !new:speechbrain.processing.features.InputNormalization
        norm_type: sentence
        std_norm: False
    embedding_model: !new:speechbrain.lobes.models.ECAPA_TDNN.ECAPA_TDNN
        input_size: 80
        channels: [1024, 1024, 1024, 1024, 3072]
"""
_AUDIOSET_LABELS = 527
_PASSAGES = 8  # Two full batches.


def figures() -> Iterator[Figure]:
    """Nothing else may be using the GPU."""
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(1, get_context("spawn")) as maker:
        choice = maker.submit(_random_models, Path(scratch)).result()
        with _memory_samples() as used:
            ears, serving = load_ears(choice, [], 1, tested=True)
            if trouble := [each.fallback for each in serving.values() if each.fallback]:
                yield Figure("GPU memory, at most", None, at_most=6, detail="; ".join(trouble))
                return
            pace = self_test(ears)
            # Random weights never stop writing, so this is the worst case.
            longest = np.random.default_rng(0).normal(0, 0.05, LONGEST_CLIP_SECONDS * SAMPLE_RATE).astype(np.float32)
            ears.transcriber.transcribe([longest] * _PASSAGES, ["en", "el"])
            ears.voices.embed(longest)
            assert ears.sounds
            ears.sounds.tag(longest)
    yield Figure("GPU memory, at most", (max(used) - used[0]) / 1024, "GB", at_most=6, detail="random weights")
    detail = f"a window {pace.words:.2f} s, a voice {pace.voice:.3f} s, a clip's sounds {pace.sounds:.3f} s"
    yield Figure("GPU time for a usual day", (pace.hours_for_speech + pace.hours_for_sounds) * 60, "min", detail=detail)


def _random_models(folder: Path) -> ModelChoice:
    import torch  # noqa: PLC0415 - slow to import
    import transformers  # noqa: PLC0415
    from hyperpyyaml import load_hyperpyyaml  # type: ignore[import-untyped]  # noqa: PLC0415

    words, voices, sounds = (folder / name for name in ("large-v3", "ecapa", "ast"))
    shutil.copytree(fetch("openai/whisper-small", ("config.json", "*.json", "merges.txt")), words, ignore=_weights)
    generation = (words / "generation_config.json").read_bytes()
    shape = transformers.WhisperConfig.from_pretrained(words, **_LARGE_V3)
    transformers.WhisperForConditionalGeneration(shape).half().save_pretrained(words)
    transformers.WhisperFeatureExtractor(feature_size=shape.num_mel_bins).save_pretrained(words)
    (words / "generation_config.json").write_bytes(generation)

    voices.mkdir()
    (voices / RECIPE).write_text(_ECAPA, encoding="utf-8")
    torch.save(load_hyperpyyaml(_ECAPA)["modules"]["embedding_model"].state_dict(), voices / WEIGHTS)

    transformers.ASTForAudioClassification(transformers.ASTConfig(num_labels=_AUDIOSET_LABELS)).save_pretrained(sounds)
    transformers.ASTFeatureExtractor().save_pretrained(sounds)
    return ModelChoice(str(words), str(voices), str(sounds), profile=GPU.name)


def _weights(_: str, names: list[str]) -> list[str]:
    return [name for name in names if name.endswith(".safetensors")]


@contextmanager
def _memory_samples() -> Iterator[list[int]]:
    """Megabytes in use on the first GPU, every 20 ms. The list is filled on leaving."""
    command = ["nvidia-smi", "--id=0", "--query-gpu=memory.used", "--format=csv,noheader,nounits", "--loop-ms=20"]
    samples: list[int] = []
    with tempfile.TemporaryFile("w+") as log, subprocess.Popen(command, stdout=log) as watcher:  # noqa: S603
        time.sleep(1)  # For a reading before anything is loaded.
        try:
            yield samples
        finally:
            watcher.terminate()
            watcher.wait()
            log.seek(0)
            samples += map(int, log.read().split()[:-1])
