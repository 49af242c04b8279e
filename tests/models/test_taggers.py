import numpy as np
import pytest

from homesense.domain.audio import SAMPLE_RATE
from homesense.domain.errors import ModelError
from homesense.domain.status import Serving
from homesense.models.sounds import FIRST_CHOICE, load_sounds

LABELS = ["Shout", "Speech", "Music", "Chuckle, chortle", "Dog", "Rain"]
SCORES = np.array([0.3, 0.9, 0.6, 0.1, 0.2, 0.4])
LOGITS = np.log(SCORES / (1 - SCORES))
TOLD = ["Speech", "Music", "Rain", "Chuckle, chortle"]
CSV = "index,mid,display_name\n" + "".join(f'{index},/m/x,"{label}"\n' for index, label in enumerate(LABELS))
SILENCE = np.zeros(SAMPLE_RATE, np.float32)


def linear(shape):
    steps = "m = ReduceMax <keepdims = 0> (x) s = Mul(m, w) y = Add(s, b)"
    return f"g (float[{shape}] x) => (float[6] y) {{{steps}}}"


def test_with_no_model_to_be_had_sounds_are_off_and_say_why(hub):
    reason = f"{FIRST_CHOICE}: the model hub refused the download (HTTP 403)"
    assert hub.start_engine("load_sounds()", "'torch' in sys.modules", f"load_sounds('{FIRST_CHOICE}')") == [
        str((None, Serving(None, reason))),
        "False",
        f"error: {reason}",
    ]


def test_off_needs_no_excuse(no_network):
    assert load_sounds("off") == (None, Serving(None))


@pytest.mark.parametrize(
    ("shape", "outputs"), [("n", SCORES), ("1, n", SCORES), ("b, 96, 64", SCORES), ("1, 1, 96, 64", LOGITS)]
)
def test_the_top_three_come_first_and_then_faint_household_sounds(tmp_path, write_onnx, call, shape, outputs):
    write_onnx(tmp_path / "tagger.onnx", linear(shape), w=0, b=outputs)
    (tmp_path / "labels.csv").write_text(CSV)
    model, serving = load_sounds(str(tmp_path))
    assert serving == Serving(str(tmp_path))
    for samples in (call[:0], call[:100], call):
        sounds = model.tag(samples)
        assert [sound.label for sound in sounds] == TOLD
        assert [sound.score for sound in sounds] == pytest.approx([0.9, 0.6, 0.4, 0.1])


def test_a_moment_at_the_end_of_a_long_clip_is_not_buried(tmp_path, write_onnx, call):
    file = write_onnx(tmp_path / "a.onnx", linear("1, 96, 64"), w=[0, 0, 0, 0, 1, 0], b=LOGITS + 3 * np.eye(6)[4])
    (tmp_path / "labels.txt").write_bytes("\r\n".join([*LABELS, ""]).encode("utf-8-sig"))
    model, _ = load_sounds(str(file))
    quiet = np.tile(SILENCE, 20)
    assert model.tag(quiet)[0].label == "Speech"
    assert model.tag(np.concatenate([quiet, call[176_000:179_200]]))[0].label == "Dog"


def test_an_onnx_tagger_comes_by_hub_name_too(hub, tmp_path, write_onnx):
    file = write_onnx(tmp_path / "a.onnx", linear("n"), w=0, b=SCORES)
    hub.models["a/b"] = {"a.onnx": file.read_bytes(), "labels.csv": CSV.encode()}
    assert hub.start_engine("load_sounds('a/b')[1]") == [str(Serving("a/b"))]


def test_a_named_model_that_cannot_serve_is_an_error(tmp_path, write_onnx):
    with pytest.raises(ModelError, match="holds neither"):
        load_sounds(str(tmp_path))
    write_onnx(tmp_path / "a.onnx", linear("7, 7"), w=0, b=SCORES)
    with pytest.raises(ModelError, match="not a sound model"):
        load_sounds(str(tmp_path))
    write_onnx(tmp_path / "a.onnx", linear("n"), w=0, b=SCORES)
    (tmp_path / "labels.txt").write_text("Speech\nDog\n")
    with pytest.raises(ModelError, match="needs its 6 labels"):
        load_sounds(str(tmp_path))


@pytest.mark.models
def test_ast_loads_from_a_folder_and_hears_a_whole_clip(tmp_path, call, no_network):
    transformers = pytest.importorskip("transformers")
    sizes = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1, "intermediate_size": 8}
    config = transformers.ASTConfig(id2label=dict(enumerate(LABELS)), **sizes)
    tiny = transformers.ASTForAudioClassification(config)
    tiny.classifier.dense.bias.data += tiny.classifier.dense.bias.new_tensor(LOGITS)
    tiny.classifier.dense.weight.data *= 0.1
    tiny.save_pretrained(tmp_path)
    transformers.ASTFeatureExtractor().save_pretrained(tmp_path)
    model, _ = load_sounds(str(tmp_path), threads=1)
    for samples in (call[:10], call):
        assert [sound.label for sound in model.tag(samples)] == TOLD
    quiet = np.tile(SILENCE, 25)
    assert model.tag(np.concatenate([quiet, call[-80_000:]])) != model.tag(np.tile(SILENCE, 30))

    transformers.ASTModel(config).save_pretrained(tmp_path)
    with pytest.raises(ModelError, match="not the weights of an AST tagger"):
        load_sounds(str(tmp_path))
