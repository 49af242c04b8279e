"""The Audio Spectrogram Transformer (AST), an AudioSet tagger, through transformers."""

import math
from pathlib import Path

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, Samples, Sound
from homesense.models.runtime import unloadable
from homesense.models.sound_labels import worth_telling
from homesense.models.waveform import FRAME, HOP, raised


class SpectrogramTransformer:
    """The model and its feature extractor, from a folder."""

    def __init__(self, name: str, folder: Path, *, threads: int = 0, device: str = "cpu") -> None:
        try:
            import torch  # noqa: PLC0415 - slow to import
            from transformers import ASTFeatureExtractor, ASTForAudioClassification  # noqa: PLC0415

            if threads:
                torch.set_num_threads(threads)
            self._features = ASTFeatureExtractor.from_pretrained(folder, local_files_only=True)
            self._model, report = ASTForAudioClassification.from_pretrained(
                folder, local_files_only=True, output_loading_info=True
            )
            self._model.to(device)
        except Exception as error:  # transformers raises many unrelated types.
            raise unloadable(name, error) from error
        if report["missing_keys"]:
            # transformers would fill them with random numbers.
            raise unloadable(name, ValueError("these are not the weights of an AST tagger"))
        self._labels = [label for _, label in sorted(self._model.config.id2label.items())]

    def tag(self, samples: Samples) -> tuple[Sound, ...]:
        """The sounds in the samples, best first."""
        import torch  # noqa: PLC0415 - slow to import

        samples = np.pad(raised(samples), (0, max(0, FRAME - len(samples))))
        scores = []
        # The extractor silently drops whatever lies beyond its window of about ten seconds.
        for piece in np.array_split(samples, math.ceil(len(samples) / (self._features.max_length * HOP))):
            inputs = self._features(piece, sampling_rate=SAMPLE_RATE, return_tensors="pt").to(self._model.device)
            with torch.inference_mode():
                scores.append(self._model(**inputs).logits[0].sigmoid().cpu().numpy())
        return worth_telling(self._labels, np.max(scores, axis=0))
