"""How well and how cheaply HomeSense hears: dialogues in simulated rooms, beside plain faster-whisper."""

import resource
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from benchmarks import hearing_gpu, hearing_sounds, stand_ins
from benchmarks.figures import Figure, arguments, report, share
from benchmarks.hearing_house import Echo, Heard, rehearsal
from benchmarks.hearing_peer import peer_hears
from benchmarks.hearing_real import noise_scenes, tuned_noises, unseen_noises, word_figures
from benchmarks.hearing_scenes import (
    BEGINNING,
    BETWEEN_SCENES,
    REPORTING,
    TUNING,
    Home,
    Scene,
    Script,
    enrolment_clips,
    scenes_of,
)
from benchmarks.hearing_scores import dialogue_figures
from benchmarks.hearing_voices import diarisation_figure, naming_figures
from homesense.app.senses import load_ears
from homesense.domain.audio import Clip
from homesense.domain.profiles import STANDARD
from homesense.domain.settings import ModelChoice
from homesense.hearing.kokora import load_spotter
from homesense.models import machine
from homesense.models.voices import VoiceModel, load_voices
from homesense.pipeline.stages import Senses
from homesense.reading.builtin import load_reader
from homesense.simulate.scenes import House
from training.voices.recordings import read_audio

_SPOKEN_CLIPS, _OTHER_CLIPS = 1400, 2100  # A usual day.
# On every clip, the peer alone would take longer than a benchmark may. Its cost hardly depends on the clip.
_PEER_TAKES_EVERY = 11


@dataclass(frozen=True)
class _Recorded:
    passages: dict[str, tuple[Clip, ...]]
    scenes: list[Scene]


@dataclass(frozen=True)
class _Lived:
    heard: list[Heard]
    enrolled: list[bool]
    gigabytes: float
    with_stronger_voices: list[Heard]


def main() -> int:
    """Run the benchmark, and give its exit status."""
    parser = arguments("hearing", __doc__)
    parser.add_argument("--tuning", action="store_true", help="play only the scenes that may be tuned on")
    parser.add_argument("--gpu", action="store_true", help="measure only the CUDA path's memory and pace")
    args = parser.parse_args()
    if args.gpu:
        return report("hearing", hearing_gpu.figures())
    return report("hearing", _figures(TUNING if args.tuning else REPORTING, args.data and args.data / "audio"))


def _figures(script: Script, audio: Path | None) -> Iterator[Figure]:
    # Each step has fresh processes, so that the engine's memory is measured without the synthesiser's.
    with ProcessPoolExecutor(machine.cores(), get_context("spawn"), max_tasks_per_child=1) as pool:
        homes = list(pool.map(partial(_record, script, audio), script.homes))
        results = list(pool.map(_live, homes))
    scenes = [scene for home in homes for scene in home.scenes]
    played = list(zip(scenes, (heard for each in results for heard in each.heard), strict=True))
    yield share("Residents enrolled by reading the passage", (done for each in results for done in each.enrolled))
    yield from dialogue_figures(played)
    again = list(zip(scenes, (heard for each in results for heard in each.with_stronger_voices), strict=True))
    for figure in dialogue_figures(again):
        yield replace(figure, name=f"CAM++: {figure.name}", at_least=None, at_most=None)
    # After a scene's last sentence the house is quiet.
    delays = [heard.delays[-1] for _, heard in played if heard.delays]
    yield Figure(
        "End of a sentence to its provisional turn, at worst",
        max(delays),
        "s",
        at_most=15,
        detail=f"{len(delays)} scenes",
    )
    yield Figure("Resident memory, at most", max(each.gigabytes for each in results), "GB", at_most=2)
    if script is TUNING:
        return
    senses, clips = _senses(), [clip for scene, _ in played for clip in scene.clips]
    noises = {"unseen": unseen_noises(audio)} | ({"tuned-on": tuned_noises(audio)} if audio else {})
    quiet = {kind: noise_scenes(senses, sounds) for kind, sounds in noises.items()}
    for kind, heard in quiet.items():
        invented, detail = len(heard.turns) + len(heard.exchanges) + heard.paused, f"{len(noises[kind])} sounds"
        yield Figure(f"Words, pauses or exchanges from {kind} noises", invented, at_most=0, detail=detail)
    a_noise = sum(each.cpu_seconds for each in quiet.values()) / sum(len(each.observations) for each in quiet.values())
    ours = sum(heard.cpu_seconds for _, heard in played)
    day = _SPOKEN_CLIPS * ours / len(clips) + _OTHER_CLIPS * a_noise
    yield Figure("CPU for a usual day, scaled from the clips played", day / 60, "min", at_most=30)
    sample = clips[::_PEER_TAKES_EVERY]
    peer = (
        sum(seconds for _, seconds in peer_hears([(clip.samples, "en") for clip in sample])) * len(clips) / len(sample)
    )
    detail = f"{ours:.0f} s against {peer:.0f} s for {len(clips)} clips; the peer was timed on {len(sample)}"
    yield Figure("CPU against the peer: times less", peer / ours, at_least=6, detail=detail)
    if audio:
        yield from _real(senses, audio)
    else:
        yield Figure("Real speech, voices and sounds", None, at_least=0, detail="needs --data")


def _real(senses: Senses, audio: Path) -> Iterator[Figure]:
    yield from word_figures(senses, audio)
    for label, model, at_least in (("GE2E", senses.ears.voices, 0.65), ("CAM++", _stronger_voices(), 0.95)):
        yield from naming_figures(model, label, at_least, audio)
        yield diarisation_figure(replace(senses, ears=replace(senses.ears, voices=model)), label, audio)
    for what, right, count in hearing_sounds.measure(audio.parent):
        yield Figure(f"Sounds, YAMNet: {what}", right / count, "%", detail=f"{right} of {count}")


def _record(script: Script, audio: Path | None, home: Home) -> _Recorded:
    house = House(home.seed)
    washing_up = read_audio(audio / "kitchen-noise" / "doing_the_dishes.flac") if audio else None
    passages = {
        voice: enrolment_clips(house, voice, BEGINNING + index * BETWEEN_SCENES)
        for index, voice in enumerate(home.residents)
    }
    return _Recorded(passages, list(scenes_of(script, home, house, washing_up)))


def _live(home: _Recorded) -> _Lived:
    def lived(senses: Senses) -> tuple[list[Heard], list[bool]]:
        with rehearsal(senses) as engine:
            enrolled = [engine.enrol(voice, clips) for voice, clips in home.passages.items()]
            return [engine.play(scene.clips) for scene in home.scenes], enrolled

    senses = _senses()
    words = Echo(senses.ears.transcriber)
    heard, enrolled = lived(replace(senses, ears=replace(senses.ears, transcriber=words)))
    gigabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024**2
    words.repeating = True
    stronger = replace(senses.ears, transcriber=words, voices=_stronger_voices())
    return _Lived(heard, enrolled, gigabytes, lived(replace(senses, ears=stronger))[0])


def _stronger_voices() -> VoiceModel:
    return load_voices(str(stand_ins.cam_plus_plus()), threads=1)[0]


def _senses() -> Senses:
    """The models that every machine can have, on one thread. YAMNet stands in for the tagger."""
    choice = ModelChoice(voices="ge2e", sounds=str(stand_ins.yamnet()), profile=STANDARD.name)
    return Senses(load_spotter(threads=1), load_ears(choice, [], 1, tested=True)[0], load_reader(threads=1).read)


if __name__ == "__main__":
    raise SystemExit(main())
