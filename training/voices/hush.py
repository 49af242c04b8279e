"""Fit the network that takes noise out of GE2E's input.

    python -m training.voices.hush --data FOLDER

It learns to give, from speech in a noisy room, the bands and the vector that the same room would give in quiet. So
voiceprints keep their meaning. It wants a GPU, where it takes a few minutes.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soxr
import torch
from torch import nn

from homesense.domain.audio import SAMPLE_RATE, Samples, cut
from homesense.models import hush
from homesense.models.ge2e import STEADYING, WINDOW_FRAMES, mels_of, weights_file
from homesense.models.ge2e_export import state_in
from homesense.simulate import noises
from homesense.simulate.rooms import LEAD_IN_SECONDS, ROOMS, House, Say
from homesense.simulate.voices import SPEECH_RMS
from training.voices import recordings

_HOUSES = range(200, 212)
_SPEEDS = (0.8, 0.87, 0.93, 1.0, 1.07, 1.15, 1.25)
_LONGEST_SECONDS = 12
_STEADY_NOISES = ("rain", "sea_waves", "fire_crackling", "helicopter", "clock_tick", "chainsaw")
_BANDS, _CHANNELS = 40, 96
_STEPS, _BATCH, _RATE = 4000, 192, 2e-3
_FRAMES = (40, 2 * WINDOW_FRAMES)
_NOISE_DB = (-22.0, 2.0)
_QUIET_SHARE = 0.25
_TILT = 0.6  # Standard deviation of the log gain at each of a few points across the bands.
_COMPRESSION = 0.3
_VOICE_WEIGHT = 0.3


def main() -> None:
    """Fit the network, and write it where the engine loads it from."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the public data sets")
    audio = parser.parse_args().data / "audio"
    layers = fit(*in_rooms(audio))
    np.savez_compressed(hush.WEIGHTS, **{name: each.cpu().half().numpy() for name, each in layers.state_dict().items()})


def in_rooms(audio: Path) -> tuple[Samples, Samples]:
    """The bands of all the speech end to end, and of all the noise."""
    houses, random = [House(seed) for seed in _HOUSES], np.random.default_rng(0)

    def heard(sounds: list[Samples], speeds: tuple[float, ...]) -> Iterator[Samples]:
        for sound in sounds:
            for speed in speeds:
                faster = soxr.resample(sound, SAMPLE_RATE * speed, SAMPLE_RATE)
                say = Say(str(random.choice(ROOMS)), faster * SPEECH_RMS / faster.std(), spot=int(random.integers(99)))
                yield mels_of(
                    cut(houses[random.integers(len(houses))].record([say], say.end)[say.room], LEAD_IN_SECONDS, 99)
                )

    speech = [cut(each, 0, _LONGEST_SECONDS) for each in recordings.speakers(audio)]
    noise = [recordings.read_audio(path) for name in _STEADY_NOISES for path in sorted(audio.glob(f"esc10/{name}/*"))]
    noise += [recordings.washing_up(audio)] * 2
    noise += [make(10, seed) for make in (noises.fan, noises.hum, noises.tap, noises.music) for seed in (1, 2)]
    return np.concatenate(list(heard(speech, _SPEEDS))), np.concatenate(list(heard(noise, _SPEEDS[1::2])))


def fit(speech: Samples, noise: Samples, steps: int = _STEPS) -> nn.ModuleList:
    """The convolutions, trained on the two mixed at random."""
    torch.manual_seed(0)
    with torch.device("cuda" if torch.cuda.is_available() else "cpu"):
        sizes = [2 * _BANDS, *[_CHANNELS] * (len(hush.LAYERS) - 1), _BANDS]
        layers = nn.ModuleList(
            nn.Conv1d(taken, given, width, dilation=dilation, padding="same")
            for taken, given, (width, dilation) in zip(sizes, sizes[1:], hush.LAYERS, strict=False)
        )
        voice, talk, din = _Ge2e(), torch.tensor(speech), torch.tensor(noise)
        optimiser = torch.optim.AdamW(layers.parameters(), _RATE)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, total_steps=steps)
        for step in range(steps):
            quiet, noisy = _mixed(talk, din, int(torch.randint(*_FRAMES, ())))
            guess = _hushed(noisy, layers)
            bands = (
                ((guess + hush.LEAST_POWER) ** _COMPRESSION - (quiet + hush.LEAST_POWER) ** _COMPRESSION).abs().mean()
            )
            distance = 1 - nn.functional.cosine_similarity(voice(guess), voice(quiet)).mean()
            optimiser.zero_grad()
            (bands + _VOICE_WEIGHT * distance).backward()
            nn.utils.clip_grad_norm_(layers.parameters(), 0.1)
            optimiser.step()
            schedule.step()
            if not step % 500:
                print(f"step {step}: bands {bands.item():.4f}, voice {distance.item():.4f}")
    return layers


class _Ge2e(nn.Module):  # type: ignore[misc]
    """The frozen voice model, for its gradients."""

    def __init__(self) -> None:
        super().__init__()
        self.lstm, self.linear = nn.LSTM(_BANDS, 256, 3, batch_first=True), nn.Linear(256, 256)
        state = {name: torch.tensor(each) for name, each in state_in(weights_file()).items()}
        self.load_state_dict(state, strict=False)
        self.requires_grad_(requires_grad=False)
        self._steadying = torch.tensor(np.load(STEADYING)["matrix"]).float()

    def forward(self, mels: torch.Tensor) -> torch.Tensor:
        return self.linear(self.lstm(mels[:, -WINDOW_FRAMES:].contiguous())[1][0][-1]).relu() @ self._steadying


def _mixed(speech: torch.Tensor, noise: torch.Tensor, frames: int) -> tuple[torch.Tensor, torch.Tensor]:
    """A batch in quiet and in noise. Short pieces are repeated to fill a window, as the engine does."""
    level = speech.mean()

    def pieces(mels: torch.Tensor, tilt: float) -> torch.Tensor:
        at = torch.randint(len(mels) - frames, (_BATCH, 1)) + torch.arange(max(frames, WINDOW_FRAMES)) % frames
        gains = nn.functional.interpolate(torch.randn(_BATCH, 1, 6) * tilt, _BANDS, mode="linear").exp()
        return _at(mels[at] * gains, level)

    quiet = pieces(speech, _TILT)
    decibels = torch.empty(_BATCH, 1, 1).uniform_(*_NOISE_DB)
    din = pieces(noise, 2 * _TILT) * 10 ** (decibels / 10) * (torch.rand(_BATCH, 1, 1) > _QUIET_SHARE)
    # Two sounds in one band add or cancel, by their phases.
    phases = torch.cos(torch.rand_like(din) * torch.pi)
    return quiet, _at(quiet + din + (quiet * din).sqrt() * phases, level)


def _hushed(mels: torch.Tensor, layers: nn.ModuleList) -> torch.Tensor:
    """As `hush.hushed`, for a batch."""
    logs = ((mels + hush.LEAST_POWER).log() - hush.LOG_CENTRE) / hush.LOG_SPREAD
    values = torch.cat([logs, logs.quantile(hush.FLOOR_QUANTILE, dim=1, keepdim=True).expand_as(logs)], 2).mT
    for layer in layers:
        result = layer(values)
        values = result.relu() + (values if result.shape == values.shape else 0)
    return _at(mels * result.mT.sigmoid(), mels.mean((1, 2), keepdim=True))


def _at(mels: torch.Tensor, level: torch.Tensor) -> torch.Tensor:
    return mels * level / (mels.mean((1, 2), keepdim=True) + hush.LEAST_POWER)


if __name__ == "__main__":
    main()
