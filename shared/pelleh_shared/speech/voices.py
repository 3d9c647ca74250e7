"""English text as MP3, spoken by Piper."""

import re
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from cachetools import TTLCache

from pelleh_shared.course.terms import Dialect
from pelleh_shared.speech import wording
from pelleh_shared.speech.models import can_speak, voice_file
from pelleh_shared.speech.worker import in_turn

if TYPE_CHECKING:
    from piper import PiperVoice

PAUSE_SECONDS = 0.25

# Briefly, and only in memory: the text may be a learner's own card.
_clips: TTLCache[tuple[str, Path], bytes] = TTLCache(maxsize=16 * 2**20, ttl=600, getsizeof=len)


async def speak(text: str, dialect: Dialect) -> bytes:
    if not can_speak():
        raise wording.NO_SPEECH()
    if not re.search("[A-Za-z0-9]", text):
        raise wording.NOTHING_TO_SAY()
    key = text, voice_file(dialect)
    if (clip := _clips.get(key)) is None:
        clip = _clips[key] = await in_turn(lambda: _mp3(*key))
    return clip


def _mp3(text: str, file: Path) -> bytes:
    import numpy as np
    import soundfile

    voice, mp3 = _voice(file), BytesIO()
    # Phones swallow the start of a clip while their speaker wakes.
    pause = np.zeros(int(PAUSE_SECONDS * voice.config.sample_rate), np.float32)
    sounds = [sound for sentence in voice.synthesize(_speakable(text)) for sound in (sentence.audio_float_array, pause)]
    soundfile.write(mp3, np.concatenate([pause, *sounds]), voice.config.sample_rate, format="MP3")
    return mp3.getvalue()


def _speakable(text: str) -> str:
    """Piper reads [[…]] as phonemes, and clips a word that ends no sentence."""
    plain = re.sub(r"[\[\]\x00-\x1f\u0600-\u06ff]", " ", text).strip()
    return f"{plain}." if plain[-1].isalnum() else plain


@cache
def _voice(file: Path) -> "PiperVoice":
    from piper import PiperVoice

    return PiperVoice.load(file)
