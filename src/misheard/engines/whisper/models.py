"""From a model's name to a folder that CTranslate2 loads.

A model in the Transformers layout, such as openai/whisper-base, is converted without torch, once for each version of
its weights, into Hugging Face's cache of derived files.
"""

import hashlib
import json
import shutil
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from faster_whisper.utils import available_models, download_model
from filelock import FileLock
from huggingface_hub import cached_assets_path, snapshot_download, try_to_load_from_cache
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from misheard.errors import InputError

COPIED = ["tokenizer.json", "preprocessor_config.json"]
TRANSFORMERS_FILES = ["config.json", "generation_config.json", "model.safetensors", *COPIED]
CTRANSLATE2_FILES = ["model.bin", "vocabulary.*"]


def find_model(name: str) -> Path:
    """`name` is a folder, a repository on the Hugging Face Hub, or one of faster-whisper's short names."""
    folder = Path(name).expanduser()
    if not folder.is_dir():
        folder = _download(name)
    if (folder / "model.bin").is_file():
        return folder
    if missing := [file for file in TRANSFORMERS_FILES if not (folder / file).is_file()]:
        raise InputError(f"{name} is no Whisper model: it lacks CTranslate2's model.bin, and {', '.join(missing)}.")
    weights = (folder / "model.safetensors").resolve()
    version = hashlib.sha256(f"{weights} {weights.stat().st_mtime_ns}".encode()).hexdigest()[:16]
    converted = cached_assets_path("misheard", "whisper", "ctranslate2") / version
    with FileLock(converted.with_suffix(".lock")):
        if not converted.is_dir():
            with tempfile.TemporaryDirectory(dir=converted.parent) as scratch:
                _convert(folder, Path(scratch, version)).rename(converted)
    return converted


def _download(name: str) -> Path:
    try:
        # A model that is here whole is used as it is: no wait for the hub, and no new version in the midst of a study.
        cached = [try_to_load_from_cache(name, file) for file in TRANSFORMERS_FILES]
        if all(isinstance(file, str) for file in cached):
            return Path(str(cached[0])).parent
        if name in available_models():
            return Path(download_model(name))
        return Path(snapshot_download(name, allow_patterns=TRANSFORMERS_FILES + CTRANSLATE2_FILES))
    except Exception as error:  # the hub's client raises its own errors and those of its HTTP library
        cause = str(error).strip().partition("\n")[0]
        raise InputError(
            f"Cannot get the Whisper model {name} ({cause}). Give a folder, or a name such as openai/whisper-base."
        ) from None


def _convert(source: Path, target: Path) -> Path:
    config, generation = (json.loads((source / file).read_bytes()) for file in TRANSFORMERS_FILES[:2])
    if config.get("model_type") != "whisper":
        raise InputError(f"{source} holds a {config.get('model_type')} model. Run it as transformers:MODEL.")
    layers, heads = config["decoder_layers"], config["decoder_attention_heads"]
    spec = WhisperSpec(config["encoder_layers"], config["encoder_attention_heads"], layers, heads)
    _Weights(load_file(source / "model.safetensors")).fill(spec)

    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    tokens = [tokenizer.id_to_token(index) for index in range(tokenizer.get_vocab_size())]
    timestamps = [f"<|{step * 0.02:.2f}|>" for step in range(config["vocab_size"] - len(tokens))]
    spec.register_vocabulary(tokens[: config["vocab_size"]] + timestamps)
    spec.config.suppress_ids = generation.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = generation.get("begin_suppress_tokens") or []
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    upper_heads = [(layer, head) for layer in range(layers // 2, layers) for head in range(heads)]
    spec.config.alignment_heads = generation.get("alignment_heads") or upper_heads

    spec.validate()
    spec.optimize()
    target.mkdir()
    spec.save(str(target))
    for file in COPIED:
        shutil.copyfile(source / file, target / file)
    return target


class _Weights:
    """Transformers' tensors, poured into CTranslate2's description of the same network."""

    def __init__(self, tensors: dict[str, Any]) -> None:
        self._tensors = {name.removeprefix("model."): tensor for name, tensor in tensors.items()}

    def fill(self, spec: Any) -> None:
        self._linear(spec.encoder.conv1, "encoder.conv1")
        self._linear(spec.encoder.conv2, "encoder.conv2")
        embeddings = self._tensors["decoder.embed_tokens.weight"]
        spec.decoder.embeddings.weight = embeddings
        spec.decoder.projection.weight = self._tensors.get("proj_out.weight", embeddings)
        for stack, name in ((spec.encoder, "encoder"), (spec.decoder, "decoder")):
            stack.position_encodings.encodings = self._tensors[f"{name}.embed_positions.weight"]
            self._norm(stack.layer_norm, f"{name}.layer_norm")
            for index, layer in enumerate(stack.layer):
                path = f"{name}.layers.{index}"
                self._attention(layer.self_attention, f"{path}.self_attn", ["qkv"])
                if name == "decoder":
                    self._attention(layer.attention, f"{path}.encoder_attn", ["q", "kv"])
                self._linear(layer.ffn.linear_0, f"{path}.fc1")
                self._linear(layer.ffn.linear_1, f"{path}.fc2")
                self._norm(layer.ffn.layer_norm, f"{path}.final_layer_norm")

    def _attention(self, spec: Any, path: str, fused: list[str]) -> None:
        for linear, parts in zip(spec.linear, [*fused, ["out"]], strict=True):
            self._linear(linear, *(f"{path}.{part}_proj" for part in parts))
        self._norm(spec.layer_norm, f"{path}_layer_norm")

    def _linear(self, spec: Any, *paths: str) -> None:
        weights = [self._tensors[f"{path}.weight"] for path in paths]
        no_bias = np.zeros(len(weights[0]), weights[0].dtype)  # Whisper's keys have none
        spec.weight = np.concatenate(weights)
        spec.bias = np.concatenate([self._tensors.get(f"{path}.bias", no_bias) for path in paths])

    def _norm(self, spec: Any, path: str) -> None:
        spec.gamma, spec.beta = self._tensors[f"{path}.weight"], self._tensors[f"{path}.bias"]
