"""Write an MPNet encoder as 8-bit CTranslate2, whose own converter does not know it. Run as a program.

MPNet is BERT with T5's relative attention bias. CTranslate2 drops position encodings beside that bias, so they take the
place of BERT's token types.
"""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2 import specs
from safetensors.numpy import load_file

_FARTHEST = 128  # Transformers has it in its code, and not in the model's settings.


def export(source: Path, target: Path) -> None:
    """Convert the model in one folder into a new one."""
    settings, weights = json.loads((source / "config.json").read_text("utf-8")), load_file(source / "model.safetensors")

    def dense(spec: Any, *names: str) -> None:  # noqa: ANN401 - CTranslate2 has no types
        spec.weight, spec.bias = (
            np.concatenate([weights[f"{each}.{part}"] for each in names]) for part in ("weight", "bias")
        )

    def norm(spec: Any, name: str) -> None:  # noqa: ANN401
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    encoder = specs.TransformerEncoderSpec(
        settings["num_hidden_layers"],
        settings["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=specs.EmbeddingsMerge.ADD,
        relative_attention_bias=True,
    )
    encoder.scale_embeddings = False
    for table, name in zip(encoder.embeddings, ("word", "position"), strict=True):
        table.weight = weights[f"embeddings.{name}_embeddings.weight"]
    norm(encoder.layernorm_embedding, "embeddings.LayerNorm")
    for number, layer in enumerate(encoder.layer):
        name, attention = f"encoder.layer.{number}", layer.self_attention
        attention.relative_attention_bias = weights["encoder.relative_attention_bias.weight"]
        attention.relative_attention_max_distance = np.int32(_FARTHEST)
        dense(attention.linear[0], *(f"{name}.attention.attn.{each}" for each in "qkv"))
        dense(attention.linear[1], f"{name}.attention.attn.o")
        norm(attention.layer_norm, f"{name}.attention.LayerNorm")
        dense(layer.ffn.linear_0, f"{name}.intermediate.dense")
        dense(layer.ffn.linear_1, f"{name}.output.dense")
        norm(layer.ffn.layer_norm, f"{name}.output.LayerNorm")
    model = specs.TransformerEncoderModelSpec(encoder)
    model.config.layer_norm_epsilon = settings["layer_norm_eps"]
    model.register_vocabulary([str(each) for each in range(settings["vocab_size"])])  # It is only ever given ids.
    model.validate()
    model.optimize(quantization="int8")
    target.mkdir()
    model.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


if __name__ == "__main__":
    export(*map(Path, sys.argv[1:]))
