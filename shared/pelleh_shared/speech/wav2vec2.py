"""The forward pass of wav2vec 2.0 base. In NumPy it reads the publisher's own weights without needing PyTorch."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.float32]

STRIDES = (5, 2, 2, 2, 2, 2, 2)
LAYERS, HEADS, POSITION_GROUPS = 12, 12, 16


class Wav2Vec2:
    def __init__(self, weights: dict[str, Floats]) -> None:
        self._weights = {name.removeprefix("wav2vec2."): values for name, values in weights.items()}
        direction, length = (self._weights[f"encoder.pos_conv_embed.conv.weight_{part}"] for part in "vg")
        self._position_kernel = length * direction / np.sqrt(np.square(direction).sum(axis=(0, 1), keepdims=True))

    def logits(self, samples: Floats) -> Floats:
        """For 16 kHz sound, one row of letter scores every 20 ms."""
        frames = _standardised(samples, axis=0)[:, None]
        for number, stride in enumerate(STRIDES):
            name = f"feature_extractor.conv_layers.{number}"
            frames = _convolved(frames, self._weights[f"{name}.conv.weight"], stride)
            frames = _gelu(self._norm(frames, f"{name}.layer_norm", axis=0) if number == 0 else frames)
        frames = self._linear(self._norm(frames, "feature_projection.layer_norm"), "feature_projection.projection")
        frames = self._norm(frames + self._positions(frames), "encoder.layer_norm")
        for name in (f"encoder.layers.{number}" for number in range(LAYERS)):
            frames = self._norm(frames + self._attention(frames, f"{name}.attention"), f"{name}.layer_norm")
            wide = _gelu(self._linear(frames, f"{name}.feed_forward.intermediate_dense"))
            frames = frames + self._linear(wide, f"{name}.feed_forward.output_dense")
            frames = self._norm(frames, f"{name}.final_layer_norm")
        return self._linear(frames, "lm_head")

    def _positions(self, frames: Floats) -> Floats:
        reach = self._position_kernel.shape[2] // 2
        groups = np.split(np.pad(frames, ((reach, reach - 1), (0, 0))), POSITION_GROUPS, axis=1)
        parts = map(_convolved, groups, np.split(self._position_kernel, POSITION_GROUPS))
        return _gelu(np.hstack(list(parts)) + self._weights["encoder.pos_conv_embed.conv.bias"])

    def _attention(self, frames: Floats, name: str) -> Floats:
        queries, keys, values = (
            self._linear(frames, f"{name}.{part}_proj").reshape(len(frames), HEADS, -1).swapaxes(0, 1) for part in "qkv"
        )
        scores = queries @ keys.swapaxes(1, 2) / queries.shape[2] ** 0.5
        shares = np.exp(scores - scores.max(axis=2, keepdims=True))
        mixed = shares / shares.sum(axis=2, keepdims=True) @ values
        return self._linear(mixed.swapaxes(0, 1).reshape(frames.shape), f"{name}.out_proj")

    def _linear(self, frames: Floats, name: str) -> Floats:
        return frames @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _norm(self, frames: Floats, name: str, axis: int = 1) -> Floats:
        return _standardised(frames, axis) * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]


def _convolved(frames: Floats, kernel: Floats, stride: int = 1) -> Floats:
    windows = sliding_window_view(frames, kernel.shape[2], axis=0)[::stride]
    return windows.reshape(len(windows), -1) @ kernel.reshape(len(kernel), -1).T


def _standardised(values: Floats, axis: int) -> Floats:
    centred = values - values.mean(axis, keepdims=True)
    return np.asarray(centred / np.sqrt(values.var(axis, keepdims=True) + 1e-5))


def _gelu(values: Floats) -> Floats:
    return np.asarray(0.5 * values * (1 + np.tanh(0.7978846 * values * (1 + 0.044715 * values * values))))
