"""SpeechBrain's speaker encoders, such as ECAPA-TDNN."""

from pathlib import Path

from homesense.domain.audio import SAMPLE_RATE, Samples, Vector
from homesense.domain.errors import ModelError
from homesense.models.runtime import unloadable
from homesense.models.waveform import at_least, at_level, unit

RECIPE = "hyperparams.yaml"
WEIGHTS = "embedding_model.ckpt"
_DECIBELS = -26.0
_SHORTEST = SAMPLE_RATE // 2


class Ecapa:
    """Filter banks, their normalisation and the encoder, as the folder's recipe builds them."""

    # SpeechBrain verifies at a cosine of 0.25, where false matches equal misses on VoxCeleb. Naming a stranger
    # is worse than a miss, so these are about 0.43 and 0.38 as cosines. They have not been measured in rooms.
    floor = 0.50
    same = 0.45

    def __init__(self, name: str, folder: Path, *, threads: int = 0, device: str = "cpu") -> None:
        self.name = name
        self._device = device
        for file in (WEIGHTS, RECIPE):
            if not (folder / file).exists():
                raise ModelError(f"{name}: holds no {file}")
        try:
            import torch  # noqa: PLC0415 - slow to import
            from hyperpyyaml import load_hyperpyyaml  # type: ignore[import-untyped]  # noqa: PLC0415

            if threads:
                torch.set_num_threads(threads)
            # SpeechBrain's own loader follows the recipe's hub name, even from a folder.
            parts = load_hyperpyyaml((folder / RECIPE).read_text(encoding="utf-8"))["modules"]
            self._features = parts["compute_features"].to(device).eval()
            self._normalise = parts["mean_var_norm"].to(device).eval()
            self._encoder = parts["embedding_model"].to(device).eval()
            self._encoder.load_state_dict(torch.load(folder / WEIGHTS, "cpu", weights_only=True))
        except Exception as error:  # A recipe can fail in any way.
            raise unloadable(name, error) from error

    def embed(self, samples: Samples) -> Vector:
        """The voice in the samples, at unit length."""
        import torch  # noqa: PLC0415 - slow to import

        wave = torch.from_numpy(at_level(at_least(samples, _SHORTEST), _DECIBELS))[None].to(self._device)
        whole = torch.ones(1, device=self._device)
        with torch.inference_mode():
            return unit(self._encoder(self._normalise(self._features(wave), whole), whole).cpu().numpy())
