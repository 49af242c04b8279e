import importlib.util
from itertools import pairwise

import numpy as np
import pytest

from homesense.domain.audio import cut
from homesense.domain.errors import ModelError
from homesense.models.diarisation import load_diariser

# The published pipeline's shape.
CONFIG = """
dependencies: {pyannote.audio: 4.0.0}
pipeline:
  name: pyannote.audio.pipelines.SpeakerDiarization
  params:
    clustering: VBxClustering
    segmentation: $model/segmentation
    embedding: $model/embedding
    embedding_exclude_overlap: true
    plda: $model/plda
params:
  clustering: {threshold: 0.6, Fa: 0.07, Fb: 0.8}
  segmentation: {min_duration_off: 0.0}
"""


def write_tiny_pipeline(folder):
    torch, lightning, task, segmenters, embedders = map(
        pytest.importorskip,
        (
            "torch",
            "lightning",
            "pyannote.audio.core.task",
            "pyannote.audio.models.segmentation",
            "pyannote.audio.models.embedding",
        ),
    )
    torch.manual_seed(0)
    segmentation = segmenters.PyanNet(lstm={"hidden_size": 4, "num_layers": 1}, linear={"num_layers": 0})
    segmentation.specifications = task.Specifications(
        task.Problem.MONO_LABEL_CLASSIFICATION,
        task.Resolution.FRAME,
        duration=2.0,
        classes=["a", "b"],
        powerset_max_classes=1,
        permutation_invariant=True,
    )
    segmentation.build()
    segmentation.classifier.bias.data = torch.tensor([-9.0, 1, 0])  # So that somebody speaks.
    embedding = embedders.XVectorSincNet(dimension=8)
    embedding.specifications = task.Specifications(task.Problem.REPRESENTATION, task.Resolution.CHUNK, 2.0)
    for name, model in (("segmentation", segmentation), ("embedding", embedding)):
        checkpoint = {"state_dict": model.state_dict(), "hyper_parameters": dict(model.hparams)}
        checkpoint["pytorch-lightning_version"] = lightning.__version__
        model.on_save_checkpoint(checkpoint)
        (folder / name).mkdir()
        torch.save(checkpoint, folder / name / "pytorch_model.bin")
    (folder / "plda").mkdir()
    np.savez(folder / "plda/xvec_transform.npz", mean1=np.zeros(8), mean2=np.zeros(8), lda=np.eye(8))
    np.savez(folder / "plda/plda.npz", mu=np.zeros(8), tr=np.eye(8), psi=np.ones(8))
    (folder / "config.yaml").write_text(CONFIG)


@pytest.mark.models
def test_a_pipeline_in_a_folder_gives_turns_with_no_network(tmp_path, call, no_network):
    write_tiny_pipeline(tmp_path)
    diariser = load_diariser(str(tmp_path))
    for seconds in (0.5, 3):
        turns = diariser.turns(cut(call, 11, 11 + seconds))
        assert turns
        assert all(0 <= start < end <= seconds and isinstance(label, str) for start, end, label in turns)
        assert all(one[1] <= other[0] + 1e-6 for one, other in pairwise(turns))
    assert diariser.turns(call[:0]) == []

    (tmp_path / "embedding/pytorch_model.bin").write_bytes(b"cut short")
    with pytest.raises(ModelError, match=r"cannot be loaded: [^\n]+$"):
        load_diariser(str(tmp_path))


def test_a_gated_pipeline_says_what_to_do_and_opens_to_the_right_token(hub):
    hub.models["a/b"], hub.token = {"config.yaml": CONFIG.encode()}, "right"
    without, wrong, right = hub.start_engine(
        "load_diariser('a/b')", "load_diariser('a/b', token='wrong')", "load_diariser('a/b', token='right')"
    )
    assert "(HTTP 403); it is gated, so give a token whose owner has accepted the terms" in without
    assert "(HTTP 403); it is gated, so check that the token's owner has accepted the terms" in wrong
    assert right.endswith("the pipeline's segmentation is missing")


def test_a_pipeline_that_would_upload_the_audio_is_refused(tmp_path, no_network):
    (tmp_path / "config.yaml").write_text("pipeline: {name: pyannote.audio.pipelines.pyannoteai.sdk.SDK}")
    with pytest.raises(ModelError, match="not a diarisation pipeline that runs on this machine"):
        load_diariser(str(tmp_path))


def test_without_pyannote_the_error_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda _: None)
    with pytest.raises(ModelError, match=r"pip install 'homesense\[pyannote\]'"):
        load_diariser(str(tmp_path))
