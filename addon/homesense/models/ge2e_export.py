"""Write Resemblyzer's weights as an ONNX graph. Run as a program, since reading them takes torch.

The few protobuf fields are written here because torch's exporter would need the onnx package.
Their numbers are those of onnx.proto.
"""

import hashlib
import io
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from homesense.domain.errors import ModelError

_SHA_256 = "39373b86598fa3da9fcddee6142382efe09777e8d37dc9c0561f41f0070f134e"  # Of Resemblyzer 0.1.4's weights.
_LAYERS = 3
_HIDDEN = 256
_ONNX_GATE_ORDER = [0, 3, 1, 2]  # torch has input, forget, cell, output; ONNX input, output, forget, cell.
_IR_VERSION, _OPSET = 7, 12
_FLOAT, _INT, _INTS = 1, 2, 7
_MORE = 0x80


def state_in(checkpoint: Path) -> dict[str, NDArray[np.float32]]:
    """The weights. Newer torch reads their old format only as a pickle that may run code, so no other file is read."""
    content = checkpoint.read_bytes()
    if hashlib.sha256(content).hexdigest() != _SHA_256:
        raise ModelError(f"{checkpoint}: not Resemblyzer's own weights; install resemblyzer again")
    import torch  # noqa: PLC0415 - slow to import

    state = torch.load(io.BytesIO(content), map_location="cpu", weights_only=False)["model_state"]
    return {name: value.numpy() for name, value in state.items()}


def graph_of(state: Mapping[str, NDArray[np.float32]]) -> bytes:
    """A model from `mels` (frames, windows, bands) to `voice` (1, windows, 256), before normalisation."""
    tensors: dict[str, NDArray[np.float32]] = {}
    nodes, source = [], "mels"
    for layer in range(_LAYERS):
        names = ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        w, r, *biases = (_regated(state[f"lstm.{name}_l{layer}"]) for name in names)
        own = {f"w{layer}": w, f"r{layer}": r, f"b{layer}": np.concatenate(biases, axis=1)}
        tensors |= own
        outputs = [f"all{layer}", f"last{layer}"]
        nodes.append(_node("LSTM", [source, *own], outputs, _attribute("hidden_size", _INT, _HIDDEN)))
        if layer < _LAYERS - 1:
            source = f"out{layer}"
            nodes.append(_node("Squeeze", outputs[:1], [source], _attribute("axes", _INTS, 1)))
    tensors |= {"weight": state["linear.weight"].T, "bias": state["linear.bias"]}
    nodes.append(_node("MatMul", [f"last{_LAYERS - 1}", "weight"], ["product"]))
    nodes.append(_node("Add", ["product", "bias"], ["sum"]))
    nodes.append(_node("Relu", ["sum"], ["voice"]))
    graph = _fields(1, *nodes) + _fields(2, "ge2e") + _fields(5, *map(_tensor, tensors, tensors.values()))
    graph += _fields(11, _port("mels")) + _fields(12, _port("voice"))
    return _fields(1, _IR_VERSION) + _fields(7, graph) + _fields(8, _fields(2, _OPSET))


def _regated(weights: NDArray[np.float32]) -> NDArray[np.float32]:
    return weights.reshape(4, _HIDDEN, -1)[_ONNX_GATE_ORDER].reshape(1, *weights.shape)


def _node(operator: str, inputs: Sequence[str], outputs: Sequence[str], *attributes: bytes) -> bytes:
    return _fields(1, *inputs) + _fields(2, *outputs) + _fields(4, operator) + _fields(5, *attributes)


def _attribute(name: str, kind: int, value: int) -> bytes:
    return _fields(1, name) + _fields(3 if kind == _INT else 8, value) + _fields(20, kind)


def _tensor(name: str, array: NDArray[np.float32]) -> bytes:
    return _fields(1, *array.shape) + _fields(2, _FLOAT) + _fields(8, name) + _fields(9, array.tobytes())


def _port(name: str) -> bytes:
    return _fields(1, name) + _fields(2, _fields(1, _fields(1, _FLOAT)))


def _fields(number: int, *values: int | str | bytes) -> bytes:
    parts = []
    for value in values:
        if isinstance(value, int):
            parts += [_varint(number << 3), _varint(value)]
        else:
            data = value.encode() if isinstance(value, str) else value
            parts += [_varint(number << 3 | 2), _varint(len(data)), data]
    return b"".join(parts)


def _varint(value: int) -> bytes:
    return bytes([value]) if value < _MORE else bytes([value % _MORE | _MORE]) + _varint(value // _MORE)


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(graph_of(state_in(Path(sys.argv[1]))))
