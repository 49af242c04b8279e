import pickle
import sys
from functools import partial
from types import ModuleType

import numpy as np
import pytest

from homesense.domain.audio import cut
from homesense.domain.errors import ModelError
from homesense.domain.status import Serving
from homesense.models.ge2e import STEADYING
from homesense.models.ge2e_export import state_in
from homesense.models.hub import models_folder
from homesense.models.voices import FIRST_CHOICE, load_voices
from homesense.models.waveform import at_level, unit
from homesense.models.wespeaker import filter_banks
from homesense.simulate import noises

# The published recipe's shape, including the hub name that SpeechBrain's own loader would follow.
RECIPE = f"""
n_mels: 80
pretrained_path: {FIRST_CHOICE}
compute_features: !new:speechbrain.lobes.features.Fbank
    n_mels: !ref <n_mels>
mean_var_norm: !new:speechbrain.processing.features.InputNormalization
    norm_type: sentence
    std_norm: False
embedding_model: !new:speechbrain.lobes.models.ECAPA_TDNN.ECAPA_TDNN
    input_size: !ref <n_mels>
    channels: [16, 16, 16, 16, 48]
    attention_channels: 8
    lin_neurons: 12
label_encoder: !new:speechbrain.dataio.encoder.CategoricalEncoder
modules:
    compute_features: !ref <compute_features>
    mean_var_norm: !ref <mean_var_norm>
    embedding_model: !ref <embedding_model>
pretrainer: !new:speechbrain.utils.parameter_transfer.Pretrainer
    loadables:
        embedding_model: !ref <embedding_model>
    paths:
        embedding_model: !ref <pretrained_path>/embedding_model.ckpt
"""
POOLING = "g (float[b, t, 80] x) => (float[b, 1, 80] v) {m = ReduceMax <axes = [1]> (x) v = Mul(m, w)}"


@pytest.fixture(scope="module")
def ge2e():
    return load_voices("ge2e", threads=1)[0]


def assert_takes_any_length_and_level(model, call):
    speech = cut(call, 11, 14)
    for samples in (cut(call, 11, 11.2), speech, call, np.zeros(8000, np.float32)):
        voice = model.embed(samples)
        assert (voice.dtype, voice.ndim) == (np.float32, 1)
        assert np.isfinite(voice).all()
        assert np.linalg.norm(voice) == pytest.approx(1) or not samples.any()
    assert model.embed(speech * 0.001) == pytest.approx(model.embed(speech), abs=1e-3)


@pytest.mark.models
def test_ge2e_matches_resemblyzer(ge2e, call, monkeypatch):
    # Resemblyzer imports a voice detector that it does not need here, and that new setuptools breaks.
    monkeypatch.setitem(sys.modules, "webrtcvad", ModuleType("webrtcvad"))
    # It counts on torch to read an old format unasked.
    monkeypatch.setattr("torch.load", partial(pytest.importorskip("torch").load, weights_only=False))
    encoder = pytest.importorskip("resemblyzer").VoiceEncoder("cpu", verbose=False)
    # The first length fills Resemblyzer's windows exactly, so that it pads nothing.
    for end, least in ((14.13, 0.9999), (20, 0.99)):
        speech = cut(call, 11, end)
        assert ge2e.embed_plainly(speech) @ encoder.embed_utterance(at_level(speech, -30)) > least


@pytest.mark.models
def test_ge2e_tells_two_real_voices_apart_from_a_sentence_or_from_pooled_moments(ge2e, call):
    assert_takes_any_length_and_level(ge2e, call)
    first, second = ge2e.embed(cut(call, 11.1, 14.4)), ge2e.embed(cut(call, 22, 27.8))
    for start, own, other in ((18.7, first, second), (15, second, first)):
        moments = [ge2e.embed(cut(call, at, at + 0.7)) for at in start + np.arange(4) * 0.6]
        assert np.mean(moments, axis=0) @ (own - other) > 0
        assert ge2e.embed(cut(call, start, start + 2.5)) @ (own - other) > 0


@pytest.mark.models
def test_ge2e_hears_through_noise_and_leaves_a_quiet_voice_as_its_voiceprint_has_it(ge2e, call):
    def unhushed(samples):
        return unit(ge2e.embed_plainly(samples) @ np.load(STEADYING)["matrix"].astype(np.float32))

    speech = cut(call, 22, 27)
    noise = noises.tap(5, 9)
    noisy = speech + noise * speech.std() / noise.std() / 2
    assert ge2e.embed(speech) @ unhushed(speech) > 0.97
    assert ge2e.embed(noisy) @ unhushed(speech) > unhushed(noisy) @ unhushed(speech) + 0.02


