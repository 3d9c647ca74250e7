"""The words in a recording, which is only ever held in memory."""

import json
from functools import cache
from io import BytesIO
from itertools import groupby
from typing import TYPE_CHECKING

from pelleh_shared.speech import wording
from pelleh_shared.speech.models import LETTERS, WEIGHTS, can_recognise, models_folder
from pelleh_shared.speech.worker import in_turn

if TYPE_CHECKING:
    from pelleh_shared.speech.wav2vec2 import Floats, Wav2Vec2

RATE = 16_000
MAX_BYTES = 4 * 2**20
MAX_SECONDS = 20
MAX_RATE = 96_000
MIN_SECONDS = 0.2
SILENCE = 0.003


async def transcribe(recording: bytes) -> str:
    if not can_recognise():
        raise wording.NO_SPEECH()
    return await in_turn(lambda: _words(_samples(recording)))


def _samples(recording: bytes) -> "Floats":
    import numpy as np
    import soundfile
    import soxr

    try:
        with soundfile.SoundFile(BytesIO(recording)) as sound:
            rate = sound.samplerate
            if sound.channels > 2 or rate > MAX_RATE:
                raise wording.UNREADABLE()
            if sound.frames > MAX_SECONDS * rate:
                raise wording.TOO_LONG()
            mono = np.nan_to_num(sound.read(dtype="float32", always_2d=True)).clip(-1, 1).mean(axis=1)
    except soundfile.SoundFileError as error:
        raise wording.UNREADABLE() from error
    if len(mono) < MIN_SECONDS * rate or np.ptp(mono) < SILENCE:
        raise wording.SILENT()
    return np.asarray(soxr.resample(mono, rate, RATE))


def _words(samples: "Floats") -> str:
    """The likeliest letter of each frame. With no language model, nothing corrects what was really said."""
    model, letters = _model()
    spelt = (letters[number] for number, _ in groupby(model.logits(samples).argmax(axis=1)))
    return " ".join("".join(letter for letter in spelt if len(letter) == 1).replace("|", " ").lower().split())


@cache
def _model() -> tuple["Wav2Vec2", dict[int, str]]:
    from safetensors.numpy import load_file

    from pelleh_shared.speech.wav2vec2 import Wav2Vec2

    numbers = json.loads(LETTERS.under(models_folder()).read_bytes())
    return Wav2Vec2(load_file(WEIGHTS.under(models_folder()))), {number: letter for letter, number in numbers.items()}