@pytest.mark.models
def test_a_refusal_falls_back_aloud_but_never_for_a_named_model(ge2e, hub, tmp_path):
    (tmp_path / "models").mkdir()
    (tmp_path / "models/converted").symlink_to(models_folder().absolute() / "converted")
    reason = f"{FIRST_CHOICE}: the model hub refused the download (HTTP 403)"
    assert hub.start_engine(
        "load_voices()[1]",
        "len(load_voices()[0].embed(sys.modules['numpy'].arange(4000, dtype='f4')))",
        "{'torch', 'librosa', 'resemblyzer'} & {*sys.modules}",
        f"load_voices('{FIRST_CHOICE}')",
    ) == [str(Serving("ge2e", reason)), "256", "set()", f"error: {reason}"]


@pytest.mark.models
def test_ecapa_loads_from_a_folder_and_matches_speechbrain(tmp_path, call, no_network):
    torch = pytest.importorskip("torch")
    parts = pytest.importorskip("hyperpyyaml").load_hyperpyyaml(RECIPE)
    (tmp_path / "hyperparams.yaml").write_text(RECIPE)
    torch.save(parts["embedding_model"].state_dict(), tmp_path / "embedding_model.ckpt")
    model, serving = load_voices(str(tmp_path), threads=1)
    assert serving == Serving(model.name)
    assert_takes_any_length_and_level(model, call)

    theirs = pytest.importorskip("speechbrain.inference.classifiers").EncoderClassifier(parts["modules"], parts)
    speech = at_level(cut(call, 11, 14), -26)
    expected = theirs.encode_batch(torch.from_numpy(speech)).numpy().reshape(-1)
    assert model.embed(speech) == pytest.approx(expected / np.linalg.norm(expected), abs=1e-4)

    (tmp_path / "embedding_model.ckpt").write_bytes(b"cut short")
    with pytest.raises(ModelError, match=r"cannot be loaded: [^\n]+$"):
        load_voices(str(tmp_path))


@pytest.mark.models
def test_filter_banks_match_kaldi_s(call):
    torch, kaldi = map(pytest.importorskip, ("torch", "torchaudio.compliance.kaldi"))
    speech = cut(call, 11, 12) * 32_768
    expected = kaldi.fbank(torch.from_numpy(speech)[None], num_mel_bins=80).numpy()
    assert filter_banks(speech) == pytest.approx(expected, abs=0.01)


def test_a_local_model_s_name_gives_those_weights_or_an_error(tmp_path, call, write_onnx, monkeypatch):
    file = write_onnx(tmp_path / "voice.onnx", POOLING, w=np.ones(80))
    monkeypatch.chdir(tmp_path)
    names = [load_voices(given)[0].name for given in (".", file.name)]
    monkeypatch.chdir(tmp_path.parent)
    for name in names:
        model, _ = load_voices(name)
        assert model.name == name
        assert_takes_any_length_and_level(model, call)
    write_onnx(file, POOLING, w=np.arange(80))
    with pytest.raises(ModelError, match="no longer holds the model that the voices were enrolled with"):
        load_voices(names[0])


def test_what_is_not_a_voice_model_is_refused(tmp_path, write_onnx):
    with pytest.raises(ModelError, match=r"holds no embedding_model\.ckpt or ONNX model"):
        load_voices(str(tmp_path))
    write_onnx(tmp_path / "a.onnx", "g (float[3] x) => (float[3] y) {y = Relu(x)}")
    with pytest.raises(ModelError, match="not a voice model"):
        load_voices(str(tmp_path))
    (tmp_path / "a.onnx").write_text("<html>")
    with pytest.raises(ModelError, match="cannot be loaded"):
        load_voices(str(tmp_path))


def test_no_pickle_but_resemblyzers_own_is_read(tmp_path):
    class Touch:
        def __reduce__(self):
            return (tmp_path / "touched").touch, ()

    (weights := tmp_path / "pretrained.pt").write_bytes(pickle.dumps(Touch()))
    with pytest.raises(ModelError, match="not Resemblyzer's own weights"):
        state_in(weights)
    assert not (tmp_path / "touched").exists()
